import { describe, expect, it } from 'vitest'
import { DEALT, withPhones } from './rig'

const idea = (text) => ({ type: 'propose', player: 'ana', text })

describe('a raised hand', () => {
  it('waits outside the history, and is brought on text and all', async () => {
    const table = await withPhones()
    const phone = await table.seat('ana')
    const { game } = await table.view()
    await phone.raise({ ...idea('It rings'), name: 'The bell', kind: 'location' })
    expect((await table.view()).game).toEqual(game)
    await table.play({ type: 'tension', delta: 1 }, { type: 'undo' })
    const { hands } = await table.seats()
    expect(hands).toMatchObject([{ player: 'ana', text: 'The bell: It rings', obstacle: null }])
    expect((await table.bring()).value).toMatchObject({
      game: { tool: { text: 'It rings', name: 'The bell', elementKind: 'location' } },
      seats: { hands: [] },
    })
    expect((await table.send('seatsBring', { id: hands[0].id })).code).toBe('unknown-hand')
  })

  it.each([
    [idea('Old Hob: a ferryman'), 'Old Hob: a ferryman', { name: 'Old Hob', text: 'a ferryman' }],
    [idea('The Red Tower leans'), 'The Red Tower leans', { name: 'The Red Tower' }],
    [idea('it rains'), 'it rains', { name: '', text: 'it rains', about: null }],
    [idea('Odo: limps'), 'limps', { name: 'Odo', text: 'limps', about: 'Rows' }],
    [idea('Vesk: limps'), 'Vesk: limps', { name: 'Vesk', about: null }],
    [{ ...idea('Odo: limps'), name: 'Hob' }, 'Hob: Odo: limps', { name: 'Hob', about: null }],
    [
      { type: 'invite', player: 'ana', question: 'Who pays Odo?' },
      'Who pays Odo?',
      { name: 'Odo' },
    ],
  ])('is filed by its words, but never under a secret: %j', async (command, text, tool) => {
    const table = await withPhones([
      ...DEALT,
      { type: 'establish', name: 'Odo', text: 'Rows' },
      { type: 'establish', name: 'Vesk', text: 'Spies', secret: true },
    ])
    await (await table.seat('ana')).raise(command)
    expect((await table.seats()).hands).toMatchObject([{ text, obstacle: null }])
    expect((await table.bring()).value.game.tool).toMatchObject(tool)
  })

  it('joins a page that was made while it waited', async () => {
    const table = await withPhones()
    const ana = await table.seat('ana')
    for (const text of ['Old Hob: a ferryman', 'Old Hob: limps']) await ana.raise(idea(text))
    await table.bring()
    await table.play({ type: 'call' })
    expect((await table.seats()).hands).toMatchObject([{ title: 'A Proposal about “Old Hob”' }])
    await table.bring()
    await table.play({ type: 'call' })
    expect((await ana.send('world', { limit: 9 })).value.elements).toMatchObject([
      { name: 'Old Hob', facts: [{ text: 'a ferryman' }, { text: 'limps' }] },
    ])
  })

  it('can be edited or lowered by its owner alone, who has five at most', async () => {
    const table = await withPhones()
    const [ana, ben] = [await table.seat('ana'), await table.seat('ben')]
    for (const text of '12345') expect((await ana.raise(idea(text))).ok).toBe(true)
    expect(ana.view.seat.options.hands).toEqual([])
    expect((await ana.raise(idea('6'))).code).toBe('too-many')
    const [first, second] = ana.view.seat.hands
    expect((await ben.send('lowerHand', { id: first.id })).code).toBe('not-allowed')
    expect((await ben.raise({ ...idea('x'), player: 'ben' }, { id: first.id })).code).toBe(
      'unknown-hand',
    )
    expect(ben.heard.join()).not.toContain(first.id)
    await ana.raise(idea('one'), { id: first.id })
    await ana.send('lowerHand', { id: second.id })
    expect((await table.seats()).hands.map(({ text }) => text)).toEqual(['one', '3', '4', '5'])
  })

  it('stays up while something is in its way', async () => {
    const table = await withPhones([...DEALT, { type: 'invite', player: 'ben' }])
    await (await table.seat('ana')).raise(idea('Later'))
    expect((await table.bring()).code).toBe('tool-open')
    expect((await table.seats()).hands).toMatchObject([
      { start: 'propose', obstacle: expect.any(String) },
    ])
    await table.play({ type: 'cancel' })
    expect((await table.bring()).ok).toBe(true)
  })

  it('for an action roll does not become a row of a challenge that opens meanwhile', async () => {
    const table = await withPhones()
    await (await table.seat('ana')).raise({ type: 'roll', character: 'wren', dice: 1 })
    await table.play({ type: 'challenge', leader: 'pike', members: ['wren', 'odo'] })
    expect((await table.bring()).code).toBe('action-open')
  })

  it('never answers another Invite, and keeps its words for its owner', async () => {
    const table = await withPhones([...DEALT, { type: 'invite', player: 'ben' }])
    const phone = await table.seat('ana')
    await phone.raise({ type: 'answer', player: 'ana', text: 'The miller' })
    const [{ id }] = phone.view.seat.hands
    await table.play({ type: 'answer', player: 'cy' })
    expect((await table.seats()).hands).toMatchObject([{ replaces: true }])
    await table.play({ type: 'accept' }, { type: 'invite', player: 'cy' })
    expect((await table.seats()).hands).toEqual([])
    expect((await table.send('seatsBring', { id })).code).toBe('too-late')
    expect((await phone.look()).seat.hands).toMatchObject([{ lapsed: true, text: 'The miller' }])
  })

  it('leaves a suggested change for the answerer to take', async () => {
    const table = await withPhones([
      ...DEALT,
      { type: 'invite', player: 'ben' },
      { type: 'answer', player: 'ana' },
    ])
    const [ana, ben] = [await table.seat('ana'), await table.seat('ben')]
    await ben.raise({ type: 'suggest', text: 'At night', accepted: true })
    expect((await table.bring()).value).toMatchObject({
      game: { tool: { outcome: 'answered' } },
      awaited: [{ player: 'ana', to: 'answer' }],
    })
    const { value } = await ana.play({ type: 'suggest', accepted: true })
    expect(value.game.tool).toMatchObject({ outcome: 'changed', suggestion: { text: 'At night' } })
  })

  it('for a Deus Ex Machina follows its roll past an accept, and to no other', async () => {
    const thrown = [
      { type: 'roll', character: 'wren', dice: 1 },
      { type: 'faces', d8: [5] },
    ]
    const table = await withPhones([...DEALT, { type: 'adjustPool', delta: 2 }, ...thrown])
    const phone = await table.seat('ben')
    for (const dice of [1, 2]) await phone.raise({ type: 'deus', player: 'ben', dice })
    await table.play({ type: 'accept' })
    expect((await table.bring()).value.game.tool).toMatchObject({ late: true, character: 'wren' })
    await table.play({ type: 'cancel' }, ...thrown, { type: 'accept' })
    expect((await table.seats()).hands).toEqual([])
  })
})

