/** The narrative tools: Proposal, Invite and Deus Ex Machina. */
import { OUTCOME_NAMES, type ElementKind } from '../../../shared/game'
import { listOf, poolUnits } from '../../../shared/words'
import type { EventOf } from '../../engine/events'
import { characterName, playerName } from '../../engine/lookup'
import type { Deus, Invite, Proposal, Tool } from '../../engine/state'
import { tellChanges } from '../changes'
import { shownDice, tellCorrections } from '../dice'
import { verbFor } from '../prose'
import { nameBefore } from '../world'
import { closing, mainText, sideText, type EntryContext, type EntryContent } from './context'

export const KIND_PHRASES: Record<ElementKind, string> = {
  location: 'a location',
  relationship: 'a relationship',
  character: 'a supporting character',
  position: 'a fictional position',
  other: 'something new',
}

function openTool<Kind extends Tool['kind']>(
  { at }: EntryContext,
  kind: Kind,
): Extract<Tool, { kind: Kind }> {
  if (at.tool?.kind !== kind) throw new Error(`A ${kind} is settled that was never opened.`)
  return at.tool as Extract<Tool, { kind: Kind }>
}

function topic({ record }: EntryContext, subject: Proposal | Invite): string {
  return subject.isNew ? KIND_PHRASES[subject.elementKind ?? 'other'] : nameBefore(record)
}

export function tellProposal(
  context: EntryContext,
  event: EventOf<'proposalSettled'>,
): EntryContent {
  const { at } = context
  const proposal = openTool(context, 'proposal')
  const against = proposal.votes.filter(({ withholds }) => withholds)
  const names = against.map(({ player }) => playerName(at, player))
  const withhold = `${listOf(names)} ${verbFor(names, 'withholds', 'withhold')}`
  const six = event.outcome === 'passed' ? 'but a 6 comes up' : 'and no 6 comes up'
  const dice = shownDice(at, proposal.slots).map((die) => ({ ...die, read: die.face === 6 }))
  const aim = proposal.isNew ? '' : proposal.replace ? 'a change to ' : 'more about '
  return {
    headline: `${playerName(at, proposal.player)} proposes ${aim}${topic(context, proposal)}`,
    texts: [
      mainText(context, 'Proposal', proposal.text),
      ...against.map(({ player, counter }, n) =>
        sideText(context, `counter:${player}`, `${names[n]}’s counter-proposal`, counter),
      ),
      closing(sideText(context, 'wording', 'Final wording', event.wording)),
    ],
    dice,
    outcome: event.outcome,
    details: [
      against.length > 0 ? `${withhold}, ${six}.` : 'Everyone agrees.',
      ...tellCorrections(dice),
    ],
    changes: tellChanges(at, event.changes),
  }
}

export function tellInvite(context: EntryContext, event: EventOf<'inviteSettled'>): EntryContent {
  const { at } = context
  const invite = openTool(context, 'invite')
  const { answer, suggestion } = invite
  const asker = playerName(at, invite.player)
  const answerer = answer ? playerName(at, answer.player) : 'nobody'
  const vague = invite.isNew && invite.elementKind === 'other'
  const about = vague ? 'the table' : `about ${topic(context, invite)}`
  return {
    headline: `${asker} asks ${about}, and ${answerer} answers`,
    texts: [
      mainText(context, 'Question', invite.text),
      sideText(context, 'answer', `${answerer}’s answer`, answer?.text),
      ...(suggestion
        ? [sideText(context, 'suggestion', `${asker}’s suggestion`, suggestion.text)]
        : []),
      closing(sideText(context, 'wording', 'Final wording', event.wording)),
    ],
    outcome: event.outcome,
    details: suggestion
      ? [`${answerer} ${suggestion.accepted ? 'takes up' : 'turns down'} ${asker}’s suggestion.`]
      : [],
    changes: tellChanges(at, event.changes),
  }
}

function tellShift({ target }: Deus, { shift, values, rungs }: EventOf<'deusSettled'>): string {
  const [from, to] = values.map((value) => String(value).replace('-', '−'))
  const push = shift < 0 ? `Subtracting ${-shift}` : `Adding ${shift}`
  const moved =
    from === to ? `${push} leaves it at ${from}` : `${push} takes it from ${from} to ${to}`
  if (rungs) {
    const [was, is] = rungs.map((rung) => OUTCOME_NAMES[rung])
    return was === is ? `${moved}: still ${is}.` : `${moved}: ${was} becomes ${is}.`
  }
  const outside = 'outside' in target ? target.outside : null
  if (outside?.target === undefined) return `${moved}.`
  return `${moved}, where success is ${outside.target} or ${outside.under ? 'less' : 'more'}.`
}

export function tellDeus(context: EntryContext, event: EventOf<'deusSettled'>): EntryContent {
  const { at } = context
  const deus = openTool(context, 'deus')
  const { target } = deus
  const whose = 'outside' in target ? 'another game' : characterName(at, target.character)
  const dice = shownDice(at, deus.slots)
  const details = [tellShift(deus, event), ...tellCorrections(dice)]
  if (dice.length === 0) {
    const worth = `${poolUnits(deus.count, 'tokens')}, worth ${at.rules.tokenValue}`
    details.unshift(`It takes ${worth}${deus.count > 1 ? ' each' : ''} (house rule).`)
  }
  if (event.read && event.read !== event.outcome) {
    details.push(`The GM overrules the result, which was “${OUTCOME_NAMES[event.read]}”.`)
  }
  const label = event.outcome === 'fire' ? 'How things get worse' : 'What intervenes'
  return {
    headline: `${playerName(at, deus.player)} calls a Deus Ex Machina on ${whose}’s roll`,
    texts: [closing(mainText(context, label, event.narration))],
    dice,
    outcome: event.outcome,
    details,
    changes: tellChanges(at, event.changes),
  }
}
