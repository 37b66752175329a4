import { expect, it } from 'vitest'
import { FIVE } from '../e2e/gm'
import { startApp, windowOn } from './rig'

const [LINK, COMMENT] = ['[[Mimic|a chest]]', '%%a Mimic%%']

const SHOW = { type: 'flagEntry', entry: 'jotted', gmOnly: false }

async function table() {
  const gm = startApp(FIVE)
  await gm.play(
    { type: 'note', id: 'said', text: 'A cellar' },
    { type: 'note', id: 'jotted', text: `A chest ${COMMENT}`, gmOnly: true },
    { type: 'note', id: 'told', text: 'A cellar', to: [FIVE[0].id] },
    { type: 'establish', id: 'cellar', name: 'Cellar', text: 'It is damp.' },
  )
  const tries = async (step) => gm.send('play', await gm.step([step].flat()))
  const shown = async () => JSON.stringify(await windowOn(gm.app, 'display').view())
  return { tries, shown }
}

it.each([
  [LINK, { type: 'note', text: `They find ${LINK}.` }],
  [COMMENT, { type: 'note', text: `They find a chest. ${COMMENT}` }],
  [LINK, { type: 'note', text: LINK, to: [FIVE[0].id] }],
  [LINK, { type: 'editEntry', entry: 'said', text: LINK }],
  [COMMENT, { type: 'reveal', entry: 'jotted' }],
  [COMMENT, SHOW],
  [LINK, [{ type: 'editEntry', entry: 'jotted', text: LINK }, SHOW]],
  [LINK, { type: 'editEntry', entry: 'told', text: LINK }],
  ['[[Mimic]]', { type: 'establish', text: '[[Mimic]]: its lid is warm' }],
  ['[[Mimic', { type: 'note', text: 'They find [[Mimic' }],
  ['%%a Mimic', { type: 'note', text: 'They find a chest %%a Mimic' }],
  [LINK, { type: 'scene', text: `Round ${LINK}` }],
  [COMMENT, { type: 'propose', player: FIVE[0].id, text: `A chest ${COMMENT}` }],
  [LINK, { type: 'establish', element: 'cellar', text: `It holds ${LINK}.` }],
  [LINK, { type: 'invite', player: FIVE[0].id, question: `Who owns ${LINK}?` }],
  [LINK, { type: 'establish', element: 'cellar', text: LINK, secret: true }],
  [COMMENT, { type: 'establish', name: `Chest ${COMMENT}`, text: 'It is heavy.' }],
  [LINK, { type: 'writePage', name: LINK, text: '' }],
  [COMMENT, { type: 'editElement', element: 'cellar', shownAs: `Cellar ${COMMENT}` }],
  [COMMENT, { type: 'editElement', element: 'cellar', aliases: ['Vault', COMMENT] }],
  [COMMENT, { type: 'addClock', name: `Tide ${COMMENT}`, secret: true }],
  [COMMENT, { type: 'addCharacter', name: 'Chest', attributes: { [COMMENT]: 2 } }],
  [COMMENT, { type: 'endSession', title: 'The cellar', summary: COMMENT }],
])('refuses %s where the table would read it as typed: %j', async (markup, command) => {
  const { tries, shown } = await table()
  expect(await tries(command)).toMatchObject({
    code: 'secret',
    message: expect.stringContaining(`Take out “${markup}” first.`),
  })
  expect(await shown()).not.toContain('Mimic')
})

it.each(
  [
    { type: 'note', text: 'Odds of 5% | 10%, in the [cellar]' },
    { type: 'note', text: `${LINK} ${COMMENT}`, gmOnly: true },
    { type: 'editEntry', entry: 'jotted', text: `${LINK} ${COMMENT}` },
    { type: 'establish', element: 'cellar', text: `It holds a chest. %%${LINK}%%` },
    { type: 'writePage', element: 'cellar', text: `It is damp.\n\n${LINK} ${COMMENT}` },
    [{ type: 'editEntry', entry: 'jotted', text: 'A chest' }, SHOW],
  ].map((step) => [step]),
)('takes what gives nothing away: %j', async (command) => {
  const { tries, shown } = await table()
  expect(await tries(command)).toMatchObject({ ok: true })
  expect(await shown()).not.toContain('Mimic')
})

it('quotes each piece of markup once', async () => {
  const { tries } = await table()
  const { message } = await tries({ type: 'note', text: `${LINK} ${COMMENT} ${LINK}` })
  expect(message).toContain(`Take out “${LINK}” and “${COMMENT}” first.`)
})

it('refuses it in a campaign’s name, which the display and the story show', async () => {
  const gm = startApp(FIVE)
  const { id } = (await gm.ask('createCampaign', { name: 'Salt' })).game
  const name = `Salt ${COMMENT}`
  expect(await gm.send('createCampaign', { name })).toMatchObject({ code: 'secret' })
  expect(await gm.send('renameCampaign', { id, name })).toMatchObject({ code: 'secret' })
  expect((await gm.view()).game).toMatchObject({ id, name: 'Salt' })
  expect(JSON.stringify(await gm.ask('catalog'))).not.toContain('Mimic')
})

it('refuses it in a roll that is opened for a loose throw', async () => {
  const gm = startApp(FIVE)
  const first = [{ type: 'roll', character: 'c1', dice: 1, text: COMMENT }]
  const { promptId: prompt } = (await gm.view()).game
  expect(await gm.send('pullThrow', { id: 1, prompt, first })).toMatchObject({ code: 'secret' })
})
