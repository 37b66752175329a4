/** Syncs the GM's side of one page with its note. Nothing here shows the table anything. */
import { isDeepStrictEqual } from 'node:util'
import { counted } from '../../../shared/text/words'
import type { Pictures } from '../../campaign/pictures/store'
import { pageEvent } from '../../engine/pages/character-pages'
import { omitUndefined } from '../../engine/immutable'
import type { EventOf, LoggedEvent, LogIndex, NoteRecord, Rewrite, State } from '../../engine/types'
import { hidePageRefusal } from '../../engine/pages/edit'
import { contentLinks } from '../../world/document'
import type { StoredPage } from '../../world/page/stored-page'
import { isSecretNote } from '../../world/showing/gm-only'
import { resolveLinks } from '../../world/links'
import { isGmOnlyLabel } from '../../world/markdown/gm-only/marks'
import { mergeTexts, type MergeResult } from '../../world/editing/merge'
import type { World } from '../../world/world'
import { NO_CHANGE, rewrite } from '../../world/editing/rewrite'
import { withVaultEdits } from '../exported/from-page'
import { foldersOf } from '../note/naming'
import type { NoteLinks } from './links'
import {
  legacyDocument,
  legacyParts,
  legacyCopiesToTakeBack,
  type LegacyPart,
} from '../legacy/imports'
import { matchesLegacyParts } from '../legacy/comparison'
import type { Placement } from '../matching/placement'
import { metadataEdit, type MetadataEdit } from './metadata'
import { newId } from '../matching/origins'

/** The campaign that the notes go into. */
export interface Destination {
  readModel: LogIndex & { world: World }
  state: State
  pictures: Pictures | null
}

export interface PageSync {
  events: LoggedEvent[]
  /** What has changed, for the report. */
  changes: string[]
  conflicts: number
}

type PageEdit = MetadataEdit & Pick<EventOf<'pageWritten'>, 'retired'>

export function hideEvents(pageId: string, facts: string[]): LoggedEvent[] {
  return facts.length > 0 ? [{ type: 'hidden', entry: newId(), element: pageId, facts }] : []
}

/** More names make a note secret today than in 0.3. That must not count as a change to the note. */
function wasSecret({ secret, name, path, stamp }: NoteRecord): boolean {
  return secret || (!stamp && [name, ...foldersOf(path)].some(isGmOnlyLabel))
}

/** Whether the note's links now lead anywhere that the page's do not. */
function isRelinked(page: StoredPage, { links }: NoteLinks, world: World): boolean {
  const own = page.facts.standing.flatMap(({ content }) => contentLinks(content))
  const ids = new Map(
    own.map(([target, is, id]) => [target, (is === 'element' && world.get(id)?.id) || id]),
  )
  return links.some(([target, , id]) => ids.get(target) !== id && page.document.includes(target))
}

function documentFor({ note, page, origin }: Placement, legacy?: LegacyPart[]): MergeResult {
  if (origin?.record.stamp) return withVaultEdits(note, origin)
  if (!page) return { text: note.document, conflicts: 0 }
  const base = legacy ? legacyDocument(legacy, page) : page.noteText(origin?.record.id ?? '')
  return mergeTexts(base ?? '', page.document, note.document)
}

function pageEdit(
  { note, page, origin, sheet, metadata, title }: Placement,
  isPublic: boolean,
): { edit: PageEdit; dropped: string[] } {
  if (!page) {
    const { aliases, tags, kind } = metadata
    const heading = sheet ? {} : { name: title || undefined, elementKind: kind }
    const edit = omitUndefined({
      ...heading,
      aliases,
      tags,
      retired: note.exported?.retired || undefined,
    })
    return { edit, dropped: [] }
  }
  const kind = page.kind === 'other' ? page.kind : undefined
  const base = origin?.record ?? { name: metadata.name, aliases: [], tags: [], kind }
  const { edit, dropped } = metadataEdit(page, base, metadata, isPublic)
  const isBack = origin?.record.gone === 'retired' && page.retired
  return { edit: isBack ? { ...edit, retired: false } : edit, dropped }
}

/** Compares the fields that a later sync depends on. */
function isSameRecord(old: NoteRecord, now: NoteRecord): boolean {
  const keys = ['path', 'name', 'aliases', 'kind', 'gone', 'dropped'] as const
  const fileKeys = ['secret', 'sum', 'pictures', 'heldPictures'] as const
  return (
    keys.every((key) => isDeepStrictEqual(old[key], now[key])) &&
    isDeepStrictEqual(old.tags.toSorted(), now.tags.toSorted()) &&
    (old.parts !== undefined || fileKeys.every((key) => isDeepStrictEqual(old[key], now[key])))
  )
}

function changesIn(edit: PageEdit, { change }: Rewrite, page: StoredPage | undefined): string[] {
  const reworded =
    change?.facts?.filter(({ text, splice, links }) => (text ?? splice ?? links) !== undefined) ??
    []
  const added = reworded.filter(({ id }) => !page?.fact(id)).length
  const counts = { added, changed: reworded.length - added, removed: change?.removed?.length ?? 0 }
  return [
    edit.retired === false && 'back again',
    edit.name !== undefined && `now called “${edit.name}”`,
    (edit.aliases ?? edit.tags ?? edit.elementKind) && 'filed anew',
    ...Object.entries(counts).map(
      ([done, count]) => count > 0 && `${counted(count, 'fact')} ${done}`,
    ),
  ].flatMap((each) => each || [])
}

