/**
 * On a page, `[[Mimic|a chest]]` and `%% comments %%` keep words from the table. In a name or in plain
 * text they do not, so the GM's screen must not send them there out of habit.
 */
import type { Command } from '../../shared/commands'
import { checkCommand } from '../../shared/commands/check'
import { mainOf, type Entry } from '../../shared/log'
import { refuse, type Refusal } from '../../shared/result'
import { oneLine, shortened } from '../../shared/text/prose'
import { listOf } from '../../shared/text/words'
import type { CampaignQueries } from '../audience'
import { splitSecrets } from '../world/markdown/gm-only'

const HIDING = /\[\[[^[\]|]+\|[^[\]]*\]\]|%%[^]+?%%/g
const MOST_QUOTED = 3

/** The id of the entry that a command shows to the table. */
function entryShownBy(command: Command): string | undefined {
  const shows =
    command.type === 'reveal' || (command.type === 'flagEntry' && command.gmOnly === false)
  return shows ? command.entry : undefined
}

function isOwnNote(entry: Entry | null): entry is Entry {
  return entry?.kind === 'note' && entry.gmOnly && !entry.to?.length
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return typeof value === 'object' && value ? Object.entries(value).flat().flatMap(stringsIn) : []
}

/** The part of one command in a step that players may read as it is typed, now or once it is shown. */
function plainPartOf(command: Command, step: Command[], gm: CampaignQueries): unknown {
  const shown = entryShownBy(command)
  if (shown) {
    const entry = gm.log.entry(shown)
    const isReworded = step.some((each) => each.type === 'editEntry' && each.entry === shown)
    return isOwnNote(entry) && !isReworded ? mainOf(entry) : null
  }
  switch (command.type) {
    case 'writePage':
      return command.name
    case 'note':
      return command.gmOnly ? null : command
    case 'editEntry': {
      const isShown = step.map(entryShownBy).includes(command.entry)
      return isOwnNote(gm.log.entry(command.entry)) && !isShown ? null : command
    }
    case 'establish':
    case 'editFact':
      return { ...command, text: command.markdown ? '' : splitSecrets(command.text ?? '').open }
    default:
      return command
  }
}

export function hidingMarkupRefusal(commands: unknown[], gm: CampaignQueries): Refusal | null {
  const step = commands
    .map((each) => checkCommand(each))
    .flatMap((each) => (each.ok ? [each.value] : []))
  const words = stringsIn(step.map((command) => plainPartOf(command, step, gm)))
  const found = new Set(words.flatMap((each) => each.match(HIDING) ?? []))
  if (found.size === 0) return null
  const quoted = [...found].slice(0, MOST_QUOTED).map((each) => `“${shortened(oneLine(each), 40)}”`)
  return refuse(
    'secret',
    `Take out ${listOf(quoted)} first. Such markup hides words only in a page’s text, so here the table would get all of it.`,
  )
}
