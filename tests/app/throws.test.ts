// From a device on a real pseudo-terminal to the faces of a roll.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it, onTestFinished } from 'vitest'
import { AGREED, FIVE } from '../e2e/gm'
import { fakeTray, plainTray } from '../support/pty'
import { scratch } from '../support/scratch'
import { hasPty, serial, soon, textOf } from '../tray/rig'
import { facesOf, startApp } from './rig'

const ROLL = { type: 'roll', character: 'c1', dice: 2, pressure: 1 }
const CHALLENGE = { type: 'challenge', leader: 'c1', members: ['c2', 'c3'] }

async function withTray(commands = [], plug = fakeTray, settings = {}) {
  const tray = await plug(scratch())
  onTestFinished(() => tray.close())
  const gm = startApp([...FIVE, ...AGREED])
  await gm.ask('trayConnect', serial(tray.path, settings))
  await soon(async () => (await gm.view()).tray.state).toBe('ready')
  // A plain line that starts just after connecting is dropped, as it may be half of one.
  if (plug === plainTray) await sleep(200)
  await gm.play(...commands)
  const showing = async () => {
    const { game, tray } = await gm.view()
    const faces = (game.tool ? [game.tool] : game.rolls).map(facesOf).join(' ')
    return [faces, ...tray.loose.map(({ dice }) => textOf(dice))]
  }
  return {
    ...gm,
    tray,
    /** The open rolls' faces, and then each loose throw. */
    shows: (...expected) => soon(showing).toEqual(expected),
    async pull(more = {}) {
      const { game, tray } = await gm.view()
      return gm.send('pullThrow', { id: tray.loose.at(-1).id, prompt: game.promptId, ...more })
    },
  }
}

describe.skipIf(!hasPty)('a throw', () => {
  it.each([
    ['an action', [ROLL], 'd6:4 d8:7 d8:3', '734'],
    ['a set-up', [{ type: 'setUp', character: 'c1', beneficiary: 'c2', dice: 1 }], 'd8:6', '6'],
    ['a row of a Group Challenge', [CHALLENGE, { ...ROLL, character: 'c2' }], 'd8:2', '2__'],
    [
      'a Proposal',
      [{ type: 'propose', player: 'p1' }, { type: 'withhold', player: 'p2' }, { type: 'call' }],
      'd6:1 d6:2 d6:6 d6:4',
      '1264',
    ],
    [
      'a Deus Ex Machina',
      [ROLL, { type: 'faces', d8: [5, 2], d6: [1] }, { type: 'deus', player: 'p2', dice: 2 }],
      'd6:3 d6:3',
      '33',
    ],
  ])('fills %s', async (_, commands, dice, faces) => {
    const { tray, shows } = await withTray(commands)
    tray.throw(dice)
    await shows(faces)
  })

  it('mixes with typed faces, and the log keeps the source of each', async () => {
    const gm = await withTray([ROLL])
    gm.tray.throw('d8:7')
    await gm.shows('7__')
    await gm.play({ type: 'faces', d8: [3] })
    gm.tray.throw('d6:2')
    await gm.shows('732')
    const { latest } = await gm.play({ type: 'accept' })
    expect(latest.dice.map(({ source }) => source)).toEqual(['tray', 'typed', 'tray'])
  })

  it('counts twice when it is thrown twice', async () => {
    const { tray, shows } = await withTray([ROLL])
    tray.throw('d8:5')
    tray.throw('d8:5')
    await shows('55_')
  })

  it('leaves the place of a cocked die empty, and asks for a rethrow', async () => {
    const { tray, shows, view } = await withTray([ROLL])
    tray.throw('d8:? d8:3 d6:4')
    await shows('_34')
    expect((await view()).notice.message).toBe('1 die is cocked. Throw it again.')
    tray.throw('d8:8')
    await shows('834')
  })

  it('takes dice with no size as d8s until those are in', async () => {
    const { tray, shows } = await withTray([ROLL], plainTray, { mode: 'plain' })
    tray.throw('5 2 6')
    await shows('___', '5 2 6')
    tray.throw('5 2')
    tray.throw('7')
    await shows('52_', '5 2 6', '7')
    tray.throw('6')
    await shows('526', '5 2 6', '7')
  })
})

