/** A walk through every state of a phone's page, and what each leaves on the GM's screen. */
import { ROUTES } from '../../src/shared/requests/bridge'
import { halves, photo } from '../support/pictures'
import { ask, openPage, press } from './document'
import { screen } from './gm'
import { admit, bringOn, gameAfter, playerAt, seat } from './player'

export const MARKUP = '<img src=x onerror=alert(1)> **b** {{7*7}}'
/** The GM's screen refuses a link in plain text. A player's is just text. */
const WITH_LINK = `${MARKUP} [[x]]`
const LONG = `Under the lake a drowned bell rings before every storm, and the ferrymen will not cross ${MARKUP}`

/** With one pin that is shown, and the party. */
async function putUpAMap(gm) {
  const { origin, hash } = new URL(gm.served.url)
  const headers = { authorization: `Bearer ${hash.replace('#token=', '')}` }
  const stored = await fetch(origin + ROUTES.addPicture, {
    method: 'POST',
    headers,
    body: await halves(),
  })
  const { value: picture } = await stored.json()
  const commands = [
    { type: 'writePage', id: 'pinned', name: `The pin ${MARKUP}`, text: '' },
    { type: 'addPin', id: 'p', picture, x: 0.5, y: 0.2, element: 'pinned' },
    { type: 'showPin', pin: 'p' },
    { type: 'placeParty', picture, x: 0.2, y: 0.8 },
    { type: 'showMap', picture, element: 'pinned' },
  ]
  await ask(gm, 'play', { commands })
}

/** Starts and ends in Play on the GM's screen. The player starts at Mine, and ends in Play. */
async function privateTour(gm, player, at) {
  await player.tap('Whisper to the GM')
  await player.write(LONG)
  await at('whispering', player, 'Only the GM reads this')
  await player.tap('Whisper', 'Write a note')
  await player.page.getByRole('textbox', { name: 'Your note' }).fill(LONG)
  await at('writing a note', player, 'stored on the GM’s laptop')
  await player.tap('Done', 'Play')
  await at('a whisper', gm, 'A whisper')
  await gm.keys('>')
  await at('answering a whisper', gm, 'What is your answer?')
  await gm.write(`${MARKUP}\n`)
  await gameAfter(gm, { type: 'writePage', name: 'A letter', text: 'Come alone.\n\nAt dusk.' })
  await openPage(gm, 'A letter')
  await press(gm, 'Come alone', 'Show to some players')
  await gm.dialog.getByRole('button', { name: /^Bartholomew/ }).click()
  await at('choosing who', gm, 'will get it, by phone')
  await gm.keys('Enter')
  await at('who knows it', gm, 'Shown only to')
  await gm.click('Play')
  await at('news', player, '2 things only for you')
  await player.tap(/only for you/, 'Show everyone')
  await at('passing it on', player, 'Everyone will see this')
  await player.tap('No', 'Play')
}

