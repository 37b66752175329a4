/** The open procedure as `ProcedureContent`, with its text in full. */
import type { ToolView } from '../../../../shared/procedures'
import type { ChallengeView } from '../../../../shared/procedures/challenge'
import type { RollView } from '../../../../shared/procedures/roll'
import { rollDice } from '../../../../shared/text/words'
import { useTable } from '../../../client/stores/table'
import { rowOf } from '../../../features/procedures/challenge/rows'
import {
  assistHint,
  assistLine,
  circumstancesOf,
  diceCount,
  rollMeaning,
} from '../../../features/procedures/roll/wording'
import { wordingOf } from '../../../features/procedures/wordings'
import {
  characterPerson,
  nonEmptyLines,
  playerPerson,
  type ProcedureContent,
  type Member,
} from './content'

function toolContent(tool: ToolView): ProcedureContent {
  const wording = wordingOf(tool)
  const { over, title, quote, hint } = wording.heading(tool)
  const speaker = (tool.kind === 'invite' && tool.answer?.player) || tool.player
  return {
    over,
    person: playerPerson(speaker),
    title,
    ...(tool.kind === 'deus'
      ? { quote, narration: tool.narration }
      : { subject: tool.name, idea: quote }),
    // The page's name is already shown as the subject.
    said: wording
      .said?.(tool)
      .filter(({ text }) => !text || !('name' in tool) || text !== tool.name),
    dice: tool.dice,
    outcome: tool.kind === 'invite' ? null : tool.outcome,
    remarks: nonEmptyLines(hint, wording.remark?.(tool)),
  }
}

function rollTitle({ character, attribute, beneficiary, purpose }: RollView): string {
  const { characterName } = useTable()
  const name = characterName(character)
  if (purpose === 'lead') return attribute ? `${name} leads with ${attribute}` : `${name} leads`
  const rolls = attribute ? `${name} rolls ${attribute}` : `${name} rolls`
  return beneficiary ? `${rolls} to set up ${characterName(beneficiary)}` : rolls
}

function rollContent(roll: RollView): ProcedureContent {
  const { rules } = useTable().game
  const { outcome } = roll
  return {
    person: characterPerson(roll.character),
    title: rollTitle(roll),
    quote: roll.text,
    dice: roll.dice,
    odds: roll.dice.every(({ face }) => face === null) ? roll.odds : null,
    outcome,
    remarks: nonEmptyLines(
      outcome ? rollMeaning({ ...roll, assist: null }, rules) : rollDice(diceCount(roll)),
      assistHint(roll),
      ...circumstancesOf(roll),
    ),
  }
}

function membersOf(challenge: ChallengeView): Member[] {
  return challenge.members.flatMap((id) => {
    const { roll, assist } = rowOf(challenge, id)
    const person = characterPerson(id)
    if (!person) return []
    return {
      person,
      text: nonEmptyLines(roll?.text, assist && assistLine(assist), assist?.text).join(' · '),
      dice: roll?.dice ?? [],
      outcome: roll?.outcome ?? null,
      isNext: id === useTable().game.highlight,
    }
  })
}

function challengeContent(challenge: ChallengeView): ProcedureContent {
  const { rollOf, characterName } = useTable()
  const { leader, text, bonus } = challenge
  const roll = rollOf(leader)
  const lead: ProcedureContent = roll
    ? rollContent(roll)
    : {
        person: characterPerson(leader),
        title: `${characterName(leader)} leads`,
        bonus,
        dice: [],
        outcome: null,
        remarks: [],
      }
  return {
    ...lead,
    over: 'Group Challenge',
    quote: text,
    members: membersOf(challenge),
    remarks: nonEmptyLines(roll?.text, ...lead.remarks),
  }
}

/** Null if nothing is open. */
export function openProcedure(): ProcedureContent | null {
  const { game, roll } = useTable()
  if (game.tool) return toolContent(game.tool)
  if (game.challenge) return challengeContent(game.challenge)
  return roll ? rollContent(roll) : null
}
