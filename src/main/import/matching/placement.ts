/**
 * Chooses each note's page: the one from its last import, an existing one with its name, or a new
 * one.
 */
import { nameKey } from '../../../shared/world/links'
import { groupBy } from '../../../shared/lists'
import type { Work } from '../../../shared/work'
import type { Character, State } from '../../engine/types'
import type { StoredPage } from '../../world/page/stored-page'
import type { World } from '../../world/world'
import { foldersOf, truncateName } from '../note/naming'
import type { Note } from '../note'
import { metadataOf, type NoteMetadata } from '../sync/metadata'
import { newId, type NoteOrigin } from './origins'
import type { Vault } from '../vault'

export interface Placement {
  note: Note
  /** The note's path in its whole vault, even if only a part of the vault was chosen this time. */
  path: string
  metadata: NoteMetadata
  origin: NoteOrigin | undefined
  pageId: string
  page: StoredPage | undefined
  /** The character who gets this page, if a character of that name has none yet. */
  sheet: Character | undefined
  /** What a new page is called. */
  title: string
}

/** The folders that all the namesakes are in, and that therefore cannot tell them apart. */
function sharedFolders(namesakes: Placement[]): Set<string> {
  const [first = [], ...others] =
    namesakes.length > 1 ? namesakes.map(({ path }) => foldersOf(path)) : []
  return new Set(first.filter((folder) => others.every((each) => each.includes(folder))))
}

/** Two notes of one name are told apart by their folders, or else by a number. */
function* disambiguateTitles(placements: Placement[], taken: Set<string>): Work {
  const fresh = placements.filter(({ page, sheet, title }) => !page && !sheet && title)
  for (const [key, namesakes] of groupBy(fresh, ({ title }) => nameKey(title))) {
    // A public page's name must not show that it has a secret twin.
    const open = namesakes.filter(({ metadata }) => !metadata.secret)
    const plain = open.length === 1 ? open[0] : namesakes.length === 1 ? namesakes[0] : undefined
    const [sharedByOpen, sharedByAll] = [open, namesakes].map(sharedFolders)
    for (const placement of namesakes) {
      const shared = placement.metadata.secret ? sharedByAll : sharedByOpen
      const own = foldersOf(placement.path).filter((folder) => nameKey(folder) !== key)
      const distinguishing = own.filter((folder) => !shared?.has(folder))
      const places = distinguishing.length > 0 || !taken.has(key) ? distinguishing : own
      if (!taken.has(key) && (placement === plain || (!plain && places.length === 0))) {
        taken.add(key)
        continue
      }
      const titleWith = (note: string): string =>
        truncateName(`${placement.metadata.name.slice(0, 70)} (${note})`)
      const titles = places.map((_, at) => titleWith(places.slice(-at - 1).join(', ')))
      let title = titles.find((each) => !taken.has(nameKey(each)))
      for (let number = 2; !title || taken.has(nameKey(title)); number++)
        title = titleWith(`${number}`)
      placement.title = title
      taken.add(nameKey(title))
    }
    yield
  }
}

export function* placementsFor(
  notes: Note[],
  origins: Map<Note, NoteOrigin>,
  world: World,
  state: State,
  vault: Vault,
): Work<Placement[]> {
  const activePages = world.all().filter(({ retired }) => !retired)
  const used = new Set([...origins.values()].map(({ page }) => page))
  const free = activePages.filter(
    (page) => !used.has(page) && page.notes.size === 0 && page.names.name,
  )
  const pages = new Map(free.map((page) => [page.names.key, page]))
  const pageless = state.characters.filter(({ id }) => !world.pageOf(id)?.present)
  const sheets = new Map(pageless.map((sheet) => [nameKey(sheet.name), sheet]))
  const placements: Placement[] = []
  for (const note of notes) {
    const origin = origins.get(note)
    const key = nameKey(note.name)
    const old = origin?.record
    const isPartial = old && old.vault !== vault.id && old.path.endsWith(`/${note.path}`)
    const path =
      isPartial && (vault.isLoose || old.path.endsWith(`${vault.name}/${note.path}`))
        ? old.path
        : note.path
    const page = origin?.page ?? pages.get(key)
    const sheet = page ? undefined : sheets.get(key)
    if (!origin) for (const each of [pages, sheets]) each.delete(key)
    const metadata = metadataOf(note, path, isPartial ? '' : vault.name)
    // A page that was secret at the export stays secret in another campaign.
    metadata.secret ||= !old?.stamp && note.exported?.asItCame?.isShown === false
    const pageId = page?.id ?? world.pageOf(sheet?.id ?? '')?.id ?? newId()
    const title = sheet?.name ?? note.name
    placements.push({ note, path, metadata, origin, pageId, page, sheet, title })
    yield
  }
  const names = [
    ...activePages.map(({ names }) => names.name),
    ...state.characters.map(({ name }) => name),
  ]
  yield* disambiguateTitles(placements, new Set(names.map(nameKey)))
  return placements
}
