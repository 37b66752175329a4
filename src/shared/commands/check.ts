/** Validates input from outside. A refusal names the field and the cause. */
import type { z } from 'zod'
import { commandSchema, type Command } from '.'
import { LIMITS } from '../game'
import { ok, refuse, type Refusal, type Result } from '../result'

const TYPE_NAMES: Record<string, string> = {
  int: 'a whole number',
  number: 'a whole number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
}

/** The only numbers that need not be whole. */
const FRACTIONS = new Set<unknown>(['x', 'y', 'width', 'height'])

function bound(limit: number | bigint, origin: string): string {
  if (origin === 'string') return `${limit} characters`
  return origin === 'array' ? `${limit} items` : `${limit}`
}

function complaint(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'is missing'
      if (issue.expected === 'number' && FRACTIONS.has(issue.path.at(-1))) return 'must be a number'
      return `must be ${TYPE_NAMES[issue.expected] ?? 'an object'}`
    case 'too_big':
      return `must be ${bound(issue.maximum, issue.origin)} at most`
    case 'too_small':
      if (issue.origin === 'string') return 'cannot be empty'
      return `must be ${bound(issue.minimum, issue.origin)} at least`
    case 'invalid_value':
      return `must be one of ${issue.values.map(String).join(', ')}`
    case 'invalid_key':
      return `has a name that ${issue.issues.map(complaint).join(' and ')}`
    default:
      return 'is not valid'
  }
}

/** Who sent the input. A script's author wants the field's name, which a GM has never seen. */
export type Sender = 'script' | 'gm'

const IN_GM_WORDS: Record<string, string> = {
  name: 'A name',
  attribute: 'An attribute’s name',
  attributes: 'A rating',
  skill: 'A skill’s name',
  skills: 'A skill’s name',
  dice: 'The number of dice',
  pressure: 'The number of Pressure dice',
  delta: 'The change',
  outside: 'The other game’s number',
  text: 'The text',
  question: 'The question',
  counter: 'The counter-proposal',
}

function inGmWords(issue: z.core.$ZodIssue): string | null {
  const [field] = issue.path
  if (issue.code === 'invalid_key') {
    return `An attribute’s name ${issue.issues.map(complaint).join(' and ')}.`
  }
  if (field === 'skills' && issue.path.length === 1) return `The skills ${complaint(issue)}.`
  const subject = Object.hasOwn(IN_GM_WORDS, field ?? '') && IN_GM_WORDS[String(field)]
  return subject ? `${subject} ${complaint(issue)}.` : null
}

function refusalFor(issues: z.core.$ZodIssue[], what: string, sender: Sender): Refusal {
  // A misspelt field also shows up as a missing one, and the misspelling is the cause.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]
  if (issue?.code === 'unrecognized_keys') {
    const field = [...issue.path, issue.keys[0]].map(String).join('.')
    return refuse('unknown-field', `“${what}” has no field “${field.slice(0, 100)}”.`)
  }
  const plain = sender === 'gm' && issue && inGmWords(issue)
  if (plain) return refuse('bad-field', plain)
  const field = issue?.path.map(String).join('.').slice(0, 200)
  const subject = field ? `In “${what}”, “${field}”` : `“${what}”`
  return refuse('bad-field', `${subject} ${issue ? complaint(issue) : 'is not valid'}.`)
}

/** Input with more values than fit in the largest command is refused before zod walks it. */
const MOST_VALUES = LIMITS.commandBytes / 2

function hasTooManyValues(input: unknown): boolean {
  const waiting = [input]
  for (let seen = 1; waiting.length > 0;) {
    const next = waiting.pop()
    if (typeof next !== 'object' || next === null) continue
    const values: unknown[] = Array.isArray(next) ? next : Object.values(next)
    seen += values.length
    if (seen > MOST_VALUES) return true
    for (const value of values) waiting.push(value)
  }
  return false
}

export function check<T>(
  schema: z.ZodType<T>,
  input: unknown,
  what: string,
  sender: Sender = 'script',
): Result<T> {
  if (hasTooManyValues(input))
    return refuse(
      'too-large',
      `“${what}” is too large: a command is ${LIMITS.commandBytes / 1024} KiB at most.`,
    )
  const parsed = schema.safeParse(input)
  if (parsed.success) return ok(parsed.data)
  // Any option doubles the cost of parsing, so `reportInput` is used only after a failure.
  const { error = parsed.error } = schema.safeParse(input, { reportInput: true })
  return refusalFor(error.issues, what, sender)
}

const COMMAND_TYPES = new Set<unknown>(commandSchema.options.map(({ shape }) => shape.type.value))

/** Refuses the attributes that zod would drop silently: `__proto__`, and twins once trimmed. */
function lostAttribute(input: object, command: Command): Refusal | null {
  if (!('attributes' in input && 'attributes' in command) || !command.attributes) return null
  const names = Object.keys(input.attributes as object).map((name) => name.trim())
  const twice = names.find((name, at) => names.indexOf(name) < at)
  if (twice) return refuse('listed-twice', `“${twice}” is in “attributes” twice.`)
  if (!names.includes('__proto__')) return null
  return refuse('bad-field', '“attributes” cannot hold the name “__proto__”.')
}

function overLimit(input: object, { type }: Command): Refusal | null {
  // `writePage` has a larger limit, which its schema checks.
  if (type === 'writePage') return null
  const json = JSON.stringify(input)
  // No UTF-16 unit takes more than three bytes, so few commands need encoding to be measured.
  if (3 * json.length <= LIMITS.commandBytes) return null
  if (new TextEncoder().encode(json).length <= LIMITS.commandBytes) return null
  return refuse('too-large', `A command is ${LIMITS.commandBytes / 1024} KiB at most.`)
}

export function checkCommand(input: unknown, sender?: Sender): Result<Command> {
  if (typeof input !== 'object' || input === null || !('type' in input)) {
    return refuse('not-a-command', 'A command is a JSON object with a “type”.')
  }
  const type = typeof input.type === 'string' ? input.type : null
  if (type === null) return refuse('not-a-command', 'A command’s “type” must be text.')
  if (!COMMAND_TYPES.has(type)) {
    return refuse('unknown-command', `There is no command “${type.slice(0, 100)}”.`)
  }
  const command = check(commandSchema, input, type, sender)
  return command.ok
    ? (overLimit(input, command.value) ?? lostAttribute(input, command.value) ?? command)
    : command
}
