/** Sends the files that the GM has chosen to the host, a batch at a time. */
import { hiddenPart, whyUnread } from '../../../shared/notes'
import type { NoteFile } from '../../../shared/queries'
import { ok, type Result } from '../../../shared/result'
import { useHost } from '../../client/stores/host'

/** Small enough for a message, and for the host to read between two keys. */
const BATCH = { files: 100, bytes: 256 * 1024 }

function base64Of(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader()
    reader.onload = () => resolve((reader.result as string).replace(/^data:[^,]*,?/, ''))
    reader.onerror = () => resolve(undefined)
    reader.readAsDataURL(file)
  })
}

/** Ends early if `progress` gives false. */
export async function sendNotes(
  id: string,
  chosen: File[],
  progress: (done: number, of: number) => boolean,
): Promise<Result<true>> {
  // A hidden folder is skipped whole, so one of its files speaks for all.
  const byPath = new Map<string, File>()
  for (const file of chosen) {
    const path = file.webkitRelativePath.replace(/^[^/]*\//, '') || file.name
    byPath.set(hiddenPart(path) ?? path, file)
  }
  const waiting = [...byPath].sort(([a], [b]) => (a < b ? -1 : 1))
  for (let done = 0; done < waiting.length && progress(done, waiting.length);) {
    const batch: Promise<NoteFile>[] = []
    let bytes = 0
    for (const [path, file] of waiting.slice(done, done + BATCH.files)) {
      if (bytes > BATCH.bytes) break
      const { size } = file
      const isRead = whyUnread(path, size) === null
      if (isRead) bytes += size
      const read = isRead ? base64Of(file) : Promise.resolve(undefined)
      batch.push(read.then((base64) => ({ path, size, base64 })))
    }
    const sent = await useHost().fetch('readNotes', { id, files: await Promise.all(batch) })
    if (!sent.ok) return sent
    done += batch.length
  }
  return ok(true)
}
