/** What the GM can do to the facts of the open page. */
import type { Listed, ToldFact, WikiPage } from '../../../../shared/world'
import { storePicture } from '../../../client/pictures'
import { useDialogs } from '../../../client/stores/dialogs'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { useTable } from '../../../client/stores/table'
import { about } from '../filing'
import { day } from '../../log/time'

export interface FactForm {
  text: string
  markdown: boolean
  secret: boolean
}

/** Puts a fact after the one `by` places away. */
export async function shift(facts: readonly ToldFact[], at: number, by: number): Promise<void> {
  const [fact, to] = [facts[at], at + by]
  if (!fact || by === 0 || to < 0 || to >= facts.length) return
  const after = facts[by > 0 ? to : to - 1]?.entry ?? null
  await useHost().play({ type: 'editFact', fact: fact.entry, after })
}

export async function remove({ entry }: ToldFact): Promise<void> {
  const removed = await useHost().play({ type: 'removeFact', fact: entry })
  if (removed) useMessages().tell('That fact is now in the page’s history. Undo brings it back.')
}

/** A secret is shown only after a question. Showing it again takes it down. */
export async function showPicture(
  page: Listed,
  fact: ToldFact,
  id = fact.pictures[0] ?? '',
): Promise<void> {
  const host = useHost()
  const { exhibit } = useTable().game.stage
  if (exhibit?.kind === 'picture' && exhibit.id === id)
    return void (await host.change('exhibit', { kind: 'play' }))
  if (!page.secret && !fact.secret)
    return void (await host.change('exhibit', { kind: 'picture', id }))
  const what = { element: page.id, facts: [fact.entry] }
  useDialogs().show({
    name: 'reveal',
    what,
    title: page.name,
    lines: fact.words ? [fact.words] : [],
    picture: id,
  })
}

/** Each is a fact of its own, and a secret until it is shown. One that is refused stops no other. Gives the last one's id. */
export async function addPictures(page: WikiPage, files: File[]): Promise<string | undefined> {
  const host = useHost()
  const { sitting } = useTable().game
  const problems: string[] = []
  let newest: string | undefined
  let isPortrait = !page.element?.facts.some(({ pictures }) => pictures.length > 0)
  for (const file of files) {
    const id = await storePicture(file)
    if (host.view?.game?.sitting !== sitting) return undefined
    if (!id.ok) {
      problems.push(id.message)
      continue
    }
    const place = isPortrait ? { after: null } : {}
    const secret = !page.about.secret
    const added = await host.play({
      type: 'establish',
      ...about(page.about),
      text: '',
      pictures: [id.value],
      secret,
      ...place,
    })
    if (added) newest = id.value
    else problems.push(useMessages().problem)
    isPortrait &&= !added
  }
  if (problems.length > 0) useMessages().refuse(problems.join(' '))
  return newest
}

/** Who established it, and when. `source` is the headline of the entry that it was taken from. */
export function creditOf(fact: ToldFact, source?: string): string {
  const { secret, credit, when, time, zone, revealed } = fact
  const out = revealed !== null && `revealed in session ${revealed}`
  return [
    secret && 'Secret',
    credit,
    `${when}, ${day(time, zone)}`,
    out,
    source && `from: ${source}`,
  ]
    .filter(Boolean)
    .join(' · ')
}
