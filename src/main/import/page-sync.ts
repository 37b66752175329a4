/** Bringing a page's name, aliases, tags and kind in step with its note. */
import { LIMITS } from '../../shared/game'
import { nameKey } from '../../shared/links'
import { given } from '../engine/pages'
import type { EventOf, NoteRecord } from '../engine/types'
import type { Element } from '../world/element'
import { distinct, foldersOf, kindIn } from './filing'
import { isNamedForTheGm } from './marks'
import type { Note } from './note'

export type Filing = Pick<NoteRecord, 'name' | 'aliases' | 'tags' | 'kind' | 'secret'>
export type Refiling = Pick<
  EventOf<'elementEdited'>,
  'name' | 'aliases' | 'tags' | 'elementKind' | 'unsaid'
>

/** `top` is the name of the vault's own folder. It may say a kind, but not that all is secret. */
export function filingOf(note: Note, path: string, top: string): Filing {
  const { name, aliases } = note
  const folders = foldersOf(path).filter((each) => !note.exported || each !== 'World')
  const inward = folders.toReversed().map((folder) => [folder])
  const nested = note.tags.flatMap((tag) => tag.split('/'))
  const tags = folders.filter((folder) => nameKey(folder) !== nameKey(name))
  return {
    name,
    aliases,
    tags: distinct([...note.tags, ...tags]).slice(0, LIMITS.tags),
    kind: note.kind ?? kindIn(inward[0] ?? [], note.tags, ...inward, nested, [top]) ?? 'other',
    secret: note.secret || folders.some(isNamedForTheGm),
  }
}

function lacking(labels: string[], others: string[]): string[] {
  // Obsidian's tags have hyphens for spaces.
  const keyOf = (label: string): string => nameKey(label.replaceAll('-', ' '))
  const keys = new Set(others.map(keyOf))
  return labels.filter((label) => !keys.has(keyOf(label)))
}

/** What the note has gained and lost, applied to the page's own. Undefined if that is no change. */
function relabelled(own: string[], base: string[], now: string[]): string[] | undefined {
  const kept = lacking(own, lacking(base, now))
  const gained = lacking(lacking(now, base), own)
  return kept.length < own.length || gained.length > 0 ? [...kept, ...gained] : undefined
}

/** `isDiscreet` keeps every new name and tag from a table that knows the page. */
export function refiling(
  page: Element,
  base: Omit<Filing, 'secret'>,
  now: Filing,
  isDiscreet: boolean,
): Refiling {
  const { names, tags: ownTags } = page
  const isRenamed = now.name !== base.name && now.name !== names.name && now.name !== ''
  const isCalledSo = names.name === base.name || names.name.startsWith(`${base.name} (`)
  const takesName = isRenamed && isCalledSo && !isDiscreet && !page.character
  const others = isRenamed && !takesName ? [now.name] : []
  const aliases = relabelled(
    names.own,
    base.aliases,
    lacking([...now.aliases, ...others], [takesName ? now.name : names.name]),
  )
  const tags = relabelled(ownTags.own, base.tags, now.tags)
  const isRefiled = base.kind !== undefined && now.kind !== base.kind && now.kind !== page.kind
  const unsaid = {
    aliases: lacking(aliases ?? [], names.own),
    tags: lacking(tags ?? [], ownTags.own),
  }
  return given({
    name: takesName ? now.name : undefined,
    aliases: aliases?.slice(0, LIMITS.aliases),
    tags: tags?.slice(0, LIMITS.tags),
    elementKind: isRefiled && !page.character ? now.kind : undefined,
    unsaid: isDiscreet && (aliases ?? tags) ? unsaid : undefined,
  })
}
