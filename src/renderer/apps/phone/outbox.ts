/** What the player has sent, kept until the host has answered. The host counts each request id once. */
import { computed, ref, watch } from 'vue'
import type { Command } from '../../../shared/commands'
import type { Result } from '../../../shared/result'
import type { View } from '../../../shared/view'
import { dropDraft } from './drafts'
import { link, request, take } from './link'
import { seat } from './seat'
import { kept, randomId } from './storage'

interface Message {
  device: string
  name: 'play' | 'raiseHand' | 'lowerHand'
  payload: {
    commands?: Command[]
    command?: Command
    id?: string
    seen?: string
    prompt?: string
    request?: string
  }
  /** What the table was asked when it was written. */
  asked: string
  /** The draft to drop once it has been taken. */
  draft?: string
}

const outbox = kept('outbox', { messages: [] as Message[] })
export const pending = computed(() =>
  outbox.messages.filter(({ device }) => device === seat.value?.device),
)
/** Why the last one was refused. */
export const problem = ref('')
let isSending = false

/** Equal for as long as this command means the same. */
function askedOf(command?: Command): string {
  const { tool, challenge, rolls = [] } = link.view?.game ?? {}
  const { target, character } = (command ?? {}) as { target?: string; character?: string }
  const roll = rolls.find((each) => each.character === (target ?? character))
  const said = tool && 'answer' in tool && [tool.answer, tool.suggestion]
  const idea = tool &&
    'text' in tool && [tool.player, tool.text, tool.name, tool.replace, tool.dice.length]
  return JSON.stringify([tool?.id, idea, said, challenge?.id, roll?.id, roll?.waiting === null])
}

/** A restart makes every prompt stale. If the table is still asked the same, the message still holds. */
function renewed({ payload, asked }: Message, result: Result<unknown>): boolean {
  const prompt = link.view?.game?.promptId
  const isStale = !result.ok && result.code === 'stale-prompt' && payload.prompt !== prompt
  if (!isStale || askedOf(payload.commands?.[0]) !== asked) return false
  Object.assign(payload, { prompt, request: randomId() })
  return true
}

async function flush(): Promise<void> {
  if (isSending) return
  isSending = true
  for (let [next] = pending.value; next && link.touch === 'in'; [next] = pending.value) {
    const sent = JSON.stringify(next.payload)
    const result = await request(next.name, next.payload)
    if (!result.ok && (result.code === 'lost' || result.code === 'too-fast')) break
    if (renewed(next, result)) continue
    outbox.messages = outbox.messages.filter(({ payload }) => JSON.stringify(payload) !== sent)
    problem.value = result.ok ? '' : result.message
    if (!result.ok) continue
    take(result.value as View)
    if (next.draft !== undefined) dropDraft(next.draft)
  }
  isSending = false
}

watch(() => [link.view, link.touch], flush)

function send(name: Message['name'], payload: Message['payload'], draft?: string): void {
  // A second tap on the same button is no second request.
  const gist = (each: Message['payload']): string =>
    JSON.stringify({ ...each, request: 0, prompt: 0 })
  const last = pending.value.at(-1)
  if (!seat.value || (last && gist(last.payload) === gist(payload))) return
  problem.value = ''
  const asked = askedOf(payload.commands?.[0])
  outbox.messages.push({ device: seat.value.device, name, payload, draft, asked })
  void flush()
}

export function play(command: Command, draft?: string): void {
  const prompt = link.view?.game?.promptId
  send('play', { commands: [command], prompt, request: randomId() }, draft)
}

export function raise(command: Command, draft: string, id?: string, seen?: string): void {
  send('raiseHand', { command, id, seen, request: randomId() }, draft)
}

export function lower(id: string): void {
  send('lowerHand', { id })
}

export function isSent(draft: string): boolean {
  return pending.value.some((message) => message.draft === draft)
}
