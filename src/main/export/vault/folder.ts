/**
 * Writes a vault into a folder that may hold other files too. A manifest says which files are ours.
 */
import * as fs from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { ok, refuse, type Result } from '../../../shared/result'
import { collected, finish, joined, lazily, type Progress, type Work } from '../../../shared/work'
import { digest } from '../../platform/disk/file-names'
import { diskRefusal, ignoreDiskError } from '../../platform/disk/files'
import { writeInParts } from '../../platform/disk/streams'
import type { ExportContext } from '../context'
import { sortableDate } from '../../../shared/text/time'
import { noteKey } from './files'
import { buildVault, type Notes } from './notes'
import { digestAt, MANIFEST, notesIn, readManifest, textAt, type ManifestItem } from './manifest'

/** Recognizes a note from the GM's vault, in case the manifest is missing. */
const HAS_SECRETS =
  /^commonpool: [^]*(^> \[!warning\] Secret| for the GM only|\((hidden|private)\)\*\*|^commonpool-(for|note): )|^secret: true\r?\n[^]*^commonpool: /m

export interface VaultReport {
  notes: number
  /** The paths of our notes that were edited since the last export, and so were left alone. */
  kept: string[]
}

interface Plan {
  items: ManifestItem[]
  /** The digests in the manifest, by path, of this campaign's files only. */
  listed: Map<string, string[]>
  notes: Notes
  /** The digests of the new content, by path. */
  sums: Map<string, string>
  /** The old and the new digests together. A file with any of them is ours. */
  accepted: Map<string, string[]>
}

type Runner = <T>(work: Work<T>) => T | Promise<T>

function campaignId({ queries }: ExportContext): string {
  return digest(queries.log.origin, 16)
}

/** A manifest from before 0.3 names no campaign. It is this campaign's if the first sessions agree. */
function isSameCampaign(folder: string, context: ExportContext, items: ManifestItem[]): boolean {
  const [path] = items.find(([each, , source]) => !source && each.startsWith('Sessions/')) ?? []
  const [first] = context.sessions
  if (!path || !first) return !path
  const text = textAt(join(folder, path))
  return text.includes(`session: ${first.number}\ndate: ${sortableDate(first)}\n`)
}

/** A note with secrets that this export would leave in place, if there is one. */
function* findSecretNote(folder: string, { listed, items }: Plan): Work<string | undefined> {
  const forGm = new Set(items.flatMap(([path, , source]) => (source?.gmNotes ? path : [])))
  for (const found of notesIn(folder, items)) {
    yield
    const path = found.normalize()
    const file = join(folder, found)
    if (listed.get(path)?.includes(digestAt(file) ?? '')) continue
    if (forGm.has(path) || HAS_SECRETS.test(textAt(file))) return path
  }
  return undefined
}

/** A file that is exactly what we would write counts as ours, as an unzipped vault has no manifest. */
function* buildNotes(
  folder: string,
  context: ExportContext,
  listed: Map<string, string[]>,
  items: ManifestItem[],
): Work<Notes> {
  // Another campaign's note is not adopted, even if it is just what this one would write.
  const foreign = new Set(items.flatMap(([path]) => (listed.has(path) ? [] : path)))
  const withoutClashes = yield* buildVault(context)
  const taken: string[] = []
  for (const found of notesIn(folder, items)) {
    yield
    const path = found.normalize()
    if (listed.has(path)) continue
    const own = !foreign.has(path) && withoutClashes.get(path)
    const sum = own && digest(yield* own(), 32)
    if (sum && digestAt(join(folder, path)) === sum) listed.set(path, [sum])
    else taken.push(noteKey(basename(path).slice(0, -3)))
  }
  return taken.length > 0 ? yield* buildVault(context, taken) : withoutClashes
}

function* planVault(folder: string, context: ExportContext, progress?: Progress): Work<Plan> {
  const items = yield* readManifest(folder)
  const isOursIfUnnamed = isSameCampaign(folder, context, items)
  const id = campaignId(context)
  const own = items.filter(([, , source]) => (source ? source.campaign === id : isOursIfUnnamed))
  const listed = new Map(own.map(([path, sums]) => [path, sums]))
  const notes = yield* buildNotes(folder, context, listed, items)
  const sums = new Map<string, string>()
  const accepted = new Map(listed)
  for (const [path, text] of notes) {
    const sum = digest(yield* text(), 32)
    accepted.set(path, [...new Set([...(listed.get(path) ?? []), sum])])
    sums.set(path, sum)
    progress?.(sums.size / notes.size / 3)
  }
  return { items, listed, notes, sums, accepted }
}

