// The start screen.
import { readFileSync, writeFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { hasBrowser } from '../support/browser'
import { scratch } from '../support/scratch'
import { AGREED, campaignOf, FIVE, screen } from './gm'
import { sitDown } from './rig'

async function upload(gm, file: string) {
  const [chooser] = await Promise.all([
    gm.page.waitForEvent('filechooser'),
    gm.click(/Open a file/),
  ])
  await chooser.setFiles(file)
}

describe.skipIf(!hasBrowser)('the library', () => {
  it('has a sample to look around at once', async () => {
    const gm = await sitDown()
    await gm.click(/sample campaign/)
    await screen(gm.page.getByRole('banner')).toContainText('Session 2')
    await screen(gm.log).toContainText(/Linnet.*A wet bill.*GM only/)
    await gm.click('Log')
    await screen(gm.log).toContainText('Group Challenge')
    await gm.click('Prepare')
    await gm.sees(/The Sexton’s bill.*Dawn.*Loose ends.*Never shown/)
  })

  it('renames, duplicates, removes and brings back', async () => {
    const gm = await sitDown()
    const shelf = gm.prompt.getByRole('listitem')
    await gm.write('Heist\n')
    await gm.click('Campaigns', 'More for Heist')
    await gm.page.getByLabel('New name').fill('Le casse: <b>été')
    await gm.click('Rename', 'More for Le casse: <b>été', 'Duplicate')
    await screen(shelf).toHaveText([/Le casse: <b>été/, /Le casse: <b>été/])
    await gm.click('Remove')
    await screen(shelf).toHaveCount(1)
    await gm.page.getByText('Removed (1)').click()
    await gm.click(/^Bring back/)
    await screen(shelf).toHaveCount(2)
  })

  it('restores a backup, and saves a copy and a clean copy', async () => {
    const gm = await sitDown([...FIVE, { type: 'note', text: 'A secret', gmOnly: true }], {
      dataDir: scratch(),
    })
    await gm.keys('Shift+E Enter')
    await gm.sees('Session 1 is over')
    await gm.click('Campaigns', 'More for The Gilded Academy')
    for (const [button, secret] of [
      ['Save a copy…', true],
      ['Save a clean copy…', false],
    ]) {
      const [file] = await Promise.all([gm.page.waitForEvent('download'), gm.click(button)])
      expect(readFileSync(await file.path(), 'utf8').includes('A secret')).toBe(secret)
    }
    await gm.click('Restore')
    await screen(gm.prompt.getByRole('listitem')).toHaveCount(2)
  })

  it('opens a damaged file as a recovered copy', async () => {
    const file = campaignOf(scratch(), [...FIVE, ...AGREED, { type: 'tension', delta: 1 }])
    writeFileSync(file, readFileSync(file, 'utf8').replace('drowned', 'crowned'))
    const gm = await sitDown()
    await upload(gm, file)
    await gm.click('Open a recovered copy')
    await gm.hasPools([5, 5, 5, 5, 5, 0, 0])
  })

  it('offers to end a session left open since last week', async () => {
    const file = campaignOf(scratch(), FIVE, () => Date.now() - 7 * 24 * 3_600_000)
    const gm = await sitDown(undefined, { file })
    await gm.sees('This session was left open')
    await gm.keys('Enter Enter')
    await gm.sees('Session 1 is over')
  })
})
