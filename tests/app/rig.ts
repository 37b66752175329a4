/** The real app on real files, with no host: a test is its window. */
import { randomUUID } from 'node:crypto'
import { expect, onTestFinished } from 'vitest'
import { createApp } from '../../src/main/app/app'
import { campaignOf } from '../e2e/gm'
import { scratch } from '../support/scratch'
import { produced } from '../support/whole'

export function windowOn(app, role = 'gm') {
  const pushed = []
  const connection = app.connect(role, (view) => pushed.push(view))
  const send = (name, payload = {}) => connection.request(name, payload)
  const ask = async (name, payload = {}) => {
    const reply = await send(name, payload)
    expect(reply.message).toBeUndefined()
    return reply.value
  }
  const view = () => ask('view')
  const step = async (commands) => ({
    commands,
    prompt: (await view()).game.promptId,
    request: randomUUID(),
  })
  return {
    pushed,
    send,
    ask,
    view,
    step,
    /** Every element, as the GM's export has it. */
    world: async () =>
      JSON.parse(await produced(app, { kind: 'export', format: 'json', gmNotes: true })).world,
    /** Each command is a step of its own. Gives the game as it then stands. */
    async play(...commands) {
      for (const command of commands) await ask('play', await step([command]))
      return (await view()).game
    },
  }
}

/** With no commands, no campaign is open. */
export function startApp(commands?: object[], { dataDir = scratch(), now = Date.now } = {}) {
  const app = createApp({ dataDir })
  onTestFinished(() => app.close())
  const file = commands && campaignOf(scratch(), commands, now)
  if (file) expect(app.openPath(file)).toMatchObject({ ok: true })
  return { app, dataDir, file, ...windowOn(app) }
}

/** Each die's face in order, with `_` for an empty one. */
export const facesOf = ({ dice }) => dice.map(({ face }) => face ?? '_').join('')
