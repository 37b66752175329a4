// What a phone sends counts only for what its player saw, and its words can always be had back.
import { describe, expect, it } from 'vitest'
import { facesOf } from '../app/rig'
import { ACCEPT, answer, assist, CALL, deus, faces, invite, propose } from '../engine/moves'
import { correct, roll, stock, withhold } from '../engine/moves'
import { connect, DEALT, withPhones } from './rig'

const BELL = [...DEALT, propose('ana', { text: 'A bell' })]
const REWORD = { type: 'describe', text: 'A gong' }
const UNDO = { type: 'undo' }
const agree = (player) => ({ type: 'agree', player })
const toolOf = async (table) => (await table.view()).game.tool
const late = (phone, view, command) =>
  phone.send('play', { commands: [command], prompt: view.game.promptId, request: 'late' })

describe('a reworded Proposal', () => {
  it('asks again whoever agreed by phone, and an objection stands', async () => {
    const table = await withPhones(BELL)
    const [ben, cy] = [await table.seat('ben'), await table.seat('cy')]
    await ben.play(agree('ben'))
    await cy.play(withhold('cy', { counter: 'Cracked' }))
    const { tool } = await table.play(REWORD)
    expect(tool.askedAgain).toEqual(['ben', 'cy'])
    expect(tool.votes).toEqual([{ player: 'cy', withholds: true, counter: 'Cracked' }])
    expect((await table.view()).awaited).toContainEqual({ player: 'ben', to: 'vote' })
    await ben.play(agree('ben'))
    expect((await toolOf(table)).askedAgain).toEqual(['cy'])
  })

  it('refuses a vote on the earlier words, and keeps its words for its sender', async () => {
    const table = await withPhones(BELL)
    const ben = await table.seat('ben')
    const seen = await ben.look()
    await table.play(REWORD)
    expect((await late(ben, seen, withhold('ben', { counter: 'No' }))).code).toBe('stale-prompt')
    expect((await toolOf(table)).votes).toEqual([])
    expect((await ben.send('words')).value).toMatchObject([{ type: 'withhold', text: 'No' }])
  })

  it('opens a called vote again, until a face is in', async () => {
    const table = await withPhones(BELL)
    await (await table.seat('cy')).play(withhold('cy'))
    expect((await table.play(CALL, REWORD)).tool.voting).toBe(true)
    await table.play(UNDO, faces([], [2]))
    expect((await table.send('play', await table.step([REWORD]))).code).toBe('vote-closed')
  })
})

describe('the GM', () => {
  it('cannot erase an objection’s words that came in unseen', async () => {
    const table = await withPhones(BELL)
    const cy = await table.seat('cy')
    const step = await table.step([withhold('cy', { counter: '' })])
    await cy.play(withhold('cy', { counter: 'Cracked' }))
    expect((await table.send('play', step)).code).toBe('stale-prompt')
  })

  it('cannot accept an Invite while its answerer is asked about a change', async () => {
    const open = { type: 'suggest', text: 'Twins', accepted: false, open: true }
    const table = await withPhones([...DEALT, invite('ana'), answer('cy'), open])
    expect((await table.send('play', await table.step([ACCEPT]))).message).toMatch(/Cy has yet/)
  })
})

describe('a hand', () => {
  it('for a Deus Ex Machina that arrives after its roll has gone has lapsed', async () => {
    const table = await withPhones([...DEALT, stock(3), roll('odo', 1), faces([7])])
    const cy = await table.seat('cy')
    const [{ aim, seen }] = (await cy.look()).seat.options.deusTargets
    await table.play(ACCEPT, roll('odo', 1), faces([7]))
    const { value } = await cy.raise(deus('cy', 1, aim), { seen })
    expect(value.seat.hands).toMatchObject([{ lapsed: true, text: expect.stringMatching(/of 7/) }])
    expect((await table.seats()).hands).toEqual([])
  })

  it('that changes one answer lapses when the GM takes another', async () => {
    const table = await withPhones([...DEALT, invite('ben'), answer('ana', { text: 'Eels' })])
    const ben = await table.seat('ben')
    await ben.raise({ type: 'suggest', text: 'Big eels', accepted: false })
    await table.play(answer('cy', { text: 'Nuns' }))
    expect((await table.seats()).hands).toEqual([])
    expect((await ben.look()).seat.hands).toMatchObject([{ lapsed: true, text: 'Big eels' }])
  })

  it('is back in the list when its step is undone, and gone again on redo', async () => {
    const table = await withPhones()
    await (await table.seat('ana')).raise(propose('ana', { text: 'A bell' }))
    await table.bring()
    await table.play(UNDO)
    expect((await table.seats()).hands).toMatchObject([{ text: 'A bell' }])
    await table.play({ type: 'redo' })
    expect((await table.seats()).hands).toEqual([])
  })

  it('stays with its player when the GM lowers it, and can be raised again', async () => {
    const table = await withPhones()
    const ana = await table.seat('ana')
    await ana.raise(propose('ana', { text: 'A bell' }))
    const [{ id }] = (await table.seats()).hands
    await table.ask('seatsLower', { id })
    const [hand] = (await ana.look()).seat.hands
    expect(hand).toMatchObject({ lowered: true, text: 'A bell' })
    await ana.raise(hand.command, { id })
    expect((await table.seats()).hands).toMatchObject([{ text: 'A bell' }])
  })

  it('outlasts a browser that has forgotten its seat, whose device is replaced', async () => {
    const table = await withPhones()
    const old = await table.seat('ana')
    await old.raise(propose('ana', { text: 'A bell' }))
    old.close()
    await expect.poll(async () => (await table.seats()).devices[0].connected).toBe(false)
    const again = await connect(table.url, await table.enrol('ana'))
    expect((await again.look()).seat.hands).toMatchObject([{ text: 'A bell', lapsed: false }])
    expect((await table.seats()).devices).toHaveLength(1)
  })
})

describe('a die', () => {
  const HELPED = [...DEALT, roll('odo', 2, { pressure: 1 }), assist('pike', 'odo')]
  const inPlace = (d8, d6) => faces(d8, d6, { inPlace: true })

  it('is entered and corrected by its thrower alone', async () => {
    const table = await withPhones(HELPED)
    const [ben, cy] = [await table.seat('ben'), await table.seat('cy')]
    expect((await ben.play(faces([4, 4, 5]))).code).toBe('not-allowed')
    await cy.play(inPlace([null, null, 2], [null]))
    expect((await ben.play(correct(8, 2, 5))).code).toBe('not-allowed')
    await ben.play(inPlace([3, 4, null], [6]))
    expect((await cy.play(correct(8, 0, 1))).code).toBe('not-allowed')
    expect((await cy.play(correct(8, 2, 8))).ok).toBe(true)
    expect(facesOf((await table.view()).game.rolls[0])).toBe('3486')
  })

  it('is narrated by its assister once it is in, even if the GM has accepted', async () => {
    const table = await withPhones(HELPED)
    const [ben, cy] = [await table.seat('ben'), await table.seat('cy')]
    expect((await cy.look()).seat.options.narrations).toEqual([])
    await table.play(faces([3, 4, 8], [1]), ACCEPT)
    const [{ activity }] = (await cy.look()).seat.options.narrations
    const told = { type: 'narrate', activity, text: 'Holds the rope' }
    expect((await ben.play(told)).code).toBe('not-allowed')
    const { latest } = (await cy.play(told)).value.game
    expect(latest.texts).toContainEqual(expect.objectContaining({ text: 'Holds the rope' }))
  })
})
