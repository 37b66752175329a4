import { statSync, writeFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Campaign } from '../../src/main/campaign/campaign'
import { cleaned } from '../../src/main/campaign/clean-copy'
import { encodeJournal } from '../../src/main/campaign/format'
import { summarize } from '../../src/main/engine/summary'
import { Story } from '../../src/main/log/story'
import { commandSchema } from '../../src/shared/commands'
import { randomPlayer, seeded } from './random-play'
import { must, newPath, OPENING, play, REDO, send, tryOpen, UNDO } from './support'

/** A game is a list of steps, and a step is the seed of its commands, so that games shrink. */
const games = fc.array(fc.noShrink(fc.noBias(fc.integer())), { maxLength: 250, size: 'max' })

function forAllGames(numRuns, check, onDisk = false) {
  const property = fc.property(games, (seeds) => {
    const story = new Story()
    const campaign = onDisk
      ? must(tryOpen(newPath(), { create: true }, story))
      : Campaign.inMemory(story)
    must(send(campaign, ...OPENING.slice(0, -1)))
    const player = randomPlayer(campaign)
    const steps = seeds.map((seed) => () => {
      const random = seeded(seed)
      const commands = Array.from({ length: random.oneIn(8) ? 2 : 1 }, () => player.next(random))
      return { commands, result: player.send(commands) }
    })
    check({ campaign, story, steps })
    campaign.close()
  })
  fc.assert(property, { seed: 2025, numRuns })
}

const told = (story, state, withGmNotes = true) => ({
  log: story.page(state, { limit: 2000 }, withGmNotes),
  world: story.world(state, { limit: 2000, retired: true }),
})

it('conserves dice, and lets no count go below zero', () => {
  const taken = new Set()
  forAllGames(150, ({ campaign, steps }) => {
    for (const step of steps) {
      const { commands, result } = step()
      if (result.ok) for (const { type } of commands) taken.add(type)
      const { session, personal, collective, removed, tension } = summarize(campaign.state)
      const counts = [...Object.values(personal), collective, removed]
      expect(Math.min(tension, ...counts)).toBeGreaterThanOrEqual(0)
      if (session === null) continue
      const events = campaign.timeline.inPlay().flatMap((each) => each.events)
      const byHand = events
        .slice(events.findLastIndex(({ type }) => type === 'sessionStarted'))
        .flatMap((event) => event.changes ?? [])
        .reduce((sum, { why, delta }) => sum + (why === 'hand' ? delta : 0), 0)
      expect(counts.reduce((a, b) => a + b)).toBe(Object.keys(personal).length ** 2 + byHand)
    }
  })
  // The games prove little unless every kind of command is taken in some of them.
  expect(taken).toEqual(new Set(commandSchema.options.map(({ shape }) => shape.type.value)))
})

it('keeps state and events plain JSON, and never alters an old state', () => {
  forAllGames(40, ({ campaign, steps }) => {
    for (const step of steps) {
      const [before, frozen] = [campaign.state, JSON.stringify(campaign.state)]
      const now = [step().result, campaign.state]
      expect(JSON.parse(JSON.stringify(now))).toStrictEqual(now)
      expect(JSON.stringify(before)).toBe(frozen)
    }
  })
})

it('changes nothing by a refusal: not the state, the prompt, the log or the file', () => {
  const check = ({ campaign, story, steps }) => {
    const everything = () =>
      JSON.stringify([
        [campaign.state, campaign.promptId, campaign.undoable, campaign.redoable],
        story.page(campaign.state, { limit: 3 }, true),
        statSync(campaign.path).size,
      ])
    for (const step of steps) {
      const before = everything()
      if (!step().result.ok) expect(everything()).toBe(before)
    }
  }
  forAllGames(25, check, true)
})

it('replays a file to the live state, log and World', () => {
  const check = ({ campaign, story, steps }) => {
    steps.forEach((step) => step())
    const retold = new Story()
    const { state, undoable, redoable } = must(Campaign.read(campaign.path, retold))
    expect([state, undoable, redoable]).toStrictEqual([
      campaign.state,
      campaign.undoable,
      campaign.redoable,
    ])
    expect(told(retold, state)).toEqual(told(story, state))
  }
  forAllGames(40, check, true)
})

it('undoes any step exactly, and redoes it exactly', () => {
  forAllGames(30, ({ campaign, story, steps }) => {
    const moment = () =>
      JSON.stringify([campaign.state, story.page(campaign.state, { limit: 4 }, true)])
    for (const step of steps) {
      const before = moment()
      const { commands, result } = step()
      if (!result.ok || commands[0].type === 'undo') continue
      const after = moment()
      play(campaign, UNDO)
      expect(moment()).toBe(before)
      play(campaign, REDO)
      expect(moment()).toBe(after)
    }
  })
})

it('plays a clean copy to the same state, and to the log that the players saw', () => {
  const path = newPath()
  forAllGames(60, ({ campaign, story, steps }) => {
    steps.forEach((step) => step())
    writeFileSync(path, encodeJournal(cleaned(campaign.timeline.inPlay())))
    const retold = new Story()
    const { state } = must(Campaign.read(path, retold))
    expect(state).toEqual(campaign.state)
    expect(told(retold, state)).toEqual(told(story, state, false))
  })
})
