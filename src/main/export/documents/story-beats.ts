/** Each entry as a beat of the story: what was tried and what came of it, without the bookkeeping. */
import type { ShownDie } from '../../../shared/dice'
import { CHANCE_LOST, type Outcome } from '../../../shared/game'
import { fieldOf, mainOf, type Entry, type Passage, type Person } from '../../../shared/log'
import type { MarkdownNode } from '../../../shared/markdown'
import { outsideVerdict } from '../../../shared/text/outside-roll'
import { sentence } from '../../../shared/text/prose'
import { listOf } from '../../../shared/text/words'
import type { CampaignQueries } from '../../audience'
import { playerName } from '../../engine/lookup'
import type { ExportContext } from '../context'
import { isBareRoll, type Run } from '../narrative/runs'
import {
  describeBareRoll,
  describeConditions,
  describeFullClock,
  describeResult,
  rollHeadline,
} from '../narrative/sentences'
import {
  isScenePage,
  pageNameIn,
  passedOnBy,
  revealTexts,
  sceneArt,
  shownFacts,
  withPageName,
} from '../narrative/shown'
import { beatBlock, type Beat } from './story-layout'
import {
  group,
  heading,
  labelled,
  paragraph,
  text,
  written,
  type Block,
  type Optional,
} from './tree'

/** How many facts of a shown page the story quotes. The World's chapter has the rest. */
const MOST_FACTS = 3

interface BeatContext extends Pick<ExportContext, 'queries' | 'finder' | 'session'> {
  characters: Map<string, Person>
  /** The entry that began the current scene. */
  scene: Entry | null
}

function prose(words: string): Block | null {
  return paragraph([written(words)])
}

function attempt(words: string): Block | null {
  return paragraph([written(words, 'attempt')], 'attempt')
}

function thrown(label: string, dice: ShownDie[], outcome: Outcome | null): Block | null {
  // Only the ledger says where a face came from, and what it was before a correction.
  const faces = dice.map((die) => ({ ...die, source: null, was: [], assister: null }))
  const result = (dice.length > 0 || outcome !== null) && { dice: faces, outcome, isBrief: true }
  return paragraph([text(label, 'label'), result && { type: 'throw', ...result }], 'throw')
}

/** What was said before the dice, such as an answer or a counter-proposal. */
function remarks({ texts }: Passage): Optional<Block>[] {
  return texts
    .filter(({ main, closing }) => !main && !closing)
    .map((each) => labelled(each.label, each.text))
}

function aside(...texts: string[]): Beat | null {
  const sentences = texts.filter(Boolean).map((each) => sentence(each))
  return sentences.length > 0 ? { style: 'aside', blocks: [prose(sentences.join(' '))] } : null
}

function noteBeat(entry: Entry): Beat | null {
  if (!mainOf(entry)) return null
  return { style: 'aside', title: entry.to ? '' : entry.credit, blocks: [prose(mainOf(entry))] }
}

function withoutPicture(nodes: MarkdownNode[], id: string | null): MarkdownNode[] {
  return nodes.flatMap((node) => {
    if (!node.children?.length) return node.type === 'picture' && node.value === id ? [] : node
    const children = withoutPicture(node.children, id)
    return children.length === 0 && node.type === 'paragraph' ? [] : { ...node, children }
  })
}

/** The scene's own page is told in full, under its art. Any other page is an inset with its name. */
function shownBeat(run: Run, { queries, finder, scene }: BeatContext): Beat | null {
  const art = scene && sceneArt(queries, scene)
  const facts = shownFacts(queries, run, finder).flatMap(({ words, body }): Block | [] => {
    if (!body) return prose(words) ?? []
    const rest = withoutPicture(body, art)
    return rest.length > 0 ? { type: 'markdown', body: rest } : []
  })
  const quoted = isScenePage(queries, run[0], scene) ? facts : facts.slice(0, MOST_FACTS)
  const blocks = [...revealTexts(run).map(prose), ...quoted]
  if (blocks.length === 0) return null
  if (quoted.length < facts.length) blocks.push(prose('…'))
  const name = pageNameIn(queries, run[0], scene)
  const title = [name, ...passedOnBy(run)].filter(Boolean).join(' · ')
  return { style: name ? 'inset' : 'aside', title, blocks }
}

/** It is labelled, or it would read as more of the remark above it. */
function finalWording(entry: Entry): Block | null {
  return labelled('In the end', fieldOf(entry, 'wording'))
}

function proposalBeat(entry: Entry, queries: CampaignQueries): Beat | null {
  if (!entry.fact) return null
  const blocks =
    entry.outcome === 'amended'
      ? [
          attempt(withPageName(queries, entry, mainOf(entry))),
          ...remarks(entry),
          finalWording(entry),
        ]
      : [prose(withPageName(queries, entry, entry.fact))]
  return { style: 'world', title: entry.credit, blocks }
}

function inviteBeat(entry: Entry): Beat | null {
  if (!entry.fact) return null
  // A suggestion that was turned down is no part of the story.
  const answer = remarks(entry).slice(0, entry.outcome === 'changed' ? undefined : 1)
  const question = attempt(sentence(mainOf(entry), '?'))
  const blocks = [question, ...answer, finalWording(entry)]
  return { style: 'world', title: entry.credit, blocks }
}