it('shows who of those with a phone has yet to vote or throw', async () => {
  const table = await withPhones()
  const [ana] = [await table.seat('ana'), await table.seat('ben'), await table.seat('cy', false)]
  const awaitedAfter = async (...commands) => {
    await table.play(...commands)
    return (await ana.look()).awaited.map(({ player, to }) => `${player} to ${to}`)
  }
  expect(await awaitedAfter({ type: 'propose', player: 'gm' })).toEqual([
    'ana to vote',
    'ben to vote',
  ])
  expect(await awaitedAfter({ type: 'agree', player: 'ana' })).toEqual(['ben to vote'])
  const challenge = { type: 'challenge', leader: 'wren', members: ['odo', 'pike'] }
  expect(await awaitedAfter({ type: 'call' }, challenge)).toEqual(['ben to throw'])
  const helped = [
    { type: 'roll', character: 'odo', dice: 1 },
    { type: 'assist', character: 'wren', target: 'odo', skill: 'Lore' },
  ]
  expect(await awaitedAfter(...helped, { type: 'faces', d8: [3] })).toEqual(['ana to throw'])
})

it('refuses a secret’s id just as one that is nobody’s', async () => {
  const table = await withPhones([
    ...DEALT,
    { type: 'establish', id: 'hush', text: 'A spy', secret: true },
    { type: 'addCharacter', id: 'hush', name: 'Heron', player: 'ana', secret: true },
    { type: 'note', id: 'hush', gmOnly: true },
  ])
  const phone = await table.seat('ana')
  const asking = (id) =>
    Promise.all([
      phone.raise({ ...idea(''), element: id }),
      phone.raise({ type: 'roll', character: id, dice: 1 }),
      phone.raise({ type: 'deus', player: 'ana', dice: 1, entry: id }),
      phone.play({ type: 'assist', character: 'wren', target: id, skill: 'Lore' }),
      phone.send('log', { limit: 9, before: id }),
    ])
  expect(await asking('hush')).toEqual(await asking('none'))
  expect((await table.seats()).hands).toEqual([])
})
