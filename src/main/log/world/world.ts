/** The World follows the log's records cheaply, and reads an element only when it is asked for. */
import { NameFinder, type Named } from '../../../shared/links'
import { finish, type Work } from '../../../shared/work'
import type { Character, State } from '../../engine/types'
import type { LogRecord } from '../record'
import { Element } from './element'
import { elementOf, subjectIn } from './facts'

/** The records kept under one id. */
interface Folder {
  id: string
  records: LogRecord[]
  into: Folder | null
  merged: { folder: Folder; by: LogRecord }[] | null
  read: Element | null
}

function rootOf(folder: Folder): Folder {
  let root = folder
  while (root.into) root = root.into
  return root
}

function recordsOf(root: Folder): LogRecord[] {
  if (!root.merged) return [...root.records]
  const folders = [root]
  for (const { merged } of folders) folders.push(...(merged ?? []).map(({ folder }) => folder))
  return folders.flatMap(({ records }) => records).sort((a, b) => a.index - b.index)
}

function altersNames(record: LogRecord): boolean {
  const tool = subjectIn(record)
  return !tool || tool.name !== undefined
}

export function namedElement(element: Element, forGm: boolean): Named {
  const { id, name, secret, retired } = element
  const named = { is: 'element', id, name, aliases: element.aliases, secret, retired } as const
  if (!forGm || element.secretNames.length === 0) return named
  const aliases = [...element.ownAliases, ...element.mergedNames]
  return { ...named, aliases, secretAliases: element.secretNames }
}

export function namedCharacter({ id, name, retired, secret }: Character): Named {
  return { is: 'character', id, name, aliases: [], secret: secret ?? false, retired }
}

export class World {
  /** Changes whenever a name may have. */
  namesRevision = 0
  /** In the order in which they were made. */
  private readonly folders = new Map<string, Folder>()
  private readonly lists = new Map<boolean, Element[]>()
  private readonly finders = new Map<boolean, { of: unknown[]; finder: NameFinder }>()

  keep(record: LogRecord): void {
    const id = elementOf(record)
    if (id === null) return
    const folder = this.folderOf(id)
    folder.records.push(record)
    const root = this.changed(folder, altersNames(record))
    if (record.event.type !== 'elementsMerged') return
    const from = rootOf(this.folderOf(record.event.from))
    if (from === root) return
    from.into = root
    ;(root.merged ??= []).push({ folder: from, by: record })
  }

  /** The record must be the latest that was kept. */
  forget(record: LogRecord): void {
    const folder = this.folders.get(elementOf(record) ?? '')
    if (!folder) return
    folder.records.pop()
    const root = this.changed(folder, true)
    const merge = root.merged?.at(-1)?.by === record ? root.merged.pop() : undefined
    if (merge) Object.assign(merge.folder, { into: null, read: null })
    for (const each of merge ? [merge.folder, folder] : [folder]) {
      if (each.records.length === 0 && !each.into) this.folders.delete(each.id)
    }
  }

  /** Something has been laid over the record, or taken off it. */
  touch(record: LogRecord): void {
    const folder = this.folders.get(elementOf(record) ?? '')
    if (folder) this.changed(folder, true)
  }

  /** By any id that it has had. */
  get(id: string): Element | undefined {
    const folder = this.folders.get(id)
    return folder && this.read(rootOf(folder))
  }

  of(record: LogRecord): Element | undefined {
    const id = elementOf(record)
    return id === null ? undefined : this.get(id)
  }

  /** All the records of this one's element. It reads no element, so it is cheap. */
  relativesOf(record: LogRecord): readonly LogRecord[] {
    const folder = this.folders.get(elementOf(record) ?? '')
    const root = folder && rootOf(folder)
    return root?.merged ? recordsOf(root) : (root?.records ?? [])
  }

  /** After this, `all` is quick. */
  *readAll(): Work {
    for (const folder of this.folders.values()) {
      if (folder.into || folder.read) continue
      this.read(folder)
      yield
    }
  }

  /** Those that the GM knows of, or the table. Oldest first. */
  all(forGm: boolean): readonly Element[] {
    const listed = this.lists.get(forGm)
    if (listed) return listed
    const all: Element[] = []
    this.lists.set(forGm, all)
    for (const folder of this.folders.values()) {
      const element = folder.into ? null : this.read(folder)
      if (element && (forGm ? element.present : element.isKnown)) all.push(element)
    }
    return all
  }

  names(forGm: boolean): Named[] {
    return this.all(forGm)
      .filter(({ name, secretNames }) => name || (forGm && secretNames.length > 0))
      .map((element) => namedElement(element, forGm))
  }

  /** The table's has no secret in it, so that a secret name cannot even shadow a shorter one. */
  finder(state: State, forGm: boolean): NameFinder {
    return finish(this.readNames(state, forGm))
  }

  *readNames({ characters }: State, forGm: boolean): Work<NameFinder> {
    const [kept, of] = [this.finders.get(forGm), [this.namesRevision, characters]]
    if (kept?.of.every((each, at) => each === of[at])) return kept.finder
    const cast = characters.filter(({ secret }) => forGm || !secret).map(namedCharacter)
    const finder = new NameFinder()
    yield* finder.learn([...this.names(forGm), ...cast])
    this.finders.set(forGm, { of, finder })
    return finder
  }

  private read(root: Folder): Element {
    return (root.read ??= new Element(root.id, recordsOf(root)))
  }

  private folderOf(id: string): Folder {
    const folder = this.folders.get(id) ?? { id, records: [], into: null, merged: null, read: null }
    this.folders.set(id, folder)
    return folder
  }

  private changed(folder: Folder, names: boolean): Folder {
    const root = rootOf(folder)
    root.read = null
    if (this.lists.size > 0) this.lists.clear()
    if (names) this.namesRevision++
    return root
  }
}
