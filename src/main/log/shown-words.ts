/** The words that the table's log, World and open prompts show. A clean copy keeps no others. */
import type { Passage } from '../../shared/log'
import type { Work } from '../../shared/work'
import type { GameEvent, State } from '../engine/types'
import type { Story } from './story'
import { wordingOf } from './world/facts'

/** The fields of events that hold what somebody wrote. */
const TEXTS = new Set(['text', 'counter', 'wording', 'narration', 'title', 'summary', 'who'])

export class ShownWords {
  private readonly texts = new Set<string>()
  /** Headlines and details, which quote reasons and names inside their own sentences. */
  private sentences = ''

  constructor(private readonly story: Story) {}

  *read(state: State): Work {
    const { story, texts } = this
    const lines = new Set<string>()
    const add = (passage: Passage): void => {
      for (const { text } of passage.texts) texts.add(text)
      for (const line of [passage.headline, ...passage.details]) {
        if (!lines.has(line)) this.sentences += `${line}\n`
        lines.add(line)
      }
    }
    for (let [at, end] = story.span(); at < end; at++) {
      const record = story.at(at)
      if (!record || !story.isPublic(record)) continue
      const entry = story.tell(record, state)
      for (const passage of [entry, ...entry.parts]) add(passage)
      yield
    }
    for (const element of story.elements.all(false)) {
      for (const words of [element.name, ...element.aliases]) texts.add(words)
      for (const fact of element.factsFor(false)) texts.add(wordingOf(fact))
      yield
    }
    const { tool, challenge, rolls, assists, threads, setUps } = state
    JSON.stringify([tool, challenge, rolls, assists, threads, setUps], (_, value: unknown) => {
      if (typeof value === 'string') texts.add(value.trim())
      return value
    })
  }

  /** The same event, with any other words emptied. */
  only(event: GameEvent): GameEvent {
    const known = 'element' in event ? this.story.elements.get(event.element ?? '') : undefined
    const names = known?.isKnown ? [known.name, ...known.aliases] : []
    const isAboutPeople = /^(player|character|volume)/.test(event.type)
    const json = JSON.stringify(event, (key, value: unknown) => {
      if (key === 'aliases') return (value as string[]).filter((alias) => names.includes(alias))
      const isWords = TEXTS.has(key) || (key === 'name' && !isAboutPeople)
      return isWords && typeof value === 'string' && !this.has(value.trim()) ? '' : value
    })
    return json === JSON.stringify(event) ? event : (JSON.parse(json) as GameEvent)
  }

  private has(words: string): boolean {
    return this.texts.has(words) || this.sentences.includes(words)
  }
}
