import { describe, expect, it } from 'vitest'
import { FIVE } from '../e2e/gm'
import names from '../fixtures/names.json'
import { table } from '../support/table'
import { startApp } from './rig'

describe.each(names.cases)('$name', ({ name, typed }) => {
  it(`is found by “${typed}” in the log and the World`, async () => {
    const text = `${name} keeps the bell`
    const gm = startApp([...FIVE, { type: 'propose', player: 'p1', text }, { type: 'call' }])
    expect((await gm.ask('log', { search: typed, limit: 9 })).entries).toHaveLength(1)
    expect((await gm.ask('elements', { search: typed, limit: 9 })).listed).toHaveLength(1)
  })
})

it('gives scripts the ids that names have always had', () => {
  const players = ['Søren', 'Łucja', 'Zoë', 'Ka’ra'].map((name) => ({ type: 'addPlayer', name }))
  expect(table(players).state.players.map(({ id }) => id)).toEqual([
    's-ren',
    'ucja',
    'zoe',
    'ka-ra',
  ])
})

it('numbers namesakes, on the screen and in the log, until only one is in play', async () => {
  const gm = startApp(FIVE)
  const labels = ({ characters }) =>
    characters.filter(({ name }) => /^mike$/i.test(name)).map(({ label }) => label)
  const game = await gm.play(
    { type: 'addCharacter', id: 'twin', name: 'MIKE', player: 'p3' },
    { type: 'roll', character: 'twin', dice: 1 },
    { type: 'faces', d8: [5] },
    { type: 'accept' },
  )
  expect(labels(game)).toEqual(['Mike (1)', 'MIKE (2)'])
  expect(game.latest.headline).toContain('MIKE (2)')
  const retired = await gm.play({ type: 'editCharacter', character: 'c2', retired: true })
  expect(labels(retired)).toEqual(['Mike (1)', 'MIKE'])
})

it.each([
  [{ type: 'roll', character: 'c1', dice: 0 }, 'The number of dice must be 1 at least.'],
  [{ type: 'editPlayer', player: 'p1', name: '' }, 'A name cannot be empty.'],
])('refuses %j in a GM’s words', async (command, message) => {
  const gm = startApp(FIVE)
  expect((await gm.send('play', await gm.step([command]))).message).toBe(message)
})

it('refuses a sprawling command before its schema lists every fault', async () => {
  const gm = startApp(FIVE)
  const command = { type: 'faces', d8: Array(1_500_000).fill(0) }
  expect(await gm.send('play', await gm.step([command]))).toMatchObject({ code: 'too-large' })
})