/** Starts from `EIGHT`. `look` gets each state, and the page that shows it. */
export async function phoneTour(gm, url, newPage, look) {
  const at = async (state, { page }, sign) => {
    await screen(page.locator('body')).toContainText(sign)
    await look(state, page)
  }
  const one = playerAt(await newPage())
  await one.page.goto(new URL(url).origin)
  await one.page.getByLabel('The code').fill('nope')
  await one.tap('Join')
  await at('a wrong code', one, 'That is not the code')
  await one.page.goto(url)
  await at('who are you', one, 'Who are you?')
  await one.tap(/^Maximiliana/)
  await at('waiting', one, 'Waiting for the GM to let you in')
  await at('asks to join', gm, 'asks to join')
  await gm.keys('Shift+M')
  await at('the code', gm, 'Turn phones off')
  await admit(gm)
  await gm.keys('Escape')
  const two = await seat(gm, await newPage(), url, 'Bartholomew Wolfeschlegelstein')
  await at('idle', one, 'Raise a hand')
  await gameAfter(gm, { type: 'setRules', appDice: true })
  await gameAfter(gm, { type: 'roll', character: 'c2', dice: 2 })
  await two.tap(/app roll/)
  await at('rolled by the app', two, 'The app rolled for you')
  await gameAfter(gm, { type: 'cancel' })

  await one.tap('Propose')
  await one.write(LONG)
  await one.page.getByLabel('Its name').fill(MARKUP)
  await at('proposing', one, 'Your Proposal')
  await one.tap('Raise my hand')
  await two.raises('Invite an answer', `Who rang it? ${WITH_LINK}`)
  await at('a hand up', one, 'Waiting for the GM')
  await at('two hands', gm, 'Who rang it?')
  await bringOn(gm, 'A Proposal')
  await at('voting', two, 'Do you agree?')
  await at('yet to vote', gm, 'has not voted')
  await two.tap('Withhold…')
  await two.write(LONG)
  await at('a counter-proposal', two, 'Your counter-proposal')
  await gm.say('w', ' At night.')
  await at('reworded', two, 'Your words are kept')
  await two.tap('I have read it')
  await two.tap('Withhold')
  await gm.sees('Bartholomew Wolfeschlegelstein withholds')
  await gm.keys('Enter')
  await one.tap('1', '6')
  await at('d6 keypad', one, 'tap the faces')
  await one.throws('23451')
  await at('passed', one, 'Your faces are in')
  await gm.sees('It stands as')
  await gm.keys('Enter')

  await bringOn(gm, 'An Invite')
  await one.tap('Answer it')
  await one.write(LONG)
  await at('answering', one, 'Your answer')
  await one.tap('Raise my hand')
  await bringOn(gm, 'An answer')
  await two.raises('Suggest a change', WITH_LINK)
  await bringOn(gm, 'A change')
  await at('taking a change', one, 'Do you take the change?')
  await at('is the change taken', gm, 'take the change?')
  await one.tap('Yes')
  await gm.sees('A change, taken')
  await gm.keys('Enter')

  await two.tap('Set someone up', 'Other')
  await at('setting up', two, 'For whom')
  await two.tap('Raise my hand')
  await bringOn(gm, 'to set up')
  await two.throws('83')
  await gm.sees('Consequence')
  await gm.keys('Enter')
  await one.tap('Mine')
  await at('held dice', one, 'Holds')
  await one.tap('Play')
  await one.raises('Roll', LONG)
  await bringOn(gm, 'rolls Grace')
  await two.tap(/^Assist/)
  await at('assisting', two, 'steps in for')
  await two.tap('Help with Stealth')
  await gm.sees('helps')
  await gm.keys('z')
  await screen(one.page.getByRole('group', { name: 'Your dice' }).getByRole('img')).toHaveCount(5)
  await at('d8 keypad', one, 'Before the throw')
  await at('the assister’s die', two, 'Throw your die')
  await two.throws('4')
  await one.throws('5231')
  await two.tap('Deus Ex Machina')
  await at('deus', two, 'From the Collective Pool')
  await two.tap('Raise my hand')
  await bringOn(gm, 'A Deus')
  await two.throws('3')
  await gm.sees('takes the roll from')
  await gm.keys('Enter Enter')
  await two.tap('Mine')
  await at('marks', two, 'Stealth: 1 mark')
  await privateTour(gm, two, at)

  await gm.keys('g 3 1 2 Enter')
  await one.write(LONG)
  await at('contributing', one, 'contribute?')
  await one.tap('Ready to throw')
  await one.throws('62')
  await two.write('Words that come too late')
  await at('a challenge', two, 'Mixed')
  await at('yet to throw', gm, 'Accept 1 roll')
  await gm.keys('.')
  await at('not sent', two, 'Not sent')

  await putUpAMap(gm)
  await at('a map is up', one, 'The pin')
  await one.tap(/^Map/)
  await one.page.locator('.pin').waitFor()
  await at('a map', one, 'Close')
  await one.tap('Close')

  await two.tap('Mine')
  const file = { name: 'me.jpg', mimeType: 'image/jpeg', buffer: await photo() }
  await two.page.locator('[type=file]').setInputFiles(file)
  await at('a portrait', two, 'Offer it')
  await two.tap('Offer it')
  await at('a portrait on offer', gm, 'A portrait of')
  await two.tap('Take it back', 'Discard')

  await one.tap('Story')
  await at('story', one, 'typed by Maximiliana')
  await one.tap('World')
  await one.page.locator('.listed').first().waitFor()
  await at('world', one, 'Under the lake')
  await one.page.locator('.listed').first().click()
  await at('a page', one, 'Add to it')
  await one.tap('Add to it')
  await at('adding a fact', one, 'about')
  await one.page.context().setOffline(true)
  await one.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await at('out of touch', one, 'Out of touch')
}
