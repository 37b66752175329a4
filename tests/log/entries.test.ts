import { describe, expect, it } from 'vitest'
import { PARTY } from '../support/table'
import { game, proposal, roll } from './game'

const texts = (passage) => passage.texts.map(({ field, text }) => [field, text])
const accept = { type: 'accept' }

describe('a Proposal', () => {
  it('tells who objected, the dice, and the net cost', () => {
    const { last } = game().play(
      { type: 'propose', player: 'ben', kind: 'location', text: 'A drowned bell' },
      { type: 'withhold', player: 'cy', counter: 'It is cracked' },
      { type: 'withhold', player: 'gm' },
      { type: 'call' },
      { type: 'faces', d6: [2, 6], source: 'tray' },
      accept,
    )
    expect(last).toMatchObject({
      kind: 'proposal',
      headline: 'Ben proposes a location',
      players: ['ben', 'cy', 'gm'],
      outcome: 'passed',
      details: ['Cy and Dee withhold, but a 6 comes up.'],
      changes: ['Ben and Ana −1 die each', 'Collective Pool +2 dice'],
      dice: [
        { sides: 6, face: 2, source: 'tray', pressure: false, read: false },
        { sides: 6, face: 6, source: 'tray', pressure: false, read: true },
      ],
    })
    expect(texts(last)).toEqual([
      ['text', 'A drowned bell'],
      ['counter:cy', 'It is cracked'],
      ['counter:gm', ''],
      ['wording', ''],
    ])
  })

  it('names refills, and keeps the currency of its time', () => {
    const played = game().play(
      { type: 'setRules', currency: 'tokens' },
      { type: 'adjustPool', player: 'ana', delta: -3 },
      { type: 'adjustPool', delta: 2 },
      ...proposal('ana'),
      { type: 'setRules', currency: 'dice' },
    )
    expect(played.log({ kind: 'proposal' })[0].changes).toEqual([
      'Ana, Ben, Cy and Dee −1 token each',
      'Ana +4 tokens (refill)',
    ])
  })
})

it.each([
  [true, 'changed', 'Cy takes up Ana’s suggestion.', ['Ana −2 dice', 'Cy +2 dice']],
  [false, 'answered', 'Cy turns down Ana’s suggestion.', ['Ana −1 die', 'Cy +1 die']],
])('an Invite whose suggestion is accepted: %s', (accepted, outcome, detail, changes) => {
  const { last } = game().play(
    { type: 'invite', player: 'ana' },
    { type: 'answer', player: 'cy' },
    { type: 'suggest', accepted },
    accept,
  )
  const headline = 'Ana asks the table, and Cy answers'
  expect(last).toMatchObject({ headline, outcome, details: [detail], changes })
})

