/** Turns what is typed at a roll into commands, a face at a time, so that each shows at once. */
import { computed, ref, watch, type Ref } from 'vue'
import type { Command } from '../../../../shared/commands'
import type { ShownDie } from '../../../../shared/dice'
import type { DiceCount } from '../../../../shared/game'
import {
  isSeparator,
  readTypedFaces,
  unfinishedPart,
  type Faces,
} from '../../../../shared/dice/typed-faces'
import type { ThrowView } from '../../../../shared/procedures/activity'
import { useHost } from '../../../client/stores/host'
import { nextIn } from '../../../ui/next-in'

const NONE: DiceCount = { d8: 0, d6: 0 }
/** An error in a quick run of faces must stay visible through the rest of the run. */
const MIN_ERROR_MS = 1500

/** The keys that a GM presses to correct the faces just typed. */
export const CORRECTION_KEYS = ['Backspace', 'ArrowLeft']

export interface FaceTyping {
  /** A label that still waits for its face, such as `p`. */
  label: Readonly<Ref<string>>
  error: Ref<string>
  /** The index of the die that a digit would overtype. */
  picked: Ref<number | null>
  type: (text: string) => Promise<void>
  erase: () => Promise<void>
  step: (by: 1 | -1) => void
}

export function useFaceTyping(
  thrown: () => ThrowView,
  character: () => string | undefined,
): FaceTyping {
  const host = useHost()
  const error = ref('')
  const picked = ref<number | null>(null)
  // All the typed text is parsed again at each key, as a slash or a label affects later keys.
  const draft = ref('')
  const label = computed(() => {
    // A slash turns all later faces into d6s, so it stays visible until they are in.
    const slash = thrown().waiting && draft.value.includes('/') ? '/' : ''
    return slash + unfinishedPart(draft.value)
  })
  let expected = NONE
  let sent = NONE
  let errorAt = 0
  /** The die that the last face typed here went to. */
  let lastFilled: ShownDie | undefined

  const waiting = (): DiceCount => thrown().waiting ?? NONE
  const pickedDie = (): ShownDie | undefined => thrown().dice[picked.value ?? -1]

  function reset(): void {
    draft.value = ''
    expected = waiting()
    sent = NONE
    lastFilled = undefined
  }
  reset()
  // The typed text is reset if the dice change in another way, such as by the tray or an undo.
  watch(waiting, ({ d8, d6 }) => {
    if (d8 !== expected.d8 - sent.d8 || d6 !== expected.d6 - sent.d6) {
      reset()
      if (d8 + d6 === 0) error.value = ''
    }
    if (!pickedDie()?.face) picked.value = null
  })

  function refuse(message: string): void {
    // The typed label is cleared too, or it would spoil every later face.
    reset()
    error.value = message
    errorAt = performance.now()
  }

  async function play(command: Command): Promise<boolean> {
    if (performance.now() - errorAt > MIN_ERROR_MS) error.value = ''
    const played = await host.play(command)
    if (!played) reset()
    return played
  }

  async function overtype({ sides, index }: ShownDie, text: string): Promise<void> {
    const read = readTypedFaces(text, sides === 8 ? { d8: 1, d6: 0 } : { d8: 0, d6: 1 })
    if (!read.ok) return refuse(read.message)
    const [face = 0] = [...read.value.d8, ...read.value.d6]
    errorAt = 0
    picked.value = null
    await play({ type: 'correct', character: character(), sides, index, face })
  }

  async function enter({ d8, d6 }: Faces): Promise<void> {
    const fresh = { d8: d8.slice(sent.d8), d6: d6.slice(sent.d6) }
    if (fresh.d8.length + fresh.d6.length === 0) return
    sent = { d8: d8.length, d6: d6.length }
    lastFilled = thrown().dice.find(
      ({ face, sides }) => !face && (fresh.d8.length > 0 || sides === 6),
    )
    await play({ type: 'faces', character: character(), ...fresh })
  }

  function clear({ sides, index }: ShownDie): Promise<boolean> {
    return play({ type: 'clearFace', character: character(), sides, index })
  }

  async function type(text: string): Promise<void> {
    const die = pickedDie()
    if (die) return isSeparator(text) ? undefined : overtype(die, text)
    const typed = (draft.value + text).normalize('NFKC')
    const read = readTypedFaces(
      typed.slice(0, typed.length - unfinishedPart(typed).length),
      expected,
    )
    if (read.ok || read.code === 'no-faces') {
      draft.value = typed
      if (read.ok) await enter(read.value)
    } else if (expected.d8 + expected.d6 === 0) {
      refuse('Every face is in. Pick a die with ← or → to overtype it.')
    } else {
      // The 2 of "2d8" went in as a face before the rest showed what it was.
      const misread =
        read.code === 'names-dice' && text.length === 1 && /\dd[68]$/i.test(typed) && lastFilled
      refuse(read.message)
      if (misread) await clear(misread)
    }
  }

  async function erase(): Promise<void> {
    if (label.value) return refuse('')
    const die = pickedDie() ?? thrown().dice.findLast(({ face }) => face !== null)
    error.value = ''
    if (die) await clear(die)
  }

  function step(by: 1 | -1): void {
    const filled = thrown().dice.flatMap(({ face }, at) => (face === null ? [] : [at]))
    picked.value = nextIn([null, ...filled], picked.value, by) ?? null
  }

  return { label, error, picked, type, erase, step }
}