function deusBeat(entry: Entry, title: string): Beat {
  const blocks = [
    attempt(fieldOf(entry, 'purpose')),
    thrown(entry.outside ?? '', entry.dice, entry.outcome),
    prose(mainOf(entry)),
  ]
  return { style: 'deus', title, blocks, starred: entry.starred }
}

/** What follows a roll's attempt: Pressure, help, the dice, a Deus Ex Machina, and the narration. */
function rollBlocks(passage: Passage, queries: CampaignQueries, label = ''): Optional<Block>[] {
  const { texts, dice, outcome, roll } = passage
  const deus = queries.log.entry(roll?.deus ?? '')
  return [
    ...texts
      .filter(({ field }) => field.startsWith('pressure'))
      .map((each) => labelled('Under Pressure', each.text)),
    roll?.help &&
      (labelled(roll.help.label, fieldOf(passage, 'assist')) ??
        prose(`${roll.help.label} with ${roll.help.skill}.`)),
    thrown(label, dice, deus ? null : outcome),
    deus && beatBlock({ ...deusBeat(deus, deus.credit), isNested: true }),
    deus && thrown('In the end', [], outcome),
    roll?.lost && prose(CHANCE_LOST),
    ...texts
      .filter(({ closing }) => closing)
      .map((each) =>
        each.field.startsWith('bonus') ? labelled(each.label, each.text) : prose(each.text),
      ),
  ]
}

function actionBeat(
  passage: Passage,
  title: string,
  rest: Optional<Block>[],
  { characters }: BeatContext,
): Beat {
  const actor = characters.get(passage.roll?.by ?? '')
  return { style: 'action', title, actor, blocks: [attempt(mainOf(passage)), ...rest] }
}

function challengeBeat(entry: Entry, context: BeatContext): Beat {
  const { queries } = context
  const blocks: Optional<Block>[] = entry.parts.map((part) => {
    const beat = actionBeat(part, part.headline, rollBlocks(part, queries), context)
    return beatBlock({ ...beat, isNested: true })
  })
  // A challenge that was called off has no leader's roll.
  const leader = entry.roll?.by
  if (leader) {
    blocks.push(
      labelled(leader, entry.texts.find(({ field }) => field.startsWith('text:'))?.text ?? ''),
      ...rollBlocks(entry, queries, `${leader}, for them all`),
      !fieldOf(entry, 'narration') && prose(describeResult(entry)),
    )
  }
  return actionBeat(entry, entry.headline, blocks, context)
}

function outsideRollBeat(entry: Entry, { characters }: BeatContext): Beat {
  const { outsideRoll, headline } = entry
  const verdict = outsideRoll?.isOvertaken ? '' : outsideVerdict(outsideRoll, null)
  const blocks = [attempt(mainOf(entry)), prose(verdict), prose(fieldOf(entry, 'narration'))]
  return { style: 'action', title: headline, actor: characters.get(outsideRoll?.by ?? ''), blocks }
}

/** Null if the run is no part of the story. */
function beatOf(run: Run, context: BeatContext): Beat | null {
  const [entry] = run
  switch (entry.kind) {
    case 'proposal':
      return proposalBeat(entry, context.queries)
    case 'invite':
      return inviteBeat(entry)
    case 'deus':
      return deusBeat(entry, entry.headline)
    case 'roll':
    case 'setUp':
      if (isBareRoll(entry)) return aside(...run.map(describeBareRoll))
      return actionBeat(entry, rollHeadline(entry), rollBlocks(entry, context.queries), context)
    case 'challenge':
      return challengeBeat(entry, context)
    case 'outside':
      return outsideRollBeat(entry, context)
    case 'note':
    case 'tension':
      return noteBeat(entry)
    case 'fact':
    case 'reveal':
      return shownBeat(run, context)
    case 'clock':
      return aside(mainOf(entry), describeFullClock(entry))
    case 'condition':
      return aside(...new Set(run.map(mainOf)), ...describeConditions(run))
    case 'scene':
    case 'table':
      return null
  }
}

/** Empty if the entry is for the whole table. A private note's headline already says who has it. */
function describeAudience({ kind, headline, to, gmOnly }: Entry, queries: CampaignQueries): string {
  if (!to) return gmOnly ? 'For the GM only' : ''
  const names = listOf(to.map((player) => playerName(queries.state, player)))
  return kind === 'note' ? headline : `For ${names} only`
}

export function sceneBlock(queries: CampaignQueries, scene: Entry): Block {
  const title = mainOf(scene)
  const art = sceneArt(queries, scene)
  return group(
    ['scene'],
    [
      art && { type: 'picture', id: art, label: title ? `A picture of ${title}` : 'A picture' },
      title ? heading(3, [text(title)]) : paragraph([text('⁂')], 'pause'),
    ],
  )
}

export function runBlock(run: Run, context: BeatContext): Block | null {
  const [entry] = run
  const { queries, session } = context
  if (entry.kind === 'scene') return sceneBlock(queries, entry)
  // A Deus Ex Machina is told inside its roll, and a note that was shown later is told there.
  const outer = queries.log.entry(entry.within ?? '')
  const isToldElsewhere =
    outer && (outer.kind === 'reveal' || (session ?? outer.session) === outer.session)
  const beat = isToldElsewhere ? null : beatOf(run, context)
  if (!beat) return null
  return beatBlock({ ...beat, starred: entry.starred, audience: describeAudience(entry, queries) })
}