describe('a roll', () => {
  it('keeps the helper, the correction, the Pressure and the overruling', () => {
    const { last } = game().play(
      { type: 'roll', character: 'wren', attribute: 'Grace', pressure: 1, text: 'Leap' },
      { type: 'assist', character: 'odo', target: 'wren', skill: 'Rope' },
      { type: 'faces', d8: [8, 3, 6], d6: [5], source: 'tray' },
      { type: 'correct', sides: 8, index: 1, face: 2 },
      { type: 'accept', outcome: 'grim', text: 'She slips' },
    )
    expect(last).toMatchObject({
      headline: 'Wren rolls Grace',
      players: ['ana', 'ben'],
      outcome: 'grim',
      details: [
        'Odo helps with Rope, and shares the consequences.',
        'A d8 is corrected to 2 from 3 (read by the tray).',
        'Pressure removes an 8 (house rule).',
        'The GM overrules the dice, which read Mixed.',
      ],
      changes: ['Odo +1 mark on Rope'],
      dice: [
        { face: 8, struck: true, assister: null },
        { face: 2, source: 'typed', was: [{ face: 3, source: 'tray' }] },
        { face: 6, read: true, assister: 'Odo' },
        { sides: 6, index: 0, pressure: true, struck: false, assister: null },
      ],
    })
    expect(texts(last)).toEqual([
      ['text', 'Leap'],
      ['assist', ''],
      ['narration', 'She slips'],
    ])
  })

  it('has no consequences to share when it is Clean', () => {
    const { last } = game().play(
      { type: 'roll', character: 'wren', dice: 1 },
      { type: 'assist', character: 'guard', target: 'wren', skill: 'Glare', hinder: true },
      { type: 'faces', d8: [8], d6: [1] },
      accept,
    )
    expect(last.details).toEqual(['The guard hinders with Glare.'])
    expect(last.dice.map((die) => die.assister)).toEqual([null, 'The guard'])
  })

  it('explains a Pressure rule that leaves no trace on the dice', () => {
    const { last } = game().play(
      { type: 'setRules', pressure: 'step' },
      { type: 'roll', character: 'wren', dice: 1, pressure: 1 },
      { type: 'faces', d8: [8], d6: [6] },
      accept,
    )
    expect(last.outcome).toBe('mixed')
    expect(last.details).toEqual([
      'House rule: each Pressure die showing 5 or 6 lowers the outcome one rung.',
    ])
  })

  it('draws on a set-up by its present wording', () => {
    const played = game().play(...roll('odo', [7], { type: 'setUp', beneficiary: 'wren' }))
    const setUp = played.last
    expect(setUp).toMatchObject({
      kind: 'setUp',
      headline: 'Odo rolls to set up Wren',
      changes: ['1 d8 held for Wren', 'Tension +1'],
    })
    played.play(...roll('wren', [4, 5], { dice: 1 }), {
      type: 'editEntry',
      entry: setUp.id,
      text: 'Oil the hinge',
    })
    expect(played.last.details).toEqual(['Odo’s set-up (“Oil the hinge”) adds 1 d8.'])
  })
})

describe('a Deus Ex Machina', () => {
  const stocked = () => game().play({ type: 'adjustPool', delta: 5 })

  it('is an entry of its own, which the roll mentions', () => {
    const [deus, shifted] = stocked()
      .play(
        ...roll('wren', [4]).slice(0, 2),
        { type: 'deus', player: 'cy', dice: 2 },
        { type: 'faces', d6: [1, 2] },
        accept,
        accept,
      )
      .log({ limit: 2 })
    expect(deus).toMatchObject({
      headline: 'Cy calls a Deus Ex Machina on Wren’s roll',
      players: ['cy', 'ana'],
      details: ['Adding 3 takes it from 4 to 7: Grim becomes Mixed.'],
      changes: ['Collective Pool −2 dice', '2 dice out for the session'],
    })
    expect(shifted.details).toEqual(['Cy’s Deus Ex Machina adds 3, making it 7.'])
  })

  it('tells tokens, another game’s target and an overruling', () => {
    const { last } = stocked().play(
      { type: 'setRules', currency: 'tokens' },
      {
        type: 'deus',
        player: 'cy',
        dice: 2,
        subtract: true,
        outside: { value: 4, target: 3, under: true },
      },
      { type: 'accept', outcome: 'fire' },
    )
    expect(last.details).toEqual([
      'It takes 2 tokens, worth 3 each (house rule).',
      'Subtracting 6 takes it from 4 to −2, where success is 3 or less.',
      'The GM overrules the result, which was “Intervention”.',
    ])
  })
})

