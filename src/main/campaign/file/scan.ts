/** Reading a campaign file's bytes: which steps it holds, and what is wrong with it, if anything. */
import { refuse, type Refusal } from '../../../shared/result'
import type { Actor } from '../../engine/actors'
import type { GameEvent } from '../../engine/types'
import { decodeLine, type Fields } from './decode'
import { lineLimit, MAX_FILE_BYTES, MAX_IMPORT_LINE_BYTES, MAX_LINE_BYTES } from '../format'
import { FORMAT_VERSION, FORMATS, NEWER, readEvents, type Format } from '../formats'
import { insertStep, type SavedStep } from '../history/steps'
import { PlayerNotes, storedNote } from '../player-notes'

export interface ScannedStep extends SavedStep {
  /** Its line in the file, as an editor counts them. */
  line: number
}

/** With a fault, everything else describes the file up to the line at fault. */
export interface Scan {
  fault: Refusal | null
  typedName: string | null
  /** The latest format that any of its lines has. */
  version: number
  /** The steps in play, then those that redo would bring back. */
  steps: ScannedStep[]
  /** How many of them are in play. */
  depth: number
  playerNotes: PlayerNotes
  lastNumber: number
  firstTime: number | null
  lastTime: number | null
  /** Where a torn last line begins. */
  tornAt: number | null
  /** The torn line is complete, so it was edited and not cut short by a crash. */
  edited: boolean
}

interface Line {
  number: number
  start: number
  end: number
}

const NEWLINE = 0x0a
const RETURN = 0x0d
const BOM = Buffer.from('\uFEFF')
/** Allows spaces, so that a campaign is recognized even after a JSON formatter has changed it. */
const MAGIC = /"commonpool"\s*:\s*"campaign"/

const WHOLE_LINE = /^\{[^\0]*"crc"\s*:\s*"\w*"\s*\}$/

function isSpace(byte: number | undefined): boolean {
  return byte === NEWLINE || byte === RETURN || byte === 0x20 || byte === 0x09
}

/** Returns a function that gives each non-blank line in turn, trimmed, and then null. */
function lineReader(bytes: Buffer): () => Line | null {
  let at = bytes.subarray(0, BOM.length).equals(BOM) ? BOM.length : 0
  let number = 1
  const upTo = (byte: number): number => {
    const found = bytes.indexOf(byte, at)
    return found === -1 ? bytes.length : found
  }
  // Most files have one kind of line end, so each is searched for again only once it is passed.
  let newline = -1
  let carriageReturn = -1
  return () => {
    for (; isSpace(bytes[at]); at++) {
      if (bytes[at] === NEWLINE || (bytes[at] === RETURN && bytes[at + 1] !== NEWLINE)) number++
    }
    if (at >= bytes.length) return null
    const start = at
    if (newline < at) newline = upTo(NEWLINE)
    if (carriageReturn < at) carriageReturn = upTo(RETURN)
    at = Math.min(newline, carriageReturn)
    while (isSpace(bytes[at - 1])) at--
    return { number, start, end: at }
  }
}

function fieldsOf(bytes: Buffer, line: Line | null): Fields | null {
  if (!line || line.end - line.start > MAX_LINE_BYTES) return null
  return decodeLine(bytes, line.start, line.end)
}

export function damagedRefusal(file: string, line: number, why: string): Refusal {
  return refuse(
    'damaged',
    `“${file}” is damaged at line ${line}: ${why}. The file was left as it is. ` +
      'The start screen can recover a copy of all that comes before the damage.',
  )
}

export function tooLargeRefusal(file: string): Refusal {
  const limit = `${MAX_FILE_BYTES / 2 ** 20} MiB`
  return refuse('too-large', `“${file}” is over ${limit}, which is more than a campaign can be.`)
}

function newerRefusal(file: string): Refusal {
  return refuse('newer', `“${file}” was written by a newer Commonpool. Update the app to open it.`)
}

function openingOf(bytes: Buffer): string {
  return bytes.toString('latin1', 0, 200)
}

function foreignRefusal(file: string, bytes: Buffer): Refusal {
  // Buffer's own search in UTF-16 can loop for ever on an odd number of bytes.
  const wide = MAGIC.test(openingOf(bytes).replaceAll('\0', ''))
  if (wide) return refuse('foreign', `“${file}” was saved as UTF-16. Save it as UTF-8 to open it.`)
  const empty = bytes.length === 0 ? 'empty, so it is ' : ''
  return refuse('foreign', `“${file}” is ${empty}not a Commonpool campaign.`)
}

function isNewer({ v }: Fields): boolean {
  return typeof v === 'number' && v > FORMAT_VERSION
}

function actorOf({ actors }: Format, { by, player, request }: Fields): Actor | undefined {
  const actor = actors.get(by)
  if (actor !== 'seat') return actor
  return typeof player === 'string'
    ? { kind: 'seat', player, ...(typeof request === 'string' && { request }) }
    : undefined
}

