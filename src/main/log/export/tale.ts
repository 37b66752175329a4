/** The log as a story: what was tried and what came of it, and none of the bookkeeping. */
import type { ShownDie } from '../../../shared/dice'
import { CHANCE_LOST, type Outcome } from '../../../shared/game'
import { underName } from '../../../shared/links'
import type { Entry, Passage } from '../../../shared/log'
import { lazily, type Work } from '../../../shared/work'
import { isStruck } from '../../engine/context'
import { rollsIn } from '../../engine/corrections/accepted'
import { characterName, playerName } from '../../engine/lookup'
import { settledTool } from '../../engine/procedures'
import type { AcceptedRoll } from '../../engine/types'
import { outsideRollOf } from '../procedures/deus'
import { isLost } from '../procedures/roll'
import type { LogRecord } from '../record'
import { creditFor, wordingOf } from '../world/facts'
import { entriesOf, mainOf, type Book, type Chapter } from './book'

/** One paragraph, or a few that belong together. */
export type Line =
  | { is: 'said'; label: string; text: string }
  | { is: 'attempt' | 'prose'; text: string }
  | { is: 'throw'; who: string; dice: ShownDie[]; outcome: Outcome | null }
  | { is: 'inside'; beat: Beat }

export interface Beat {
  is: 'scene' | 'action' | 'deus' | 'world' | 'reveal' | 'aside' | 'wordless'
  /** Who did it. For a scene, its heading. */
  head: string
  lines: Line[]
  starred: boolean
  secret: boolean
}

function beat(is: Beat['is'], head: string, lines: (Line | '' | null | undefined)[]): Beat {
  const said = lines.flatMap((line) => (line && !('text' in line && !line.text) ? line : []))
  return { is, head, lines: said, starred: false, secret: false }
}

function field({ texts }: Passage, name: string): string {
  return texts.find((each) => each.field === name)?.text ?? ''
}

/** Where a face came from, and what it was before a correction, are the ledger's business. */
function bare(dice: ShownDie[]): ShownDie[] {
  return dice.map((die) => ({ ...die, source: null, was: [], assister: null }))
}

class Teller {
  /** The entries of the Deus Ex Machinas that stand inside a roll of this book. */
  private readonly inside = new Set<string>()

  /** The notes that were revealed later, and are told there. */
  private readonly revealed = new Set<string | undefined>()

  constructor(private readonly book: Book) {}

  *readAhead(): Work {
    const { story } = this.book
    for (let [at, end] = story.span(); at < end; at++) {
      const { event } = story.at(at) as LogRecord
      if (event.type === 'revealed' && event.element === undefined) this.revealed.add(event.target)
      yield
    }
    for (const { records } of this.book.chapters) {
      for (const record of records) {
        const rolls = isStruck(record) ? [] : rollsIn(record)
        for (const { roll } of rolls) if (roll.deus) this.inside.add(roll.deus.entry)
        yield
      }
    }
  }

  /** Null for an entry that is no part of the story. */
  beats(chapter: Chapter): Iterable<Beat | null> {
    return lazily(entriesOf(this.book, chapter), (entry) => {
      const isToldElsewhere =
        this.inside.has(entry.id) || (this.revealed.has(entry.id) && !entry.gmOnly)
      const told = entry.struck || isToldElsewhere ? null : this.told(entry)
      return told && { ...told, starred: told.starred || entry.starred, secret: entry.gmOnly }
    })
  }

  private recordOf(id: string): LogRecord {
    return this.book.story.entry(id) as LogRecord
  }

  private told(entry: Entry): Beat | null {
    const text = mainOf(entry)
    switch (entry.kind) {
      case 'scene':
        return beat('scene', text, [])
      case 'note':
      case 'tension':
        return text ? beat('aside', '', [{ is: 'prose', text }]) : null
      case 'reveal':
        return beat(
          'reveal',
          entry.headline,
          [...entry.details, text].map((each) => ({ is: 'prose', text: each })),
        )
      case 'proposal':
      case 'invite':
      case 'fact':
        return this.worldly(entry)
      case 'deus':
        return this.deus(entry)
      case 'roll':
      case 'setUp':
      case 'challenge':
        return this.action(entry)
      case 'table':
        return null
    }
  }