/**
 * Makes the whole page secret if that is allowed, and otherwise takes back all that the GM wrote.
 */
export function hidePageEvents({ readModel, state }: Destination, page: StoredPage): LoggedEvent[] {
  if (!hidePageRefusal(state, readModel, page)) {
    return [{ type: 'elementEdited', entry: newId(), element: page.id, secret: true }]
  }
  const copies = [...page.copies.standing, ...page.privateCopies.all.map(({ copy }) => copy)]
  return hideEvents(page.id, [
    ...new Set(copies.flatMap(({ id, fact }) => (fact.played ? [] : id))),
  ])
}

function recordOf(
  { note, path, metadata, origin }: Placement,
  { heldPictures, pictures, lacksPicture }: NoteLinks,
  { vault, dropped, turnsSecret }: { vault: string; dropped: string[]; turnsSecret: boolean },
): NoteRecord {
  const old = origin?.record
  const listed = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined)
  const kept = lacksPicture ? old : undefined
  // An exported vault marks every page as secret that the table does not know yet.
  const isMeant = !old?.stamp || turnsSecret || (old.secret && origin?.isStored === true)
  return omitUndefined({
    id: old?.id ?? newId(),
    vault: path === note.path ? vault : (old?.vault ?? ''),
    path,
    ...metadata,
    secret: metadata.secret && isMeant,
    sum: note.sum,
    stamp: old?.stamp,
    references: listed(note.references),
    verbatim: note.verbatim,
    pictures: listed([...new Map([...(kept?.pictures ?? []), ...pictures])]),
    heldPictures: listed([...new Set([...(kept?.heldPictures ?? []), ...heldPictures])]),
    dropped: listed(dropped),
  })
}

/** Whether the facts that 0.3 cut from the note can stay as they are. */
function canKeepLegacyFacts(
  parts: LegacyPart[],
  { note, page, metadata, origin }: Placement,
  isPublic: boolean,
): boolean {
  const open = parts.filter(({ secret }) => !secret)
  const isOpened = origin?.record.secret && open.length > 0
  const awaitsShowing = isPublic && open.some(({ fact }) => page?.fact(fact) && !page.copy(fact))
  return (
    (metadata.secret || !(isOpened || awaitsShowing)) && matchesLegacyParts(note.document, parts)
  )
}

/** Returns null if there is nothing to write. `vault` is the id of the vault that is being read. */
export function syncPage(
  into: Destination,
  placement: Placement,
  noteLinks: NoteLinks,
  { vault, isPublic }: { vault: string; isPublic: boolean },
): PageSync | null {
  const { note, metadata, origin, pageId, page, sheet } = placement
  const { world } = into.readModel
  const old = origin?.record
  const legacy = origin && !old?.stamp ? legacyParts(origin, world) : undefined
  // An export puts a note back in its old folder, so a secret folder there is no change.
  const wasAlreadySecret = page?.secret || (old?.stamp && page && isSecretNote(page))
  const turnsSecret = metadata.secret && old !== undefined && !wasSecret(old) && !wasAlreadySecret
  const { edit, dropped } = pageEdit(placement, isPublic && !metadata.secret)
  const record = recordOf(placement, noteLinks, { vault, dropped, turnsSecret })
  const needsLinks = page !== undefined && !old?.stamp && isRelinked(page, noteLinks, world)
  const hasSameMetadata = Object.keys(edit).length === 0 && !turnsSecret
  const isRecorded = origin?.isStored === true && isSameRecord(origin.record, record)
  const isAlike = isRecorded && hasSameMetadata && !needsLinks
  if (legacy && isAlike && canKeepLegacyFacts(legacy, placement, isPublic)) return null

  const { text, conflicts } = documentFor(placement, legacy)
  const rewritten =
    text === page?.document && !needsLinks
      ? NO_CHANGE
      : rewrite(page, text, {
          newId,
          linksIn: (markdown, known) => resolveLinks(markdown, world, into.state, known),
          links: noteLinks.links,
          isFinal: true,
        })
  const lastText = page?.noteText(record.id)
  const isTextRecorded = old?.stamp
    ? (lastText ?? note.document) === note.document
    : isRecorded && lastText === note.document
  if (isTextRecorded && hasSameMetadata && !rewritten.change) return null

  const made = sheet ? [{ ...pageEvent(sheet, undefined, { newId }), element: pageId }] : []
  const written: LoggedEvent = {
    type: 'pageWritten',
    imported: record,
    entry: newId(),
    element: pageId,
    ...edit,
    ...rewritten.change,
    ...(text !== note.document && { noteText: note.document }),
  }
  const takenBack =
    page && legacy ? legacyCopiesToTakeBack(rewritten.takenBack, legacy, page) : rewritten.takenBack
  const hidden = page && turnsSecret ? hidePageEvents(into, page) : hideEvents(pageId, takenBack)
  const changes = [
    ...(turnsSecret ? ['now secret'] : []),
    ...changesIn(edit, rewritten, page),
    ...(takenBack.length > 0 && !turnsSecret
      ? [`${counted(takenBack.length, 'fact')} hidden`]
      : []),
  ]
  return { events: [...made, written, ...hidden], changes, conflicts }
}
