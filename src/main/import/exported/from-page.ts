/**
 * Imports a note that Commonpool exported from a page. The note's stamp has a checksum of each
 * fact, so only the parts that were edited come back.
 */
import { diffIndices } from 'node-diff3'
import { nameKey } from '../../../shared/world/links'
import {
  filingSum,
  readStamp,
  SECRET_CALLOUT,
  shownSum,
  sumOf,
  type StampedFact,
} from '../../export/vault/stamp'
import type { Span } from '../../../shared/world'
import type { PlacedFact } from '../../world/document'
import type { StoredPage } from '../../world/page/stored-page'
import { wordsIn } from '../../world/entries'
import { mergeTexts, type MergeResult } from '../../world/editing/merge'
import { splitWords } from '../../world/editing/pairing'
import type { Note } from '../note'
import { metadataAtExport, withReturnedEdits } from './verbatim'
import { guessOrigin, type NoteOrigin } from '../matching/origins'

/** In characters. A fact of several paragraphs is not recognised if it is longer. */
const LONGEST_FACT = 12_000

/** One stamped fact, or else one paragraph. */
interface Chunk {
  sum: string
  text: string
}

/** Where a chunk stands on the page. */
interface Place {
  span: Span
  isEditedHere: boolean
}

export function exportedOrigin(page: StoredPage, note: Note): NoteOrigin | undefined {
  const { name, aliases, tags, kind = 'other', secret, exported } = note
  const stamp = sumOf(exported?.stamp ?? '')
  const record = [...page.notes.values()].find((each) => each.stamp === stamp)
  if (record) return { page, record, isStored: true }
  if (exported?.asItCame) {
    const then = metadataAtExport(page, note, exported.asItCame)
    return then && guessOrigin(page, note, { ...then, stamp })
  }
  const { filing, facts } = readStamp(exported?.stamp ?? '')
  const ids = new Set(page.facts.all().map(({ id }) => sumOf(id)))
  // Scripts choose their own ids, so another campaign may have a page with the same id.
  const isOurs =
    facts.some(({ id }) => ids.has(id)) ||
    [page.names.key, nameKey(page.names.shown)].includes(nameKey(name))
  if (!isOurs && filing) return undefined
  const isAsWritten = !filing || filing === filingSum(name, kind, secret, [...aliases, ...tags])
  return guessOrigin(page, note, {
    ...(isAsWritten && { name, aliases, tags, kind, secret }),
    stamp,
  })
}

function withoutSecretCallout(text: string): string {
  const isWrapped = text.startsWith(SECRET_CALLOUT) && !/^(?!>)/m.test(text)
  return isWrapped ? text.slice(SECRET_CALLOUT.length).replace(/^> ?/gm, '').trim() : text
}

function chunksOf(document: string, stamped: Map<string, StampedFact>): Chunk[] {
  const paragraphs = document ? document.split('\n\n') : []
  const chunks: Chunk[] = []
  for (let at = 0; at < paragraphs.length; at++) {
    const first = paragraphs[at] as string
    let text = first
    let last = at
    const isStamped = (): boolean => stamped.has(sumOf(withoutSecretCallout(text)))
    while (!isStamped() && text.length < LONGEST_FACT && last + 1 < paragraphs.length) {
      text += `\n\n${paragraphs[++last]}`
    }
    if (isStamped()) at = last
    else text = first
    chunks.push({ sum: sumOf(isStamped() ? withoutSecretCallout(text) : text), text })
  }
  return chunks
}

