/** Finds the file that a link names, by Obsidian's rules. */
import { posix } from 'node:path'
import { isNoteFile } from '../../../shared/world/import'

function keyOf(path: string): string {
  const key = path.normalize().toLowerCase().replaceAll('\\', '/')
  return isNoteFile(key) ? key.replace(/\.\w+$/, '') : key
}

export class PathIndex<T> {
  /** By the file's name, and then by its path. The shortest come first. */
  private readonly named = new Map<string, Map<string, T>>()

  /** If two files have the same path, the first counts. */
  constructor(files: [path: string, value: T][]) {
    for (const [path, value] of files.toSorted(([a], [b]) => a.length - b.length)) {
      const key = keyOf(path)
      const namesakes = this.named.get(posix.basename(key)) ?? new Map<string, T>()
      this.named.set(posix.basename(key), namesakes)
      if (!namesakes.has(key)) namesakes.set(key, value)
    }
  }

  /**
   * Looks at the top of the vault, then beside the note, then for any path that ends in the target.
   */
  find(target: string, from: string): T | undefined {
    const key = keyOf(target)
    const namesakes = this.named.get(posix.basename(key))
    if (!namesakes) return undefined
    const folder = posix.dirname(keyOf(from))
    const tail = key.replace(/^(\.{0,2}\/)+/, '')
    const beside = namesakes.get(posix.join(folder, key))
    const fromTop = namesakes.get(tail)
    const exact = /^\.\.?\//.test(key) ? (beside ?? fromTop) : (fromTop ?? beside)
    if (exact !== undefined) return exact
    const paths = [...namesakes.keys()]
    const ending = paths.filter((path) => path.endsWith(`/${tail}`) || tail.endsWith(`/${path}`))
    const nearest = ending.find((path) => path.startsWith(`${folder}/`)) ?? ending[0]
    // A file that has been moved since the link was written is still the only one of its name.
    return namesakes.get(nearest ?? (paths.length === 1 ? (paths[0] ?? '') : ''))
  }
}
