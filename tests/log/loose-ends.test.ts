// The evening's scenes, and what a session leaves for the next.
import { describe, expect, it } from 'vitest'
import { startApp } from '../app/rig'
import { FIVE } from '../e2e/gm'

const QUAY = 'Fog lies low.\n\n## A clue\n\nWet footprints.\n\n> [!secret]\n> Vesk did it.'
const PLANNED = [
  ...FIVE,
  { type: 'writePage', id: 'quay', name: 'The quay', text: QUAY },
  { type: 'writePage', id: 'vault', name: 'HUSH vault', text: '' },
  { type: 'setPlan', elements: ['quay', 'vault'] },
  { type: 'scene', id: 'first', element: 'quay' },
]
const NEXT_WEEK = [{ type: 'endSession' }, { type: 'startSession' }]

function table(...commands) {
  const gm = startApp([...PLANNED, ...commands])
  return {
    ...gm,
    game: async () => (await gm.view()).game,
    ends: async () => (await gm.ask('looseEnds', { limit: 99 })).ends,
  }
}
const ids = (scenes) => scenes.map(({ id }) => id)

describe('a scene', () => {
  it('waits between sessions, and goes on in the next', async () => {
    const gm = table({ type: 'endSession' })
    expect(await gm.game()).toMatchObject({
      stage: { scene: '' },
      tonight: { page: null, running: 'quay', played: [{ id: 'quay' }] },
    })
    await gm.play({ type: 'startSession' })
    expect(await gm.game()).toMatchObject({
      stage: { scene: 'The quay' },
      tonight: { page: 'quay' },
    })
  })

  it('ends with its session if the GM says so', async () => {
    const gm = table({ type: 'endSession', endScene: true }, { type: 'startSession' })
    expect(await gm.game()).toMatchObject({
      stage: { scene: '' },
      tonight: { page: null, played: [] },
    })
  })

  it('stays in the list once played, under a title that the table has seen', async () => {
    const gm = table()
    expect((await gm.game()).tonight).toMatchObject({
      played: [{ id: 'quay', isTitleSeen: true }],
      plan: [{ id: 'vault', isTitleSeen: false }],
    })
    await gm.play({ type: 'scene', element: 'vault' }, { type: 'scene', element: 'quay' })
    expect(ids((await gm.game()).tonight.played)).toEqual(['quay', 'vault'])
  })

  it('goes back to the top of the plan when it is struck', async () => {
    const { tonight } = await table({ type: 'strike', entry: 'first' }).game()
    expect([ids(tonight.plan), tonight.played, tonight.page]).toEqual([['quay', 'vault'], [], null])
  })
})

describe('loose ends', () => {
  const EVENING = [
    { type: 'propose', player: 'p1', name: 'Old Hob', text: 'Old Hob rows by night' },
    { type: 'call' },
    { type: 'propose', player: 'p2', text: 'It is always autumn' },
    { type: 'call' },
    { type: 'propose', player: 'p3', text: 'A bell rings' },
    { type: 'withhold', player: 'p1', counter: 'Only at night' },
    { type: 'call' },
    { type: 'faces', d6: [1, 2, 3, 4] },
    { type: 'accept' },
    { type: 'roll', character: 'c1', dice: 2, text: 'Picks the lock' },
    { type: 'setAside' },
    { type: 'addClock', id: 'watch', name: 'The watch', size: 2 },
    { type: 'tick', clock: 'watch', delta: 2 },
  ]

  it('are all that the session left, but for what is the GM’s alone', async () => {
    const ends = await table(...EVENING, { type: 'endSession' }).ends()
    expect(ends.map(({ kind, text }) => [kind, text])).toEqual([
      ['thread', 'Picks the lock'],
      ['unworded', 'A bell rings'],
      ['clock', 'The watch'],
      ['unplayed', 'HUSH vault'],
      ['clue', 'Fog lies low.'],
      ['clue', 'Wet footprints.'],
      ['invention', 'Old Hob rows by night'],
      ['nameless', 'It is always autumn'],
    ])
  })

  it.each([[[{ type: 'endSession' }]], [NEXT_WEEK]])(
    'have as a clue no bare link, and nothing that was written afterwards',
    async (ending) => {
      const write = (more) => ({ type: 'writePage', element: 'quay', text: `${QUAY}\n\n${more}` })
      const gm = table(write('[[HUSH vault]]'), ...ending, write('[[HUSH vault]]\n\nThe tide'))
      const clues = (await gm.ends()).filter(({ kind }) => kind === 'clue')
      expect(clues.map(({ text }) => text)).toEqual(['Fog lies low.', 'Wet footprints.'])
    },
  )

  it('lapse after the next session, unless they still wait for something', async () => {
    const gm = table(...EVENING, { type: 'scene', element: 'vault' }, ...NEXT_WEEK, ...NEXT_WEEK)
    expect((await gm.ends()).map(({ kind }) => kind)).toEqual([
      'thread',
      'unworded',
      'clock',
      'nameless',
    ])
  })

  it('are closed until that is undone, and the table hears nothing of it', async () => {
    const gm = table({ type: 'endSession' })
    const before = await gm.ends()
    await gm.play({ type: 'closeLooseEnd', end: before[0].id })
    expect(await gm.ends()).toEqual(before.slice(1))
    const display = gm.app.connect('display', () => undefined)
    expect(JSON.stringify(await display.request('view', {}))).not.toMatch(/vault|unplayed/i)
    expect((await display.request('looseEnds', { limit: 9 })).ok).toBe(false)
    await gm.play({ type: 'undo' })
    expect(await gm.ends()).toEqual(before)
  })

  it('have a clock again each time that it fills', async () => {
    const gm = table(...EVENING.slice(-2))
    await gm.play({ type: 'closeLooseEnd', end: (await gm.ends())[0].id })
    expect(await gm.ends()).toEqual([])
    await gm.play(...[-2, 2].map((delta) => ({ type: 'tick', clock: 'watch', delta })))
    expect(await gm.ends()).toMatchObject([{ kind: 'clock' }])
  })
})
