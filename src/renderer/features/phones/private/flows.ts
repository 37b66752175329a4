/** A note for one player, and the answer to a whisper. */
import type { Entry } from '../../../../shared/log'
import type { WhisperView } from '../../../../shared/phones/mine'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { useTable } from '../../../client/stores/table'
import { keyed } from '../../../ui/fields/choice'
import { agree, choose, write } from '../../questions/questions'
import { namesOf, phoneTrouble, recipients } from './recipients'

function hintFor(player: string): string {
  return `Only ${useTable().playerName(player)} gets this, by phone.`
}

/** Any `words` are sent as soon as the player is picked. Returns false if they were refused. */
export async function privateNote(words = ''): Promise<boolean> {
  const over = 'A note for one player'
  const player = await choose(
    { over, title: 'Who is it for?', quote: words },
    keyed(recipients().map(({ id, label }) => ({ value: id, label, detail: phoneTrouble(id) }))),
  )
  if (words) return useHost().play({ type: 'note', text: words, to: [player] })
  await write(
    { over, title: `What do you tell ${useTable().playerName(player)}?`, hint: hintFor(player) },
    (text) => !text || useHost().play({ type: 'note', text, to: [player] }),
    { draft: 'privateNote', placeholder: 'What only they notice, remember or are handed' },
  )
  return true
}

export async function showNote({ id, texts }: Entry): Promise<void> {
  const title = 'Show this note to everyone?'
  const hint = 'It goes onto the display and every phone.'
  await agree({ over: 'Showing', title, quote: texts[0]?.text, hint, hidden: true }, 'Show')
  await useHost().play({ type: 'reveal', entry: id })
}

export async function hideNote({ id, to = [] }: Entry): Promise<void> {
  if (await useHost().play({ type: 'flagEntry', entry: id, gmOnly: true }))
    useMessages().notify(`That note is taken back from ${namesOf(to)}, and is on your pad.`)
}

export function answerWhisper({ entry, player, text: quote }: WhisperView): Promise<void> {
  const over = `${useTable().playerName(player)} whispers`
  return write(
    { over, title: 'What is your answer?', quote, hint: hintFor(player) },
    (text) =>
      !text ||
      useHost().play(
        { type: 'flagEntry', entry, pinned: false },
        { type: 'note', text, to: [player], answers: entry },
      ),
    { draft: `whisper:${entry}`, placeholder: 'Your answer' },
  )
}
