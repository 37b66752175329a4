// What the view says can be done, and what it shows of a correction beforehand.
import { statSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { AGREED, FIVE } from '../e2e/gm'
import { ACCEPT, answer, CALL, deus, faces, invite, presence, propose } from '../engine/moves'
import { roll, setUp, withhold } from '../engine/moves'
import { startApp, windowOn } from './rig'

const ASIDE = { type: 'setAside', id: 't' }
const THROWN = [roll('c1', 1), faces([5])]
const SHIFT = [deus('p2', 1), faces([], [1]), ACCEPT]
const gameAfter = async (...commands) =>
  (await startApp([...FIVE, ...AGREED, ...commands]).view()).game

describe('the options', () => {
  it('say how much must be set aside to start each thing', async () => {
    const { options, openTitles } = await gameAfter(...THROWN, invite('p2'))
    expect(options.start).toMatchObject({ roll: { setAside: 2 }, propose: { setAside: 1 } })
    expect(openTitles).toEqual(['Ben’s Invite', 'Wren’s roll'])
    const called = await gameAfter(propose('p1'), withhold('p2'), CALL)
    expect(called.options.start.roll).toMatchObject({ code: 'tool-open', setAside: 0 })
    expect(called.options.setAside.code).toBe('vote-closed')
  })

  it('say who can take which part', async () => {
    const { options } = await gameAfter(presence('p3', false), invite('p1'))
    expect(options.players.slice(0, 3).map((each) => each.answer)).toEqual([
      'own-invite',
      null,
      'away',
    ])
  })

  it('warn of what resuming would drop', async () => {
    const { options } = await gameAfter(invite('p1'), answer('p2'), ASIDE, presence('p2', false))
    expect(options.threads).toEqual([
      { id: 't', obstacle: null, caveat: expect.stringContaining('Ben') },
    ])
  })

  it('offer a Deus Ex Machina only a roll that it can reach', async () => {
    const reached = await gameAfter(...THROWN, { type: 'accept', id: 'e' }, { type: 'note' })
    expect(reached.options.deusTargets).toMatchObject([{ aim: { entry: 'e' }, read: { value: 5 } }])
    expect((await gameAfter(...THROWN, ...SHIFT, ACCEPT)).options).toMatchObject({
      deusTargets: [],
      deusMissed: 'Wren’s roll has had its one Deus Ex Machina.',
    })
  })

  it('are not the table display’s, nor are the GM’s undone words', async () => {
    const gm = startApp([...FIVE, invite('p1'), answer('p2'), { type: 'accept', text: 'Unsaid' }])
    await gm.play({ type: 'undo' })
    const { game } = await windowOn(gm.app, 'display').view()
    expect(game.options).toBeNull()
    expect(JSON.stringify(game)).not.toContain('Unsaid')
  })
})

it('previews a correction without making it', async () => {
  const gm = startApp([...FIVE, setUp('c2', 'c1', 1), faces([3]), { type: 'accept', id: 'e' }])
  const { size } = statSync(gm.file)
  const preview = (command) =>
    gm.ask('previewCorrection', { commands: [{ entry: 'e', ...command }] })
  expect(await gm.ask('amendable', { entry: 'e' })).toMatchObject([
    { character: 'c2', outcome: 'grim' },
  ])
  expect(await preview({ type: 'amend', d8: [7] })).toMatchObject({
    result: { outcome: 'mixed', consequence: 'tension' },
    changes: ['1 Pressure die no longer held for Wren', '1 d8 held for Wren', 'Tension +1'],
  })
  expect((await preview({ type: 'strike' })).changes).toHaveLength(1)
  expect(statSync(gm.file).size).toBe(size)
})

it('tells two windows apart', async () => {
  const gm = startApp(FIVE)
  const other = windowOn(gm.app)
  const [own, theirs] = [await gm.step([{ type: 'undo' }]), await other.step([{ type: 'undo' }])]
  await gm.play({ type: 'note' })
  expect((await other.send('play', theirs)).code).toBe('stale-prompt')
  expect((await gm.send('play', own)).ok).toBe(true)
})

describe('the row that was being typed is highlighted', () => {
  const CHALLENGE = { type: 'challenge', leader: 'c1', members: ['c2', 'c3', 'c4'] }
  const HALF = [CHALLENGE, roll('c4', 2), roll('c3', 2), faces([4], [], { character: 'c4' })]

  it.each([
    ['after a restart', HALF],
    ['after a restart that follows a note', [...HALF, { type: 'note' }]],
  ])('%s', async (_, commands) => {
    expect((await gameAfter(...commands)).highlight).toBe('c4')
  })

  it('on resuming', async () => {
    const gm = startApp([...FIVE, ...HALF, ASIDE])
    expect((await gm.play({ type: 'resume', thread: 't' })).highlight).toBe('c4')
  })
})