  private worldly(entry: Entry): Beat | null {
    const { story, state } = this.book
    const record = this.recordOf(entry.id)
    const name = story.elements.of(record)?.name ?? ''
    const [asked, final] = [mainOf(entry), field(entry, 'wording')]
    const tool = settledTool(record)
    const said = entry.texts.filter(({ main, closing }) => !main && !closing)
    const lines = said.map(({ label, text }): Line => ({ is: 'said', label, text }))
    if (!wordingOf(record)) return null
    if (tool?.kind === 'invite') {
      const heard = tool.suggestion?.accepted ? lines : lines.slice(0, 1)
      const head = `${playerName(state, tool.player)} asks${name && ` about ${name}`}`
      return beat('world', head, [
        { is: 'attempt', text: asked },
        ...heard,
        { is: 'prose', text: final },
      ])
    }
    const credit = creditFor(record, state)
    if (entry.outcome !== 'amended') {
      return beat('world', credit, [{ is: 'prose', text: underName(name, wordingOf(record)) }])
    }
    const idea: Line = { is: 'attempt', text: asked && underName(name, asked) }
    return beat('world', credit, [idea, ...lines, { is: 'prose', text: final }])
  }

  private deus(entry: Entry): Beat {
    const record = this.recordOf(entry.id)
    const outside = outsideRollOf(record)
    const caller = playerName(this.book.state, settledTool(record)?.player ?? '')
    const head = this.inside.has(entry.id) ? `${caller} calls a Deus Ex Machina` : entry.headline
    const told = beat('deus', head, [
      { is: 'attempt', text: field(entry, 'purpose') },
      { is: 'throw', who: outside, dice: bare(entry.dice), outcome: entry.outcome },
      { is: 'prose', text: mainOf(entry) },
    ])
    return { ...told, starred: entry.starred }
  }

  /** From whoever stepped in to what came of it. `suffix` tells a challenge's rolls apart. */
  private roll(
    passage: Passage,
    accepted: AcceptedRoll,
    suffix: string,
    who = '',
  ): (Line | null)[] {
    const { story, state } = this.book
    const { roll, assist } = accepted
    const helper = assist && characterName(state, assist.character)
    const deus = roll.deus && story.told(state, roll.deus.entry)
    const { dice, outcome } = passage
    const help = field(passage, `assist${suffix}`) || `with ${assist?.skill}`
    return [
      ...roll.presses.map((_, at): Line => ({
        is: 'said',
        label: 'Under Pressure',
        text: field(passage, `pressure${at + 1}${suffix}`),
      })),
      assist && {
        is: 'said',
        label: `${helper} ${assist.hinder ? 'hinders' : 'helps'}`,
        text: help,
      },
      { is: 'throw', who, dice: bare(dice), outcome: deus ? null : outcome },
      deus && { is: 'inside', beat: this.deus(deus) },
      deus && { is: 'throw', who: 'In the end', dice: [], outcome },
      isLost(accepted) ? { is: 'prose', text: CHANCE_LOST } : null,
      ...passage.texts
        .filter(({ closing }) => closing)
        .map(({ field: name, label, text }): Line =>
          name.startsWith('bonus') ? { is: 'said', label, text } : { is: 'prose', text },
        ),
    ]
  }

  private action(entry: Entry): Beat {
    const rolls = rollsIn(this.recordOf(entry.id))
    const attempt: Line = { is: 'attempt', text: mainOf(entry) }
    const last = rolls.at(-1) as AcceptedRoll
    if (entry.kind !== 'challenge') {
      const isWordless =
        entry.untold && !last.roll.deus && !last.assist && !entry.starred && !isLost(last)
      return beat(isWordless ? 'wordless' : 'action', entry.headline, [
        attempt,
        ...this.roll(entry, last, ''),
      ])
    }
    const parts = entry.parts.map((part, at): Line => {
      const accepted = rolls[at] as AcceptedRoll
      const lines = this.roll(part, accepted, `:${accepted.roll.character}`)
      return {
        is: 'inside',
        beat: beat('action', part.headline, [{ is: 'attempt', text: mainOf(part) }, ...lines]),
      }
    })
    if (entry.outcome === null) return beat('action', entry.headline, [attempt, ...parts])
    const { character } = last.roll
    const leader = characterName(this.book.state, character)
    const part: Line = { is: 'said', label: leader, text: field(entry, `text:${character}`) }
    const lead = this.roll(entry, last, `:${character}`, `${leader}, for them all`)
    return beat('action', entry.headline, [attempt, ...parts, part, ...lead])
  }
}

export interface Tale extends Chapter {
  /** They can be read once. */
  beats: Iterable<Beat | null>
}

export function* talesOf(book: Book): Work<Tale[]> {
  const teller = new Teller(book)
  yield* teller.readAhead()
  return book.chapters.map((chapter) => ({ ...chapter, beats: teller.beats(chapter) }))
}

export function headingOf({ name, title }: Chapter): string {
  return title ? `${name}: ${title}` : name
}