/** Adds a line with a good checksum to the scan. Returns what is wrong with it, if anything. */
function addLine(scan: Scan, fields: Fields, line: number): string | typeof NEWER | null {
  if (isNewer(fields)) return NEWER
  const { steps, depth } = scan
  const n = scan.lastNumber + 1
  const time = fields.time as number
  const format = FORMATS.get(fields.v)
  if (format && typeof fields.by === 'string' && !format.actors.has(fields.by)) return NEWER
  const by = format && actorOf(format, fields)
  if (fields.n !== n) return 'a line is missing, repeated or out of order'
  if (!format || Number.isNaN(time) || !by) return 'it is not a step'

  const head = steps[depth - 1]?.n ?? 0
  const isNote = 'note' in fields && (fields.v as number) >= 4
  if (isNote) {
    const note = storedNote.safeParse(fields.note)
    if (!note.success || by.kind !== 'seat') return 'it holds an impossible note'
    scan.playerNotes.put({ ...note.data, player: by.player, time })
  } else if (Array.isArray(fields.events)) {
    const wrong = readEvents(format, fields.events, n)
    if (wrong) return wrong
    if (fields.parent !== head) return 'it does not follow the step before'
    const repeats = fields.repeats as number | undefined
    if (repeats !== undefined && !steps.slice(depth).some((step) => step.n === repeats)) {
      return 'it repeats a step that has not been undone'
    }
    const events = fields.events as GameEvent[]
    insertStep(steps, scan.depth++, { n, time, by, events, parent: head, line }, repeats)
  } else if (depth > 0 && fields.head === steps[depth - 1]?.parent) scan.depth--
  else if (steps[depth]?.parent === head && fields.head === steps[depth].n) scan.depth++
  else return 'it is neither a step, an undo nor a redo'

  scan.version = Math.max(scan.version, fields.v as number)
  scan.lastNumber = n
  scan.firstTime ??= time
  if (!isNote) scan.lastTime = time
  return null
}

/** The name in the header, and where the header ends, from a file's first bytes. */
export function scanHeader(
  bytes: Buffer,
): { typedName: string | null; version: number; end: number } | null {
  const line = lineReader(bytes)()
  const header = fieldsOf(bytes, line)
  if (!line || header?.commonpool !== 'campaign' || !FORMATS.has(header.v)) return null
  const typedName = typeof header.name === 'string' ? header.name : null
  return { typedName, version: header.v as number, end: line.end }
}

/** A line's size limit. A torn line cannot be decoded, so its events are found by pattern. */
function limitFor(bytes: Buffer, { start }: Line, fields: Fields | null): number {
  if (fields) return lineLimit(fields.events)
  const opening = bytes.toString('latin1', start, start + MAX_LINE_BYTES)
  if (opening.includes('"imported":')) return MAX_IMPORT_LINE_BYTES
  return lineLimit([...opening.matchAll(/"type":"(\w+)"/g)].map(([, type]) => ({ type })))
}

function scanSteps(scan: Scan, bytes: Buffer, file: string): Refusal | null {
  const next = lineReader(bytes)
  next()
  for (let line = next(); line; line = next()) {
    const size = line.end - line.start
    const fields = size > MAX_IMPORT_LINE_BYTES ? null : decodeLine(bytes, line.start, line.end)
    if (size > MAX_LINE_BYTES && size > limitFor(bytes, line, fields)) {
      const limit = `${limitFor(bytes, line, fields) / 2 ** 20} MiB`
      return refuse('too-large', `Line ${line.number} of “${file}” is over the limit of ${limit}.`)
    }
    if (fields) {
      const wrong = addLine(scan, fields, line.number)
      if (wrong)
        return wrong === NEWER ? newerRefusal(file) : damagedRefusal(file, line.number, wrong)
    } else if (next()) return damagedRefusal(file, line.number, 'it does not match its checksum')
    else {
      scan.tornAt = line.start
      scan.edited = WHOLE_LINE.test(bytes.toString('latin1', line.start, line.end))
    }
  }
  return null
}

function headerFault(bytes: Buffer, file: string): Refusal {
  const next = lineReader(bytes)
  const first = next()
  const header = fieldsOf(bytes, first)
  if (header?.commonpool === 'campaign' && isNewer(header)) return newerRefusal(file)
  const ours = MAGIC.test(openingOf(bytes)) || header || fieldsOf(bytes, next())
  return first && ours
    ? damagedRefusal(file, first.number, 'its header is broken')
    : foreignRefusal(file, bytes)
}

/** `file` is the name to use in refusals. */
export function scanJournal(bytes: Buffer, file: string): Scan {
  const scan: Scan = {
    fault: null,
    typedName: null,
    version: 0,
    steps: [],
    depth: 0,
    playerNotes: new PlayerNotes(),
    lastNumber: 0,
    firstTime: null,
    lastTime: null,
    tornAt: null,
    edited: false,
  }
  if (bytes.length > MAX_FILE_BYTES) return { ...scan, fault: tooLargeRefusal(file) }
  const header = scanHeader(bytes)
  const fault = header ? null : headerFault(bytes, file)
  if (fault && fault.code !== 'damaged') return { ...scan, fault }
  // A header holds no play, so the steps under a broken one are still worth recovering.
  const further = scanSteps(scan, bytes, file)
  return {
    ...scan,
    typedName: header?.typedName ?? null,
    version: Math.max(scan.version, header?.version ?? 0),
    fault: further?.code === 'newer' ? further : (fault ?? further),
  }
}
