/**
 * On a page, `[[Mimic|a chest]]` and `%% comments %%` keep words from the table. In plain text they
 * do not, so the GM's screen must not send them there out of habit.
 */
import type { Command } from '../../shared/commands'
import { checkCommand } from '../../shared/commands/check'
import { mainOf, type Entry } from '../../shared/log'
import { refuse, type Refusal } from '../../shared/result'
import { oneLine, shortened } from '../../shared/text/prose'
import type { CampaignQueries } from '../audience'
import { splitSecrets } from '../world/markdown/gm-only'

const HIDING = /\[\[[^[\]|]+\|[^[\]]*\]\]|%%[^]+?%%/

/** The id of the entry that a command shows to the table. */
function entryShownBy(command: Command): string | undefined {
  const shows =
    command.type === 'reveal' || (command.type === 'flagEntry' && command.gmOnly === false)
  return shows ? command.entry : undefined
}

function isOwnNote(entry: Entry | null): entry is Entry {
  return entry?.kind === 'note' && entry.gmOnly && !entry.to?.length
}

/** The words of one command in a step that players would read as they are typed. */
function wordsAsTyped(
  command: Command,
  step: Command[],
  gm: CampaignQueries,
): (string | undefined)[] {
  const shown = entryShownBy(command)
  if (shown) {
    const entry = gm.log.entry(shown)
    const isReworded = step.some((each) => each.type === 'editEntry' && each.entry === shown)
    return isOwnNote(entry) && !isReworded ? [mainOf(entry)] : []
  }
  switch (command.type) {
    case 'writePage':
      return []
    case 'note':
      return command.gmOnly ? [] : [command.text]
    case 'editEntry': {
      const isShown = step.map(entryShownBy).includes(command.entry)
      return isOwnNote(gm.log.entry(command.entry)) && !isShown ? [] : [command.text]
    }
    case 'establish':
    case 'editFact':
      return command.markdown ? [] : [splitSecrets(command.text ?? '').open]
    case 'endSession':
      return [command.title, command.summary]
    default:
      return 'text' in command ? [command.text] : []
  }
}

export function hidingMarkupRefusal(commands: unknown[], gm: CampaignQueries): Refusal | null {
  const step = commands
    .map((each) => checkCommand(each))
    .flatMap((each) => (each.ok ? [each.value] : []))
  const [markup] = step
    .flatMap((command) => wordsAsTyped(command, step, gm))
    .flatMap((words) => words?.match(HIDING) ?? [])
  if (!markup) return null
  return refuse(
    'secret',
    `The table would read all of “${shortened(oneLine(markup), 60)}”. That markup hides words only on a page, so take it out first.`,
  )
}
