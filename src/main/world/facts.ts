/** Facts, and what one entry of the log says about its element. */
import { carriedEntry, isStruck } from '../engine/context'
import { given } from '../engine/pages'
import { settledTool } from '../engine/procedures'
import { hasSubject } from '../engine/procedures/subject'
import type {
  CarriedFact,
  Content,
  FactIndex,
  GameEvent,
  PastEntry,
  State,
  Subject,
  Tool,
} from '../engine/types'
import { plainWords, treeOf, type Draft } from './markdown/tree'
import { factRules } from './procedures'

export class Fact implements FactIndex {
  /** That of the entry that established it. */
  readonly id: string
  readonly content: Content
  readonly played: boolean

  /** A `secret` one stays so even if its element is revealed. */
  constructor(
    readonly entry: PastEntry,
    public secret: boolean,
  ) {
    this.id = entry.id
    this.content = contentOf(entry)
    this.played = isPlayed(entry)
  }

  /** In plain words. Empty if nobody has written it down. */
  get text(): string {
    return this.content.markdown ? this.parsed.words : this.content.text
  }

  get parsed(): Parsed {
    return parsedFor(this.entry, this.content)
  }
}

interface Parsed {
  source: string
  tree: Draft[]
  words: string
}

const parses = new WeakMap<GameEvent, Parsed>()

/** Markdown is parsed once, when it is first needed. */
function parsedFor({ event }: PastEntry, { text: source }: Content): Parsed {
  const known = parses.get(event)
  if (known?.source === source) return known
  const tree = treeOf(source)
  const parsed = { source, tree, words: plainWords(tree) }
  parses.set(event, parsed)
  return parsed
}

export function subjectIn(entry: PastEntry): Extract<Tool, Subject> | null {
  const tool = settledTool(entry)
  return hasSubject(tool) ? tool : null
}

/** The id as the entry has it. That element may since have been merged into another. */
export function elementOf(entry: PastEntry): string | null {
  const { event } = entry
  return ('element' in event ? event.element : subjectIn(entry)?.element) ?? null
}

export function carriedFact({ event }: PastEntry): CarriedFact | undefined {
  return event.type === 'entryCarried' ? event.fact : undefined
}

/** The character whose page it makes or keeps its element. */
export function characterOf(entry: PastEntry): string | undefined {
  const { event } = entry
  const isOwn = event.type === 'elementEdited' || event.type === 'pageCarried'
  return (isOwn ? event : subjectIn(entry))?.character ?? undefined
}

/** A player has had a hand in it. */
export function isPlayed(entry: PastEntry): boolean {
  return carriedFact(entry)?.played ?? subjectIn(entry) !== null
}

export function isFact(entry: PastEntry): boolean {
  const { event } = entry
  if (event.type === 'elementEdited') return event.text !== undefined
  return event.type === 'factEstablished' || Boolean(carriedFact(entry) ?? subjectIn(entry))
}

/** Whether it words its element afresh, and does not just add to it. */
export function rewords(entry: PastEntry): boolean {
  const { event } = entry
  if (event.type === 'elementEdited') return event.text !== undefined
  if (event.type === 'factEstablished') return event.isNew
  const tool = subjectIn(entry)
  return tool !== null && (tool.isNew || factRules(tool).replaces(entry, tool))
}

/** Whether the fact's words are its entry's own `text`, so that an edit to one is an edit to both. */
function isOwnText({ event }: PastEntry): boolean {
  if (event.type === 'entryCarried') return (event.told?.kind ?? 'fact') === 'fact'
  return event.type === 'elementEdited' || event.type === 'factEstablished'
}

function firstContent(entry: PastEntry): Content {
  const { event } = entry
  const own = event.type === 'factEstablished' ? event : carriedFact(entry)
  if (own?.markdown ?? own?.pictures) {
    const { text, markdown, links, pictures } = own
    return given({ text, markdown, links, pictures })
  }
  const tool = subjectIn(entry)
  if (tool) return { text: factRules(tool).wording(entry, tool) }
  const text =
    own?.text ?? (event.type === 'elementEdited' ? event.text : carriedEntry(entry)?.fact)
  return { text: text?.trim() ?? '' }
}

/** All that it says today. */
export function contentOf(entry: PastEntry): Content {
  if (!entry.overlays) return firstContent(entry)
  const field = isOwnText(entry) ? 'text' : entry.event.type === 'entryCarried' && 'wording'
  let content = firstContent(entry)
  for (const each of entry.overlays) {
    if (each.type === 'factEdited') content = each.content ?? content
    if (each.type === 'entryEdited' && each.field === field && isFact(entry)) {
      content = { ...content, text: each.text.trim() }
    }
  }
  return content
}

/** In plain words, whether or not it has been struck. */
export function wordsIn(entry: PastEntry): string {
  const content = contentOf(entry)
  return content.markdown ? parsedFor(entry, content).words : content.text
}

/** What it says of its element, in plain words. */
export function wordingOf(entry: PastEntry): string {
  return isStruck(entry) ? '' : wordsIn(entry)
}

/** Tells the note that it was imported from, if it was. */
export function sourceOf(entry: PastEntry): string | undefined {
  const { event } = entry
  return event.type === 'factEstablished' ? event.imported : carriedFact(entry)?.imported
}

/** The id of the entry that the GM took it from, if they did. */
export function takenFrom(entry: PastEntry): string | undefined {
  const { event } = entry
  return event.type === 'factEstablished' ? event.from : carriedFact(entry)?.from
}

/** "Proposed by Ana" */
export function creditFor(entry: PastEntry, today: State): string {
  const { event } = entry
  if (event.type === 'factEstablished') {
    return event.imported === undefined ? 'Established by the GM' : 'From the GM’s notes'
  }
  if (event.type === 'elementEdited') {
    return event.carried ? 'From an earlier volume' : 'Reworded by the GM'
  }
  const tool = subjectIn(entry)
  return tool ? factRules(tool).credit(entry, tool, today) : (carriedFact(entry)?.credit ?? '')
}
