import { existsSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { FILE_NAME_HEADER, ROUTES } from '../../src/shared/requests/bridge'
import { OPENING, TENSION } from '../campaign/support'
import { photo } from '../support/pictures'
import { LONG_PATH, REFUSED_NAMES, refusedAmong } from './names'
import { hasWine, holdOpen, newFolder, playScript, serve } from './rig'

const IN_USE = /another program.* is using it/

async function library(path = '') {
  const folder = newFolder()
  const app = await serve('--data', folder.windows(path))
  const campaigns = async () => (await app.ask('catalog')).campaigns
  return {
    ...app,
    folder,
    names: async () => (await campaigns()).map(({ name }) => name).sort(),
    find: async (name) => (await campaigns()).find((each) => each.name === name),
  }
}

/** A campaign with one step of Tension, a picture and a backup. It is left open. */
async function played(app, name) {
  const { game } = await app.ask('createCampaign', { name })
  const added = await app.post(ROUTES.addPicture, await photo(), { [FILE_NAME_HEADER]: 'CON.jpg' })
  const picture = (await added.json()).value
  const page = { type: 'writePage', name: 'Quay', text: `![[${picture}]]` }
  await app.play(...OPENING, page, TENSION, { type: 'endSession' })
  return { id: game.id, picture }
}

async function expectWhole(app, name, picture) {
  const { game } = await app.ask('openCampaign', { id: (await app.find(name)).id })
  expect(game).toMatchObject({ name, tension: 1 })
  const thumb = await app.post(ROUTES.picture, JSON.stringify({ id: picture, size: 'thumb' }))
  expect(thumb.headers.get('content-type')).toMatch(/^image\//)
}

describe.skipIf(!hasWine)('the library', () => {
  it.each([
    ['a short path', ''],
    ['a long path', LONG_PATH],
  ])('renames, duplicates, removes and restores, at %s', async (_, path) => {
    const app = await library(path)
    const { id, picture } = await played(app, 'Harbour')
    await app.ask('renameCampaign', { id, name: 'Quay' })
    const quay = await app.find('Quay')
    await app.ask('duplicateCampaign', { id: quay.id })
    await app.ask('restoreCampaign', { id: quay.backups[0].id })
    await expectWhole(app, 'Quay', picture)
    await app.ask('removeCampaign', { id: quay.id })
    expect(await app.names()).toEqual(['Quay (copy)', 'Quay (restored)'])

    await app.ask('restoreCampaign', { id: (await app.ask('catalog')).removed[0].id })
    for (const name of ['Quay', 'Quay (copy)', 'Quay (restored)']) {
      await expectWhole(app, name, picture)
    }
    expect((await app.find('Quay')).backups).toHaveLength(1)
    expect(await app.ask('catalog')).toMatchObject({ removed: [] })
    expect(app.stderr()).toBe('')
  })

  it('changes the letter case of a name, and keeps the pictures and backups', async () => {
    const app = await library()
    const { id, picture } = await played(app, 'Harbour')
    await app.ask('renameCampaign', { id, name: 'HARBOUR' })
    expect(await app.ask('catalog')).toMatchObject({
      campaigns: [{ name: 'HARBOUR', backups: [{ session: 1 }] }],
      removed: [],
    })
    await expectWhole(app, 'HARBOUR', picture)
    await app.ask('createCampaign', { name: 'harbour' })
    expect(await app.names()).toEqual(['HARBOUR', 'harbour (2)'])
  })

  it('shows names that Windows refuses as they were typed', async () => {
    const app = await library()
    const names = [...REFUSED_NAMES, '龍'.repeat(300)]
    for (const name of names) {
      await app.ask('createCampaign', { name })
      await app.play(...OPENING, { type: 'endSession' })
      const file = await app.download({ kind: 'export', format: 'csv' })
      expect(await file.text()).not.toBe('')
      expect(refusedAmong([decodeURIComponent(file.headers.get(FILE_NAME_HEADER))])).toEqual([])
    }
    await app.ask('renameCampaign', { id: (await app.find('CON')).id, name: 'AUX' })
    expect(await app.names()).toEqual(['AUX', ...names.slice(1)].sort())
    expect((await app.ask('catalog')).campaigns.flatMap(({ backups }) => backups)).toHaveLength(8)
    expect(refusedAmong(app.folder.list())).toEqual([])
  })
})

describe.skipIf(!hasWine)('while another program holds a file open', () => {
  it('a campaign is refused with that cause, and nothing changes', async () => {
    const app = await library()
    const { id, picture } = await played(app, 'Harbour')
    await app.ask('closeCampaign')
    const files = () => app.folder.list().filter((path) => path !== 'removed')
    const before = files()
    const release = await holdOpen(app.folder.windows('campaigns/Harbour.commonpool'))
    for (const request of ['openCampaign', 'duplicateCampaign', 'removeCampaign']) {
      expect((await app.send(request, { id })).message, request).toMatch(IN_USE)
    }
    expect((await app.send('renameCampaign', { id, name: 'Quay' })).message).toMatch(IN_USE)
    expect(files()).toEqual(before)
    await release()
    await expectWhole(app, 'Harbour', picture)
  })

  it('a step is refused, and play goes on afterwards', async () => {
    const app = await library()
    await app.ask('createCampaign', { name: 'Harbour' })
    const release = await holdOpen(app.folder.windows('campaigns/Harbour.commonpool'))
    await expect(app.play(TENSION)).rejects.toThrow(IN_USE)
    await release()
    expect((await app.play(TENSION)).tension).toBe(1)
  })

  it('drafts that could not be read are not written over', async () => {
    const app = await library()
    const { id } = (await app.ask('createCampaign', { name: 'Harbour' })).game
    await app.ask('saveDraft', { campaign: id, key: 'note', text: 'The crown is' })
    await app.ask('closeCampaign')
    const drafts = app.folder.list().find((path) => path.endsWith('unplayed.json'))
    const release = await holdOpen(app.folder.windows(drafts))
    await app.ask('openCampaign', { id })
    await app.ask('saveDraft', { campaign: id, key: 'tension', text: 'Thunder' })
    await expect.poll(async () => (await app.ask('view')).notice?.message).toMatch(IN_USE)
    await release()
    await app.ask('closeCampaign')
    await app.ask('openCampaign', { id })
    expect(await app.ask('drafts', { campaign: id })).toEqual([
      ['note', 'The crown is'],
      ['tension', 'Thunder'],
    ])
  })

  it('the library does not forget the campaigns that are played elsewhere', async () => {
    const folder = newFolder()
    await playScript(folder.windows('Away.commonpool'), [TENSION])
    const app = await serve('--data', folder.windows('data'), folder.windows('Away.commonpool'))
    const release = await holdOpen(folder.windows('data/library.json'))
    // The index is let go while the app waits to note which campaign was opened last.
    const opened = app.ask('createCampaign', { name: 'Home' })
    await expect
      .poll(() => existsSync(folder.linux('data/campaigns/Home.commonpool.lock')))
      .toBe(true)
    await release()
    await opened
    expect((await app.ask('catalog')).campaigns.map(({ name }) => name)).toContain('Away')
  })
})
