/** Flows that ask for text: a note, or the description of the open activity. */
import type { Entry } from '../../../../shared/log'
import { PROCEDURE_NAMES } from '../../../../shared/procedures'
import { useQuestions } from '../../../client/stores/questions'
import { draftText, setDraftText, useDrafts } from '../../../client/stores/drafts'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { useTable } from '../../../client/stores/table'
import { write } from '../../questions/questions'
import { rollLeftoverKey } from '../../procedures/roll/hiding'
import { editEntry } from '../../log/edit-entry'
import { privateNote } from '../../phones/private/flows'
import { mayChoosePlayers } from '../../phones/private/recipients'
import { reassign } from './reassign'

const NOTE_KINDS = { note: 'Note', scene: 'Scene heading' }

/** With `after`, the note is a missed moment, and is placed just after that entry. */
export async function note(after?: Entry): Promise<void> {
  const hint = 'The table sees this. ↑ puts it on your pad instead.'
  const kinds: Record<string, string> = {
    ...NOTE_KINDS,
    ...(!after && mayChoosePlayers() && { player: 'For one player' }),
  }
  let forAPlayer: string | undefined
  await write(
    after
      ? { over: 'A missed moment', title: 'What happened after this?', quote: after.headline }
      : { over: 'The log', title: 'What should the log say?', hint },
    (text, kind) => {
      if (kind === 'player') forAPlayer = text
      if (kind === 'player' || !text) return true
      if (kind === 'scene') return useHost().play({ type: 'scene', text, after: after?.id })
      // A draft that 0.3 left may be of another kind, which was for the GM only.
      return useHost().play({ type: 'note', text, gmOnly: kind !== 'note', after: after?.id })
    },
    {
      draft: 'note',
      kinds,
      kind: 'note',
      hints: { player: 'Only the player whom you pick next gets this, by phone.' },
      keepsDraft: true,
      onAboveFirst: moveToPad,
      placeholder: 'A line worth keeping, or a new scene',
    },
  )
  if (forAPlayer === undefined || (await privateNote(forAPlayer))) useDrafts().set('note', null)
}

/** The words go after whatever the pad's draft already holds. */
function moveToPad(words: string): void {
  if (words) setDraftText('pad', `${draftText('pad')}\n${words}`.trim())
  void useQuestions().start(jot)
}

export function jot(): Promise<void> {
  return write(
    { over: 'The GM’s pad', title: 'What should stay at hand?', hint: 'Only you see it.' },
    (text) => !text || useHost().play({ type: 'note', text, gmOnly: true }),
    { draft: 'pad', placeholder: 'A plan, a name, a loose end' },
  )
}

export async function describe(): Promise<void> {
  const host = useHost()
  const { game, roll, rollOf, characterName } = useTable()
  const { tool, challenge } = game
  const latest = game.secret ?? game.latest
  if (tool && 'text' in tool) {
    const heading = { over: PROCEDURE_NAMES[tool.kind], title: 'What is it about?' }
    await write(heading, (text) => host.play({ type: 'describe', text }), {
      draft: `${tool.id}:text`,
      said: () => tool.text,
      open: { flow: 'describe', activity: tool.id },
    })
  } else if (tool) {
    useMessages().refuse(`A ${PROCEDURE_NAMES[tool.kind]} is narrated once its dice are in.`)
  } else if (challenge && (!challenge.text || !roll)) {
    const heading = { over: 'Group Challenge', title: 'What are they attempting?' }
    await write(heading, (text) => host.play({ type: 'changeChallenge', text }), {
      draft: `${challenge.id}:text`,
      said: () => challenge.text,
      leftovers: ['challenge'],
      open: { flow: 'describe', activity: challenge.id },
    })
  } else if (roll) {
    const { character } = roll
    const again = (): Promise<void> => reassign().then(describe)
    const heading = {
      over: 'The roll',
      hidden: roll.hidden,
      title: `What is ${characterName(character)} doing?`,
      again: challenge ? undefined : again,
    }
    await write(heading, (text) => host.play({ type: 'describe', character, text }), {
      draft: `${roll.id}:text`,
      said: () => rollOf(character)?.text,
      leftovers: [rollLeftoverKey(roll)],
      open: { flow: 'describe', activity: roll.id },
    })
  } else if (latest) {
    editEntry(latest)
  }
}
