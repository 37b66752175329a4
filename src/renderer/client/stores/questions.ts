/** The questions that lead up to a command, such as who rolls. No step is taken until the last. */
import { defineStore } from 'pinia'
import { shallowRef, type VNode } from 'vue'
import { useMessages } from './messages'

class Cancelled extends Error {}

interface Question {
  id: number
  draw: () => VNode
  drop: () => void
}

export const useQuestions = defineStore('questions', () => {
  const messages = useMessages()
  const question = shallowRef<Question | null>(null)
  let lastId = 0
  let flows = 0
  /** The current question's draft. It is discarded only when the GM cancels the question. */
  let draft: { of: Question | null; words: boolean; discard: () => void } | null = null

  /** If the question is cancelled, this rejects, and `start` ends the flow without an error. */
  function ask<T>(draw: (answer: (value: T) => void) => VNode): Promise<T> {
    return new Promise((resolve, reject) => {
      question.value = {
        id: ++lastId,
        draw: () => draw(resolve),
        drop: () => reject(new Cancelled()),
      }
    })
  }

  function cancel(): void {
    question.value?.drop()
    question.value = null
    messages.clear()
  }

  /** Registers the current question's draft. `words` says whether it holds any text. */
  function registerDraft(words: boolean, discard: () => void): void {
    draft = { of: question.value, words, discard }
  }

  /** Cancels for the GM. If there is typed text, it takes two tries, as undo cannot restore it. */
  function cancelByUser(): void {
    const mine = draft?.of === question.value ? draft : null
    if (mine?.words) {
      mine.words = false
      return messages.refuse('That would drop what you have written. Do it again if you mean to.')
    }
    mine?.discard()
    cancel()
  }

  /**
   * Runs a flow. An answered question stays until the next appears, so the screen does not flicker.
   */
  async function start(flow: () => Promise<unknown>): Promise<void> {
    cancel()
    const mine = ++flows
    try {
      await flow()
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error
    } finally {
      if (flows === mine) question.value = null
    }
  }

  return { question, ask, cancel, registerDraft, cancelByUser, start }
})
