/** The questions that lead up to a command: who, with what, what for. Nothing is saved until then. */
import { defineStore } from 'pinia'
import { shallowRef, type VNode } from 'vue'
import { useMessages } from './messages'

class Dropped extends Error {}

interface Question {
  id: number
  draw: () => VNode
  drop: () => void
}

export const useAsking = defineStore('asking', () => {
  const messages = useMessages()
  const question = shallowRef<Question | null>(null)
  let lastId = 0
  let flows = 0
  /** What has been written in a question. Only the GM's own cancel discards it. */
  let draft: { of: Question | null; words: boolean; discard: () => void } | null = null

  /** If the GM cancels, this throws, and `start` ends the flow quietly. */
  function ask<T>(draw: (answer: (value: T) => void) => VNode): Promise<T> {
    return new Promise((resolve, reject) => {
      question.value = {
        id: ++lastId,
        draw: () => draw(resolve),
        drop: () => reject(new Dropped()),
      }
    })
  }

  function cancel(): void {
    question.value?.drop()
    question.value = null
    messages.clear()
  }

  function atStake(words: boolean, discard: () => void): void {
    draft = { of: question.value, words, discard }
  }

  /** The GM's own cancel. An undo could not bring the words back, so they take two. */
  function backOut(): void {
    const mine = draft?.of === question.value ? draft : null
    if (mine?.words) {
      mine.words = false
      return messages.refuse('That would drop what you have written. Do it again if you mean to.')
    }
    mine?.discard()
    cancel()
  }

  /** An answered question stays up until the next, so that the old prompt never flashes by. */
  async function start(flow: () => Promise<unknown>): Promise<void> {
    cancel()
    const mine = ++flows
    try {
      await flow()
    } catch (error) {
      if (!(error instanceof Dropped)) throw error
    } finally {
      if (flows === mine) question.value = null
    }
  }

  return { question, ask, cancel, atStake, backOut, start }
})