/** A vault from 0.2 has no stamps, so any text that the page has ever had counts as unedited. */
function chunksAlreadyOnPage(chunks: Chunk[], page: StoredPage): Chunk[] {
  const past = page.entries.flatMap((entry) => [
    wordsIn(entry),
    'was' in entry.event && typeof entry.event.was === 'string' ? entry.event.was : '',
  ])
  const pastWords = ` ${splitWords([...past, page.document].join(' ')).join(' ')} `
  const shown = (text: string): string =>
    withoutSecretCallout(text).replace(/\[\[[^[\]|]*\||<br>/g, ' ')
  return chunks.filter(({ text }) => pastWords.includes(` ${splitWords(shown(text)).join(' ')} `))
}

function isEditedSince({ sum, shown }: StampedFact, { fact }: PlacedFact): boolean {
  const { text } = fact.content
  if (!shown) return sumOf(text) !== sum
  // Plain words leave comments out, so a text that may have one is compared only as it was typed.
  const forms = /<|%%/.test(text) ? [text] : [text, fact.text]
  return forms.every((form) => shownSum(form, fact.pictures) !== shown)
}

function applyEdits(document: string, edits: [Span, string][]): string {
  let text = ''
  let at = 0
  for (const [[start, end], words] of edits.sort(([a], [b]) => a[0] - b[0] || a[1] - b[1])) {
    const before = text + document.slice(at, start)
    text = words ? before + words : before.trimEnd()
    at = Math.max(at, end)
  }
  return (text + document.slice(at)).replace(/^\n+/, '')
}

/** The page's document, with the edits that the note has had since it was exported or last synced. */
export function withVaultEdits(note: Note, origin: NoteOrigin): MergeResult {
  if (note.exported?.asItCame) return withReturnedEdits(note, origin, note.exported.asItCame)
  const { page, record } = origin
  const { document, layout } = page
  const { filing, facts } = readStamp(note.exported?.stamp ?? '')
  const synced = record.parts?.map(({ fact, sum, shown = '' }) => ({ id: sumOf(fact), sum, shown }))
  const stamped = new Map([...facts, ...(synced ?? [])].map((each) => [each.sum, each]))
  const now = chunksOf(note.document, stamped)
  const last = page.noteText(record.id)
  const exported = filing
    ? (synced ?? facts).map((each) => ({ ...each, text: '' }))
    : chunksAlreadyOnPage(now, page)
  const before: (Chunk & Partial<StampedFact>)[] =
    last === undefined ? exported : chunksOf(last, stamped)

  const byId = new Map(layout.facts.map((placed) => [sumOf(placed.fact.id), placed]))
  const placeOf = ({ sum, text, id, shown = '' }: Chunk & Partial<StampedFact>): Place[] => {
    const stamp = id ? { id, sum, shown } : stamped.get(sum)
    const placed = stamp && byId.get(stamp.id)
    if (placed) return [{ span: placed.span, isEditedHere: isEditedSince(stamp, placed) }]
    const spans = [text, withoutSecretCallout(text)].flatMap((form): Span[] => {
      const start = form ? `\n\n${document.trimEnd()}\n\n`.indexOf(`\n\n${form}\n\n`) : -1
      return start < 0 ? [] : [[start, start + form.length]]
    })
    return spans.slice(0, 1).map((span) => ({ span, isEditedHere: false }))
  }

  const edits: [Span, string][] = []
  let conflicts = 0
  const changes = diffIndices(
    before.map(({ sum }) => sum),
    now.map(({ sum }) => sum),
  )
  for (const {
    buffer1: [from, count],
    buffer2: [to, added],
  } of changes) {
    const places = before.slice(from, from + count).flatMap(placeOf)
    const target = places.find(({ isEditedHere }) => isEditedHere) ?? places[0]
    const old = target ? document.slice(...target.span) : ''
    // The export wraps a fact in a secret callout just because it is not shown yet. The page has no
    // such callout.
    const form = (text: string): string =>
      target && !old.startsWith('>') && isUnshown(page, target) ? withoutSecretCallout(text) : text
    const words = now
      .slice(to, to + added)
      .map(({ text }) => form(text))
      .join('\n\n')
      .trim()
    for (const { span, isEditedHere } of places) {
      if (!isEditedHere && !(words && span === target?.span)) edits.push([span, ''])
    }
    if (!words) continue
    if (target) {
      const both = target.isEditedHere
        ? mergeTexts('\0', old, words)
        : { text: words, conflicts: 0 }
      conflicts += both.conflicts
      edits.push([target.span, both.text])
      continue
    }
    const above = before.slice(0, from).findLast((each) => placeOf(each).length > 0)
    const end = above ? (placeOf(above)[0]?.span[1] ?? 0) : document.trimEnd().length
    const isFirst = from === 0 && count < before.length && document !== ''
    edits.push(isFirst ? [[0, 0], `${words}\n\n`] : [[end, end], `\n\n${words}`])
  }
  return { text: edits.length > 0 ? applyEdits(document, edits) : document, conflicts }
}

function isUnshown(page: StoredPage, { span }: Place): boolean {
  const placed = page.layout.facts.find((each) => each.span[0] === span[0])
  return placed !== undefined && !page.copy(placed.fact.id)
}
