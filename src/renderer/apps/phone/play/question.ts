/** Finds the question that this player must answer now, and scrolls it into view. */
import { computed, nextTick, ref, watch } from 'vue'
import { connection } from '../connection/connection'
import { interruptForQuestion, place } from '../shell/navigation'
import { scrollIntoView, focusedField, scroller } from '../shell/scrolling'
import { options, player, seat } from '../common/seat'
import { ownDiceIn } from './answers/tapped-faces'

const IGNORE_TAPS_MS = 300

interface Question {
  /** Changes whenever the question is asked again. */
  key: string
  /** The text of the bar that leads to the question. */
  label: string
  /** A CSS selector for the text that the player must read before answering. */
  about?: string
}

/** The player may answer the open Invite, and has no hand up with an answer yet. */
export const mayAnswer = computed(
  () =>
    options.value.hands.includes('answer') &&
    !seat.value?.hands.some(({ command, lapsed }) => command.type === 'answer' && !lapsed),
)

/** Nobody's answer has been taken yet, and the player may give one. */
export const isInvited = computed(() => {
  const tool = connection.view?.game?.tool
  return tool?.kind === 'invite' && !tool.answer && mayAnswer.value
})

export const question = computed((): Question | null => {
  const { tool, challenge } = connection.view?.game ?? {}
  const { vote, judge, rows, throws, narrations } = options.value
  if (vote && tool?.kind === 'proposal') {
    const hasVoted = tool.votes.some((each) => each.player === player.value)
    if (!hasVoted || tool.askedAgain.includes(player.value))
      return { key: `vote ${tool.id} ${tool.text}`, label: 'Your turn to vote', about: '.moment' }
  }
  if (judge)
    return { key: `judge ${tool?.id}`, label: 'Your turn to answer', about: '.said:last-of-type' }
  const thrown = throws.find((each) => ownDiceIn(each).some(({ face }) => !face))
  if (thrown)
    return {
      key: `throw ${thrown.activity} ${thrown.assisting} ${thrown.dice.length}`,
      label: 'Your turn to throw',
    }
  if (rows[0]) return { key: `row ${challenge?.id} ${rows[0]}`, label: 'Your turn to roll' }
  const narration = narrations.find(({ text, logged }) => !text && !logged)
  if (narration) return { key: `tell ${narration.activity}`, label: 'Your turn to narrate' }
  if (tool?.kind === 'invite' && isInvited.value)
    return {
      key: `answer ${tool.id} ${tool.text}`,
      label: 'A question for the table',
      about: '.moment',
    }
  return null
})

/** The question arrived while the player was typing, so it was not scrolled into view. */
export const isQuestionDeferred = ref(false)

function find(selector: string): Element | undefined {
  return scroller.value?.querySelector(selector) ?? undefined
}

export async function showQuestion(): Promise<void> {
  isQuestionDeferred.value = false
  await interruptForQuestion()
  await nextTick()
  // A form that was left open on Play has just taken the focus, and scrolls in the next frame.
  await new Promise(requestAnimationFrame)
  const answerForm = find('[data-asked]')
  if (!answerForm) return
  if (!answerForm.contains(focusedField())) focusedField()?.blur()
  const words = question.value?.about && find(question.value.about)
  if (words) scrollIntoView(words, find('.moment'))
  else scrollIntoView(answerForm)
}

export function followQuestions(): void {
  // A player who was watching one activity sees the next from its top.
  watch(
    () => connection.view?.game?.openTitles.join(),
    () => {
      const isWatching = (find('.moment')?.getBoundingClientRect().bottom ?? 0) > 0
      if (isWatching && !focusedField() && !place.value.form) scroller.value?.scrollTo(0, 0)
    },
  )
  watch(
    () => question.value?.key,
    (key) => {
      const field = focusedField()
      // A player who is already typing the answer needs no bar.
      isQuestionDeferred.value = Boolean(key && field && !find('[data-asked]')?.contains(field))
      if (!key || field) return
      // A tap that was meant for the old screen must not answer the question.
      scroller.value?.animate({ pointerEvents: ['none', 'none'] }, IGNORE_TAPS_MS)
      void showQuestion()
    },
    { immediate: true, flush: 'post' },
  )
}