/** Also removes the folders that become empty, as their names may be secrets. */
function remove(folder: string, path: string): void {
  fs.unlinkSync(join(folder, path))
  for (let inner = dirname(path); inner.includes('/'); inner = dirname(inner)) {
    ignoreDiskError(() => fs.rmdirSync(join(folder, inner)))
  }
}

function writeText(path: string, text: string | Uint8Array): Promise<Result<null>> {
  return writeInParts(path, (sink) => sink(Buffer.from(text)).then(() => ok(null)))
}

async function write(
  folder: string,
  context: ExportContext,
  run: Runner,
  progress?: Progress,
): Promise<Result<VaultReport>> {
  await mkdir(folder, { recursive: true })
  const plan = await run(planVault(folder, context, progress))
  const { items, listed, notes, sums, accepted } = plan
  const secret = context.gmNotes ? undefined : await run(findSecretNote(folder, plan))
  if (secret) {
    return refuse(
      'secret',
      `“${secret}” in that folder is from a vault with the GM’s notes, and would stay there. Save the players’ vault in a folder of its own.`,
    )
  }
  const source = { campaign: campaignId(context), gmNotes: context.gmNotes }
  const before = new Map(items.map(([path, , from]) => [path, from]))
  const others = items.filter(([path]) => !accepted.has(path))
  const kept = new Set<string>()
  const isUntouched = (path: string): boolean =>
    listed.get(path)?.includes(digestAt(join(folder, path)) ?? '') ?? false
  const writeManifest = async (own: Iterable<ManifestItem>): Promise<Result<null>> => {
    const text = await run(
      collected(joined(',', lazily(others, JSON.stringify), lazily(own, JSON.stringify))),
    )
    return writeText(join(folder, MANIFEST), `[${text}]`)
  }
  /** Until a note has been written afresh, it may still hold the GM's notes. */
  const pending = (path: string): ManifestItem => {
    const gmNotes = context.gmNotes || (before.get(path)?.gmNotes ?? false)
    return [path, accepted.get(path) ?? [], { ...source, gmNotes }]
  }

  function* removeOld(): Work {
    for (const path of listed.keys()) {
      yield
      if (notes.has(path)) continue
      if (isUntouched(path)) remove(folder, path)
      else if (digestAt(join(folder, path)) !== null) kept.add(path)
    }
  }

  const left = notes.entries()
  let done = 0
  function* nextToWrite(): Work<[file: string, content: Uint8Array] | null> {
    for (let next = left.next(); !next.done; next = left.next()) {
      yield
      progress?.((1 + (2 * done++) / notes.size) / 3)
      const [path, text] = next.value
      const file = join(folder, path)
      if (digestAt(file) === sums.get(path)) continue
      // The content is made first, so that nothing comes between checking the file and writing it.
      const content = yield* text()
      if (digestAt(file) === null || isUntouched(path)) return [file, content]
      kept.add(path)
    }
    return null
  }

  // The manifest is written first, with the old and the new digests, so that a crash orphans no file.
  const claimed = await writeManifest(lazily(accepted.keys(), pending))
  if (!claimed.ok) return claimed
  await run(removeOld())
  for (let note = await run(nextToWrite()); note; note = await run(nextToWrite())) {
    await mkdir(dirname(note[0]), { recursive: true })
    const written = await writeText(...note)
    if (!written.ok) return written
  }
  const latest = (path: string): ManifestItem =>
    kept.has(path) ? pending(path) : [path, [sums.get(path) ?? ''], source]
  const orphans = [...kept].filter((path) => !sums.has(path))
  const saved = await writeManifest(lazily([...sums.keys(), ...orphans], latest))
  if (!saved.ok) return saved
  const count = [...notes.keys()].filter((path) => path.endsWith('.md')).length
  return ok({ notes: count, kept: [...kept] })
}

/** Files are written asynchronously between slices of work, as a memory stick can be slow. */
export function writeVault(
  folder: string,
  context: ExportContext,
  run: Runner = finish,
  progress?: Progress,
): Promise<Result<VaultReport>> {
  return write(folder, context, run, progress).catch((error) => diskRefusal('write', folder, error))
}
