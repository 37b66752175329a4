import { OUTCOME_NAMES } from '../../../../shared/game'
import type { DeusView, OutsideRoll } from '../../../../shared/procedures/deus'
import type { ThrownDie } from '../../../../shared/dice/readers'
import { poolUnits, signed } from '../../../../shared/text/words'
import { useTable } from '../../../client/stores/table'
import type { Heading, Reminder } from '../../../ui/fields/choice'

export const DEUS_REMINDER: Reminder = {
  rule: 'What is spent comes from the Collective Pool, and is gone for the session.',
  house: 'It is an intervention if the outcome moves the way that it was pushed.',
}

function outsideRoll({ value, target, under }: OutsideRoll): string {
  return target === undefined
    ? `${value}`
    : `${value}, and needs ${target} or ${under ? 'less' : 'more'}`
}

export function rollerOf({ character, who = '' }: OutsideRoll): string {
  return useTable().characterName(character ?? null) || who
}

export function outsideLine(outside: OutsideRoll): string {
  const roller = rollerOf(outside)
  const result = outsideRoll(outside)
  const sentence = roller ? `${roller}’s roll is ${result}` : `The roll is ${result}`
  return outside.text ? `${sentence}: ${outside.text}` : `${sentence}.`
}

/** "d20: 17 · modifier: +4" */
export function thrownLine(dice: ThrownDie[], modifier: number): string {
  const faces = dice.map(({ sides, face }) => `${sides ? `d${sides}` : 'die'}: ${face ?? 'cocked'}`)
  return [...faces, ...(modifier === 0 ? [] : [`modifier: ${signed(modifier)}`])].join(' · ')
}

function describeTarget({ outside, character, late }: DeusView): string {
  if (!outside) {
    const name = useTable().characterName(character)
    return late ? `${name}’s accepted roll` : `${name}’s roll`
  }
  const roller = rollerOf(outside)
  const result = outsideRoll(outside)
  return roller ? `${roller}’s roll of ${result}` : `a roll of ${result}`
}

function deusTitle({ waiting, outcome, count }: DeusView, name: string): string {
  if (waiting) return `${name} throws ${count} d6`
  if (!outcome) return `Did that turn it ${name}’s way?`
  return outcome === 'intervention'
    ? `${name}, what dramatic thing intervenes?`
    : `${name}, how do things get worse?`
}

export function deusHeading(deus: DeusView): Heading {
  const { game, playerName } = useTable()
  const name = playerName(deus.player)
  const spent = poolUnits(deus.count, game.rules.currency)
  const hint = deus.subtract
    ? `${name} subtracts ${spent} from ${describeTarget(deus)}.`
    : `${name} adds ${spent} to ${describeTarget(deus)}.`
  return { over: 'Deus Ex Machina', title: deusTitle(deus, name), hint, quote: deus.outside?.text }
}

export function shiftLine({ shift, stepped, overruled }: DeusView): string {
  if (!shift) return ''
  const after = stepped ? ' after Pressure' : ''
  const rung = shift.rung ? `, which is ${OUTCOME_NAMES[shift.rung]}${after}` : ''
  const limit = shift.from + shift.total === shift.to ? '' : ' A d8 goes no further.'
  return `${overruled ? 'Overruled. ' : ''}${signed(shift.total)} takes the roll from ${shift.from} to ${shift.to}${rung}.${limit}`
}
