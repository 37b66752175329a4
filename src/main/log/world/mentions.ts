/** The entries whose texts name something. */
import { mayName, type Named } from '../../../shared/links'
import type { LogPage } from '../../../shared/log'
import type { Work } from '../../../shared/work'
import { isStruck } from '../../engine/context'
import { newest, type Played } from '../paging'

/** For the GM. An element's own entries are its history, and are left out. */
export function mentionsOf(game: Played, named: Named, limit: number): Work<LogPage> {
  const { story } = game
  const finder = story.elements.finder(game.state, true)
  const may = mayName(named)
  return newest(game, story.span(), limit, (record) => {
    if (!may(story.index.wordsOf(record, game.state)) || isStruck(record)) return false
    const entry = story.tell(record, game.state)
    if (named.is === 'element' && entry.element === named.id) return false
    const texts = [entry, ...entry.parts].flatMap((passage) => passage.texts)
    return texts.some(({ text }) => finder.mentions(text, named))
  })
}