describe('a Group Challenge', () => {
  const begun = () =>
    game().play(
      { type: 'challenge', leader: 'wren', members: ['odo', 'pike'], text: 'Sneak' },
      ...roll('odo', [7]),
    )

  it('is one entry, in which every text can be written later', () => {
    const played = begun().play(...roll('pike', [1]))
    expect(played.log()).toHaveLength(1)
    played.play(
      { type: 'roll', character: 'wren', attribute: 'Harmony' },
      { type: 'faces', d8: [2, 8], d6: [1] },
      accept,
    )
    const entry = played.last.id
    played.play({ type: 'editEntry', entry, field: 'text:pike', text: 'Sneezes' })
    expect(played.last).toMatchObject({
      headline: 'Wren leads Odo and Pike in a Group Challenge',
      outcome: 'clean',
      details: ['Wren rolls Harmony for the group, with 1 d8 and 1 Pressure die from the others.'],
      parts: [
        { headline: 'Odo rolls', outcome: 'mixed', changes: ['Wren +1 d8'] },
        { outcome: 'disastrous', changes: ['Wren +1 Pressure die', 'Tension +1'] },
      ],
    })
    expect(texts(played.last.parts[1])[0]).toEqual(['text:pike', 'Sneezes'])
    expect(played.readModel.fieldsOf(entry)).toEqual([
      'text',
      'text:wren',
      'narration',
      'text:odo',
      'narration:odo',
      'text:pike',
      'narration:pike',
    ])
  })

  it('keeps accepted contributions when it is called off', () => {
    expect(begun().play({ type: 'cancel' }).last).toMatchObject({
      headline: 'Wren’s Group Challenge is called off',
      parts: [{ headline: 'Odo rolls' }],
      outcome: null,
    })
  })
})

it('leaves out what was cancelled', () => {
  const cancel = { type: 'cancel' }
  const played = game().play(
    ...[{ type: 'propose', player: 'ana' }, cancel],
    ...[{ type: 'roll', character: 'wren', dice: 1 }, cancel],
    ...[{ type: 'challenge', leader: 'wren', members: ['odo', 'pike'] }, cancel],
  )
  expect(played.log().map((entry) => entry.headline)).toEqual(['Session 1 begins'])
  expect(played.world()).toEqual([])
})

it('states the house rules, their changes, and who comes and goes', () => {
  const played = game(PARTY).play(
    { type: 'setRules', refill: 'one' },
    { type: 'startSession', absent: ['cy'] },
    { type: 'setRules', gmPlays: false, pressure: 'match' },
    { type: 'setPresence', player: 'cy', present: true },
    { type: 'setPresence', player: 'ben', present: false },
    { type: 'setPresence', player: 'ben', present: true },
    { type: 'tension', delta: 2 },
    { type: 'endSession' },
    { type: 'note' },
  )
  expect(played.log({ session: 1 }).map(({ headline, details }) => [headline, ...details])).toEqual(
    [
      ['The house rules change', 'An empty pool refills by just one.'],
      [
        'Session 1 begins',
        'Ana, Ben and Dee are dealt 3 dice each.',
        'Cy is away.',
        'The GM has a Personal Pool too, like the players.',
        'House rules, where the rule texts are silent: an empty pool refills by just one; each Pressure die showing 5 or 6 removes the highest d8.',
      ],
      [
        'The house rules change',
        'From the next session, the GM is dealt no pool.',
        'Each Pressure die removes one d8 showing the same face.',
      ],
      ['Cy arrives', 'A latecomer is dealt in as if there from the start (house rule).'],
      ['Ben steps away'],
      ['Ben is back'],
      ['The GM gains 2 Tension Tokens'],
      ['Session 1 ends', 'The GM has 2 Tension Tokens.'],
      ['A note'],
    ],
  )
})

it('reports only the house rules that changed', () => {
  const played = game().play(
    { type: 'setRules', refill: 'one' },
    { type: 'setRules', currency: 'tokens' },
  )
  expect(played.last.details).toEqual([
    'The pools hold tokens.',
    'A token is worth 3 in a Deus Ex Machina.',
  ])
  expect(played.play({ type: 'setRules' }).last.headline).toBe('The house rules stay as they are')
})

it('uses today’s names, and credits whoever played the character then', () => {
  const { last } = game().play(...roll('wren', [5]), {
    type: 'editCharacter',
    character: 'wren',
    name: 'Wrenna',
    player: 'cy',
  })
  expect(last).toMatchObject({ headline: 'Wrenna rolls', players: ['ana'] })
})
