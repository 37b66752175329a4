/** A walk through every screen and state, at a full table with long names. */
import { screen, type gmAt } from './gm'

const LONG =
  'Under the lake a drowned bell rings before every storm, and the ferrymen will not cross while it does, whatever they are paid and whoever is waiting on the other side'

/** Starts from `EIGHT`, and calls `look` once each state is on the screen. */
export async function tour(gm: ReturnType<typeof gmAt>, look: (state: string) => Promise<void>) {
  const { page } = gm
  const at = async (state: string, keys: string, sign: string | RegExp) => {
    if (keys) await gm.keys(keys)
    await screen(page.locator('body')).toContainText(sign)
    await look(state)
  }
  const say = async (text: string) => {
    await screen(page.locator('textarea:focus')).toBeVisible()
    await page.keyboard.insertText(text)
    await gm.write('.')
  }

  await at('first steps', '', 'The dice are dealt')
  await at('who proposes', 'p', 'Who proposes?')
  await gm.keys('1')
  await say(LONG)
  await at('the proposal', '', 'What does Maximiliana')
  await at('the vote', 'Enter', 'Does anyone withhold?')
  for (const seat of '234567') {
    await gm.keys(seat)
    await say(LONG)
    await gm.keys('Enter')
  }
  await at('six withhold', '', 'Venkatanarasimha Rajuvaripeta withholds')
  await at('contested', 'Enter 3', 'throws 2 d6')
  await at('amended', '2', 'Reword it')
  await at('after a proposal', 'Enter', 'Just now')
  await gm.keys('p 2 Enter Enter p 3 Enter Enter i 4')
  await say('Is the ferryman lying')
  await at('a closed question', '', 'A yes or a no')
  await at('who answers', 'Enter', 'Who answers?')
  await gm.keys('5')
  await say(LONG)
  await gm.keys('Enter s')
  await say(LONG)
  await at('is the change taken', 'Enter', 'take it?')
  await at('invite on review', 'y', 'A change, taken')
  await at('in the way', 'r', 'aside?')
  await at('a thread', 'Enter Escape', 'Set aside · 1')
  await at('which thread', 'o', 'taken up again')
  await at('who answered', '1 a', 'Who gave that answer?')
  await gm.keys('6')

  await at('who sets up', 'Enter s', 'Who prepares')
  await at('set-up on review', '2 1 1 7 2', 'Consequence')
  await at('which attribute', 'k Enter r 1', 'What does Seraphina')
  await gm.keys('2 z z w')
  await say(LONG)
  await at('roll waiting', 'Enter', 'Using 1 d8')
  await gm.keys('Shift+Z Shift+P')
  await say(LONG)
  await at('pressed', 'Enter', 'Pressure: Under the lake')
  await at('which skill', 'a 3', 'Which skill')
  await at('a wrong face', '1 8 9', 'A d8 has no 9')
  await at('roll on review', '5 3 2 1 6 2 1', 'shares the consequences')
  await at('wrong person', 'F2', 'Who is wrong?')
  await gm.keys('Escape')
  await at('overruling', 'j', '’s outcome?')
  await at('deus count', 'Escape d 2', 'chance of an intervention')
  await at('deus on review', '2 1 2', 'takes the roll from')
  await at('outside roll', 'Enter Enter d', 'the other game’s roll')
  await gm.keys('Escape q')
  await gm.write('arch grace 83 p4 over the wall')
  await at('quick line', '', 'Clean')

  await gm.page.getByLabel('Quick line').fill('arch grace 83 into room 12')
  await at('two readings', '', 'more than one way')

  await at('members', 'Escape Escape g 1 2 3 4 5 6 7', 'Who joins')
  await at('one letter', 'Enter w', 'or go on typing')
  await at('a warning', 'Backspace Escape', 'Letters are shortcuts now')
  await gm.keys('w')
  await say(LONG)
  await at('challenge', 'Enter', 'What does Archdeacon')
  await at('challenge in play', 'a F2 4 7 2 1 8 8 1 1 1 2 z 4 3 2 7 5 1 5 2 1 6', 'Accept 4 rolls')
  await at('withdrawing', 'Shift+H', 'Who steps back?')
  await gm.keys('Escape')
  await at('the leader', '2 1 3 3 Enter 1', 'leads with')
  await at('the leader on review', 'Shift+R', 'That stands for everyone')
  await at('which entry', 'Enter Shift+A', 'Which entry is wrong?')
  await at('amending', '1 ArrowDown 1 1', 'Changes now')
  await at('striking', 'Escape Shift+A 2 s', 'Its Deus Ex Machina is struck too.')
  await at('struck', 'Enter', 'Struck: it never happened.')
  await at('note', 'n', 'What should the log say?')
  await say('The bell is the headmaster’s')
  await at('tension', 'ArrowUp Enter t', 'The GM has')
  await gm.say('l', 'Reinforcements arrive from the barracks 2')
  await at('uses of Tension', '', '2 tokens')
  await at('the display', 'Escape Shift+S', 'Follow the game')
  await at('the recap', 'Escape Shift+V', 'Edit it first')

  await at('tray', 'Escape y', 'Add a reader')
  await gm.click(/Virtual tray/)
  await at('virtual tray', '', 'Tray ready')
  await at('loose throws', 'Escape v v v v v v', '2 more')
  await at('older throws', 'Shift+L', 'Dismiss them all')
  await at('which dice', 'x r 2 3 l 1', 'Which dice count?')
  await at('keys', 'Escape Escape ?', 'Typing dice')
  await at('players', 'Escape b', 'Steps away')
  for (const [tab, sign] of [
    ['Characters', 'Clear all marks'],
    ['Pools', 'Adjust'],
    ['House rules', 'An empty pool refills'],
  ]) {
    await gm.click(tab)
    await at(tab.toLowerCase(), '', sign)
  }
  await at('entry', 'Escape w', 'Save')
  await gm.keys('Escape Shift+X')
  await say(`The Ferrymen’s Most Worshipful Guild: ${LONG}`)
  await at('a secret', '', 'New page: The Ferrymen’s')
  await gm.say('Enter x', `The Drowned Bell: belongs to the Ferrymen’s Most Worshipful Guild`)
  await at('the pad', '', 'GM’s pad · 2')
  await gm.keys('Shift+F')
  await gm.click('History (1)')
  await at('the World', '', 'Proposes a rewording')
  await at('the map', 'm', 'A line joins two')
  await gm.keys('Escape')
  await at('the map on the TV', 'Shift+S 3', 'The ties')
  await gm.keys('Shift+F Enter')
  await at('element', 'w', 'Name, kind and tags')
  await gm.keys('Escape')
  for (const [state, buttons, sign] of [
    ['merging', ['Merge…'], 'The two become one'],
    ['naming', [/^Name the nameless/], '1 of 4'],
    ['importing', ['Import notes…'], 'Choose a folder'],
    ['revealing', [/^Other The Ferrymen/, 'Reveal…'], 'What the players will get'],
  ]) {
    await gm.click(...buttons)
    await at(state, '', sign)
    await gm.keys(state === 'revealing' ? 'Enter' : 'Escape')
  }
  await at('revealed', 'Escape', 'Revealed: “The Ferrymen’s')
  await at('finding', 'Control+k', 'Find anything')
  await gm.keys('Escape ?')
  await gm.click('The rules')
  await at('the rules', '', 'Marks and Tension')
  await gm.keys('Escape Shift+D')
  await gm.write('ferrymen\n')
  await gm.dialog.getByRole('list', { name: 'The plan' }).waitFor()
  await gm.dialog.getByLabel('A new clock').fill('The ferrymen lose the last of their patience 8')
  await at('tonight', 'Enter', 'The table sees it')
  await at('a scene', 'Escape Shift+G', 'Under the lake')
  await gm.keys('Shift+I 1')
  await gm.write('soaked to the skin\n')
  await at('ticking', 'Shift+K', 'Which clock moves on?')
  await gm.keys('1')
  await at('ending', 'Shift+E', 'Still without text')
  await at('between sessions', 'Enter', 'Session 1 is over')
  await at('export', 'e', '# The Gilded Academy')
  await at('export as a page', 'ArrowDown', 'Web page')
  await at('previously', 'Escape Enter', 'Copy for the group chat')
  await at('an old set-up', 'r 1 1', 'bear on this roll?')
  await gm.keys('n 8 8')
  await at('a Critical', '', 'What is the bonus?')
  await gm.click('Campaigns')
  await gm.click('More for The Gilded Academy')
  await at('library', '', 'Restore')
}