describe.skipIf(!hasPty)('a loose throw', () => {
  it('is one with a die too many, of which the GM picks those that count', async () => {
    const gm = await withTray([ROLL])
    gm.tray.throw('d8:1 d8:2 d8:3')
    await gm.shows('___', 'd8:1 d8:2 d8:3')
    expect(await gm.pull()).toMatchObject({ code: 'does-not-fit' })
    await gm.pull({ pick: [0, 2] })
    await gm.shows('13_', 'd8:2')
  })

  it('is one that settled before the roll was asked for', async () => {
    const gm = await withTray([ROLL])
    gm.tray.throw('d8:8 d8:8', 60_000)
    await gm.shows('___', 'd8:8 d8:8')
    await gm.pull()
    await gm.shows('88_')
  })

  it('never flows in by itself, and goes when the roll is accepted', async () => {
    const gm = await withTray()
    gm.tray.throw('d8:8 d8:8')
    await gm.shows('', 'd8:8 d8:8')
    await gm.play(ROLL, { type: 'faces', d8: [4, 2], d6: [1] })
    await gm.shows('421', 'd8:8 d8:8')
    await gm.play({ type: 'accept' })
    await gm.shows('')
  })

  it('does not outlast the session', async () => {
    const gm = await withTray()
    gm.tray.throw('d8:8')
    await gm.shows('', 'd8:8')
    await gm.play({ type: 'endSession' })
    await gm.shows('')
  })

  it('outlasts a contribution, as it may be the next member’s', async () => {
    const gm = await withTray([CHALLENGE, { type: 'roll', character: 'c2', dice: 1 }])
    gm.tray.throw('d8:6')
    gm.tray.throw('d8:2')
    await gm.shows('6', 'd8:2')
    await gm.play({ type: 'accept', character: 'c2' }, { type: 'roll', character: 'c3', dice: 1 })
    await gm.pull()
    await gm.shows('2')
  })

  it('opens its roll in one step, or not at all', async () => {
    const gm = await withTray()
    gm.tray.throw('d8:7 d8:3')
    await gm.shows('', 'd8:7 d8:3')
    await gm.pull({ first: [{ ...ROLL, dice: 1 }] })
    await gm.shows('', 'd8:7 d8:3')
    await gm.pull({ first: [ROLL] })
    await gm.shows('73_')
    expect((await gm.play({ type: 'undo' })).rolls).toEqual([])
  })

  it('is what a throw becomes when it cannot be saved', async () => {
    const gm = await withTray([ROLL])
    writeFileSync(gm.file, 'Replaced by a synced folder')
    gm.tray.throw('d8:7')
    await gm.shows('___', 'd8:7')
    expect((await gm.view()).notice.message).toMatch(/^The throw is kept loose\./)
  })
})

describe('the GM’s choice of tray', () => {
  it.skipIf(!hasPty)('is remembered until they disconnect it', async () => {
    const { app, dataDir } = await withTray()
    await app.close()
    const next = startApp(undefined, { dataDir })
    await soon(async () => (await next.view()).tray).toMatchObject({ name: 'Test tray' })
    await next.ask('trayDisconnect')
    expect((await startApp(undefined, { dataDir }).view()).tray.settings).toBeNull()
  })

  it('is asked for again if its file is spoilt', async () => {
    const dataDir = scratch()
    writeFileSync(join(dataDir, 'tray.json'), '{"kind":')
    expect((await startApp(undefined, { dataDir }).view()).tray.state).toBe('off')
  })

  it('can be the virtual one, whose faces are the app’s', async () => {
    const gm = startApp([...FIVE, ROLL])
    await gm.ask('trayConnect', { kind: 'virtual' })
    await soon(async () => (await gm.view()).tray.state).toBe('ready')
    const { game } = await gm.ask('throwVirtual', { d8: 2, d6: 1 })
    expect(game.rolls[0].dice.map(({ source }) => source)).toEqual(['app', 'app', 'app'])
  })
})
