/** What the World remembers of the notes that it was given. A sync starts from that. */
import { randomUUID } from 'node:crypto'
import { nameKey } from '../../shared/links'
import type { NoteRecord, RecordedPart } from '../engine/types'
import { filingSum, readStamp, sumOf } from '../export/vault/stamp'
import { digest } from '../platform/disk/file-names'
import type { Element } from '../world/element'
import { isFact, sourceOf, wordsIn } from '../world/entries'
import { plainWords, treeOf } from '../world/markdown/tree'
import { stemOf } from './filing'
import { wordsOf } from './likeness'
import type { Note } from './note'

export interface Source {
  page: Element
  record: NoteRecord
  /** The record is in the journal, and was not just worked out. */
  isStored: boolean
}

export function newId(): string {
  return randomUUID().slice(-12)
}

export function storedSources(pages: readonly Element[]): Source[] {
  return pages.flatMap((page) =>
    [...page.notes.values()].map((record) => ({ page, record, isStored: true })),
  )
}

function guessed(page: Element, note: Note, record: Partial<NoteRecord>): Source {
  const { names, kind } = page
  const filing = { name: names.name, aliases: [], tags: [], kind, secret: false, public: false }
  const whole = { id: newId(), vault: '', path: note.path, ...filing, parts: [], ...record }
  return { page, record: whole, isStored: false }
}

/** By the digest of its note's name: each page that 0.2 imported, with the digest of its path. */
export function olderPages(pages: readonly Element[]): Map<string, Map<string, Element>> {
  const shelves = new Map<string, Map<string, Element>>()
  for (const page of pages) {
    for (const entry of page.notes.size > 0 ? [] : page.entries) {
      const [name = '', path] = sourceOf(entry)?.split('.') ?? []
      if (path) shelves.set(name, (shelves.get(name) ?? new Map<string, Element>()).set(path, page))
    }
  }
  return shelves
}

/** 0.2 kept only plain words, so its parts have no sums, and are told by their words. */
export function takeOlder(shelves: ReturnType<typeof olderPages>, note: Note): Source | undefined {
  const [stem, here] = [stemOf(note.path), digest(note.path.normalize(), 10)]
  const name = digest(nameKey(stem), 10)
  const shelf = shelves.get(name)
  const [path] = shelf?.has(here) ? [here] : shelf?.size === 1 ? shelf.keys() : []
  const page = shelf?.get(path ?? '')
  if (!page) return undefined
  shelf?.delete(path ?? '')
  const parts = page.history
    .filter((entry) => sourceOf(entry) === `${name}.${path}`)
    .map(({ id }) => ({ fact: id, sum: '', heading: '', secret: false }))
  const kind = page.kind === 'other' ? 'other' : undefined
  const isPublic = !page.secret && page.introductions.size === 0
  return guessed(page, note, { name: stem, kind, public: isPublic, parts })
}

/** A note of our own vault is compared with what was written into it. */
export function exportedSource(page: Element, note: Note): Source | undefined {
  const { name, aliases, tags, kind = 'other', secret, exported } = note
  const stamp = sumOf(exported?.stamp ?? '')
  const record = [...page.notes.values()].find((each) => each.stamp === stamp)
  if (record) return { page, record, isStored: true }
  const { filing, facts } = readStamp(exported?.stamp ?? '')
  const ids = new Map(page.entries.filter(isFact).map(({ id }) => [sumOf(id), id]))
  // A script chooses its own ids, so another campaign may have this one.
  const isOurs = facts.some(({ id }) => ids.has(id)) || page.names.key === nameKey(name)
  if (!isOurs && filing) return undefined
  const sums = new Map(note.parts.map((part) => [part.sum, part.secret]))
  const parts = facts.map(({ id, sum, shown }): RecordedPart => {
    const fact = ids.get(id) ?? id
    return { fact, sum, shown, heading: '', secret: sums.get(sum) ?? false }
  })
  const isAsWritten = !filing || filing === filingSum(name, kind, secret, [...aliases, ...tags])
  const asWritten = isAsWritten ? { name, aliases, tags, kind, secret } : {}
  return guessed(page, note, { ...asWritten, public: !secret, stamp, parts })
}

/** A vault from 0.2 has no stamps. What its page has ever said is not news. */
export function withoutOldNews(note: Note, { page, record }: Source): Note {
  const said = (text: string): string => [...wordsOf(text)].join(' ')
  const others = page.entries.filter((entry) => isFact(entry) && sourceOf(entry) !== record.id)
  const past = page.entries.flatMap(({ event }) =>
    'was' in event ? (event.was ?? []) : 'text' in event ? (event.text ?? []) : [],
  )
  const own = new Set(record.parts.map(({ sum }) => sum))
  const known = new Set([...others.map(wordsIn), ...past].map(said))
  const parts = note.parts.filter(
    ({ text, sum }) => own.has(sum) || !known.has(said(plainWords(treeOf(text)))),
  )
  return { ...note, parts }
}
