/** Finds the words in a step that players may read as they were typed, now or once they are shown. */
import type { Command } from '../../shared/commands'
import { checkCommand } from '../../shared/commands/check'
import { mainOf, type Entry } from '../../shared/log'
import type { CampaignQueries } from '../audience'
import { splitSecrets } from '../world/markdown/gm-only'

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

/** Commands that are not valid are left out, as the step is refused for those anyway. */
export function plainTextsIn(commands: unknown[], gm: CampaignQueries): string[] {
  const step = commands
    .map((each) => checkCommand(each))
    .flatMap((each) => (each.ok ? [each.value] : []))
  return stringsIn(step.map((command) => plainPartOf(command, step, gm)))
}
