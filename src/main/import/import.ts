/** From notes to the commands that put them in the World, leaving out what it has already. */
import { randomUUID } from 'node:crypto'
import type { CommandOf } from '../../shared/commands'
import { nameKey } from '../../shared/links'
import type { ImportReport } from '../../shared/notes'
import type { Work } from '../../shared/work'
import { digest } from '../platform/disk/file-names'
import type { Element } from '../world/element'
import { sourceOf, wordingOf } from '../world/facts'
import type { World } from '../world/world'
import type { Note } from './note'
import type { Pile } from './pile'

type Establish = CommandOf<'establish'>

/** Two digests: of its name, which holds if the note is moved, and of its path. */
function sourceFor({ name, path }: Note): { byName: string; whole: string } {
  const byName = digest(nameKey(name), 10)
  return { byName, whole: `${byName}.${digest(path.normalize(), 10)}` }
}

function sourcesOf({ entries }: Element): string[] {
  return entries.flatMap((entry) => sourceOf(entry) ?? [])
}

/** What it has ever said, so that a fact which the GM struck or reworded does not come back. */
function missingFrom({ entries: records }: Element): (text: string) => boolean {
  const said = records.flatMap((record) => {
    const { event } = record
    return [wordingOf(record), 'text' in event ? (event.text ?? '') : '']
  })
  const exactly = new Set(said)
  const carried = records.filter(({ event }) => 'carried' in event).map(wordingOf)
  return (text) => !exactly.has(text) && !carried.some((wording) => wording.includes(text))
}

/** By the digest of each name that they have, or were imported under. */
function* shelved(world: World): Work<Map<string, Element[]>> {
  const shelves = new Map<string, Element[]>()
  for (const element of world.all()) {
    yield
    const keys = sourcesOf(element).map((source) => source.replace(/\..*/, ''))
    if (element.names.name) keys.push(digest(nameKey(element.names.name), 10))
    for (const key of new Set(keys)) {
      const shelf = shelves.get(key) ?? []
      shelves.set(key, shelf)
      shelf.push(element)
    }
  }
  return shelves
}

/** Each note's commands are a batch, which no other note's bear on. */
export function* planImport(
  world: World,
  pile: Pile,
  isPublic: boolean,
): Work<{ batches: Establish[][]; report: ImportReport }> {
  const batches: Establish[][] = []
  const report: ImportReport = {
    added: 0,
    extended: 0,
    unchanged: 0,
    skipped: pile.skipped,
    remarks: [],
  }
  const shelves = yield* shelved(world)
  for (const note of pile.notes) {
    yield
    const { path, name, aliases, kind, facts, asides } = note
    const { byName, whole: imported } = sourceFor(note)
    const namesakes = shelves.get(byName) ?? []
    const texts = [...facts, ...asides]
    const isHad =
      (note.exported !== null && world.get(note.exported)?.present) ||
      namesakes.some((element) => !texts.some(missingFrom(element)))
    if (isHad) {
      report.unchanged++
      continue
    }
    const secret = note.secret || !isPublic
    const earlier = namesakes.find((element) => sourcesOf(element).includes(imported))
    if (earlier?.retired) {
      report.skipped.push({ path, why: 'its element is retired' })
      continue
    }
    const commands: Establish[] = []
    batches.push(commands)
    const element = earlier?.id ?? randomUUID().slice(-12)
    const isNew = earlier ? missingFrom(earlier) : (): boolean => true
    const add = (text: string, own: boolean): unknown =>
      isNew(text) && commands.push({ type: 'establish', element, text, secret: own, imported })
    if (!earlier) {
      const filing = { id: element, ...(name && { name }), aliases, kind }
      commands.push({ type: 'establish', text: facts[0] ?? '', ...filing, secret, imported })
    }
    for (const text of facts.slice(earlier ? 0 : 1)) add(text, secret && earlier?.secret === false)
    for (const text of asides) add(text, true)
    report[earlier ? 'extended' : 'added']++
    const twin = !earlier && name && namesakes.length > 0
    const remarks = twin ? [`the World has another “${name}”: merge them if they are one`] : []
    report.remarks.push(...[...note.remarks, ...remarks].map((why) => ({ path, why })))
  }
  return { batches, report }
}
