/** Matches each note to the page that an earlier import made of it, even if the note has moved. */
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { nameKey } from '../../../shared/world/links'
import { groupBy } from '../../../shared/lists'
import type { World } from '../../world/world'
import { exportedOrigin } from '../exported/from-page'
import { stemOf } from '../note/naming'
import type { Note } from '../note'
import { findLegacyPages, takeLegacyOrigin } from '../legacy/imports'
import { pairByText, retainedShare } from './similarity'
import { lastTextOf, storedOrigins, type NoteOrigin } from './origins'
import { isChosen, isUnread, type Vault } from '../vault'

const LEAST_SHARE = 0.25

export interface Matches {
  origins: Map<Note, NoteOrigin>
  /** Files that were chosen singly, and could each be one of several earlier notes. */
  ambiguous: Set<Note>
  /** Earlier notes that are no longer in the vault. */
  gone: NoteOrigin[]
}

function endsWith(path: string, tail: string): boolean {
  return `/${path}`.endsWith(`/${tail}`)
}

/** From 0 to 1. Any two texts share a little, so a small share counts as 0. */
function similarity(note: Note, origin: NoteOrigin): number {
  const share = retainedShare(lastTextOf(origin), note.document)
  return share < LEAST_SHARE ? 0 : share
}

class Matcher {
  readonly origins = new Map<Note, NoteOrigin>()
  readonly ambiguous = new Set<Note>()
  private readonly unclaimed: Set<NoteOrigin>
  private readonly byStem: Map<string, NoteOrigin[]>
  /** Every id that this vault has had. Moving or copying a vault changes its id. */
  private readonly vaultIds: Set<string>

  constructor(
    private readonly vault: Vault,
    private readonly notes: Note[],
    stored: NoteOrigin[],
  ) {
    this.unclaimed = new Set(stored)
    this.byStem = groupBy(stored, ({ record }) => nameKey(stemOf(record.path)))
    this.vaultIds = new Set([vault.id, ...(vault.isLoose ? [] : this.earlierIds(stored))])
  }

  take(note: Note, origin: NoteOrigin | undefined): void {
    if (!origin) return
    this.origins.set(note, origin)
    this.unclaimed.delete(origin)
  }

  get unmatched(): Note[] {
    return this.notes.filter((note) => !this.origins.has(note) && !this.ambiguous.has(note))
  }

  /** This vault's earlier notes that are no longer at their paths. */
  get missing(): NoteOrigin[] {
    return [...this.unclaimed].filter(
      ({ record }) => this.vaultIds.has(record.vault) && !this.has(record.path),
    )
  }

  byPath(): void {
    for (const note of this.unmatched) {
      const isSame = ({ record }: NoteOrigin): boolean =>
        this.vaultIds.has(record.vault) && record.path.normalize() === note.path.normalize()
      this.take(note, this.namesakes(note).find(isSame))
    }
  }

  /** Matches notes that were moved, or were chosen with more or less of their vault than before. */
  byName(): void {
    const { vault } = this
    for (const note of this.unmatched) {
      const score = (origin: NoteOrigin): number => {
        const { vault: from, path } = origin.record
        const isSameVault = this.vaultIds.has(from)
        if (isSameVault && this.has(path) && nameKey(path) !== nameKey(note.path)) return 0
        const isPartOf = endsWith(path, `${vault.name}/${note.path}`)
        return (
          similarity(note, origin) + (isPartOf ? 1000 : 0) + Number(isSameVault || vault.isLoose)
        )
      }
      const [best, second] = this.namesakes(note)
        .map((origin) => ({ origin, score: score(origin) }))
        .filter((each) => each.score > 0)
        .sort((a, b) => b.score - a.score)
      if (vault.isLoose && best && best.score === second?.score) this.ambiguous.add(note)
      else this.take(note, best?.origin)
    }
  }

  /** Matches notes that were renamed. */
  byText(): void {
    const { unmatched, missing } = this
    if (unmatched.length === 0 || missing.length === 0) return
    const pairs = pairByText(
      missing.map((origin) => ({ name: origin.record.name, text: lastTextOf(origin) })),
      unmatched.map(({ name, document }) => ({ name, text: document })),
      [...this.origins.keys()].map(({ document }) => document),
    )
    for (const [old, now] of pairs) this.take(unmatched[now] as Note, missing[old])
  }

  private has(path: string): boolean {
    const { vault } = this
    return vault.files.has(path) || isUnread(vault, path) || existsSync(join(vault.root, path))
  }

  private namesakes({ path }: Note): NoteOrigin[] {
    return (this.byStem.get(nameKey(stemOf(path))) ?? []).filter((each) => this.unclaimed.has(each))
  }

  /** The ids of earlier vaults whose notes are mostly in this one. */
  private earlierIds(stored: NoteOrigin[]): string[] {
    const pairs = this.notes.flatMap((note) =>
      this.namesakes(note)
        .filter(({ record }) => endsWith(note.path, record.path))
        .map((origin) => ({ note, origin })),
    )
    const here = groupBy(pairs, ({ origin }) => origin.record.vault)
    const all = groupBy(
      stored.filter(({ record }) => !record.gone),
      ({ record }) => record.vault,
    )
    return [...here].flatMap(([id, found]) => {
      const size = all.get(id)?.length ?? 0
      const isAlike = (): boolean => found.some(({ note, origin }) => similarity(note, origin) > 0)
      const isMost = 2 * found.length > Math.max(size, this.notes.length)
      return isMost || (2 * found.length >= size && isAlike()) ? id : []
    })
  }
}

/** A note that Commonpool exported names its page in its properties. */
function exportedOrigins(world: World, notes: Note[]): Map<Note, NoteOrigin> {
  const origins = new Map<Note, NoteOrigin>()
  const taken = new Set<string>()
  for (const note of notes) {
    const id = note.exported?.element ?? ''
    const page = taken.has(id) ? undefined : world.get(id)
    const origin = page?.present ? exportedOrigin(page, note) : undefined
    if (origin) origins.set(note, origin)
    taken.add(id)
  }
  return origins
}

export function matchNotes(world: World, vault: Vault, notes: Note[]): Matches {
  const exported = exportedOrigins(world, notes)
  const matcher = new Matcher(
    vault,
    notes.filter((note) => !exported.has(note)),
    storedOrigins(world.all()).filter(({ record }) => !record.stamp),
  )
  matcher.byPath()
  matcher.byName()
  matcher.byText()
  const older = findLegacyPages(matcher.unmatched.length > 0 ? world.all() : [])
  for (const note of matcher.unmatched) matcher.take(note, takeLegacyOrigin(older, note))

  const { ambiguous } = matcher
  const origins = new Map([...exported, ...matcher.origins])
  const gone = matcher.missing.filter(({ record }) => !record.gone && isChosen(vault, record.path))
  return { origins, ambiguous, gone: vault.isLoose ? [] : gone }
}
