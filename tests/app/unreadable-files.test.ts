// The small files beside a campaign, when another program holds one as the app first reads it.
import { mkdirSync, readFileSync, renameSync, rmdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { connect, LOOPBACK, withPhones } from '../seats/rig'
import { join as joinAs } from '../support/phone'
import { photo } from '../support/pictures'
import { scratch } from '../support/scratch'
import { soon } from '../tray/rig'
import { startApp } from './rig'

/** A folder in the file's place cannot be read, on any system. Gives a way to put the file back. */
function hold(path) {
  renameSync(path, `${path}.held`)
  mkdirSync(path)
  return () => {
    rmdirSync(path)
    renameSync(`${path}.held`, path)
  }
}

/** Opens the campaign again while that file of its is held. */
async function reopenHolding(gm, name) {
  const { id } = (await gm.view()).game
  await gm.ask('closeCampaign')
  const release = hold(join(gm.dataDir, 'backups', id, name))
  await gm.ask('openCampaign', { id })
  return release
}

async function reopen(gm) {
  const { id } = (await gm.view()).game
  await gm.ask('closeCampaign')
  return gm.ask('openCampaign', { id })
}

it('keeps the old drafts and throws, and the new', async () => {
  const gm = startApp()
  const { id: campaign } = (await gm.ask('createCampaign', { name: 'Heist' })).game
  await gm.ask('readerAdd', { kind: 'virtual' })
  await gm.ask('throwVirtual', { d8: 1, d6: 0 })
  await gm.ask('saveDraft', { campaign, key: 'note', text: 'The crown is' })
  const release = await reopenHolding(gm, 'unplayed.json')
  await gm.ask('throwVirtual', { d8: 2, d6: 0 })
  await gm.ask('saveDraft', { campaign, key: 'tension', text: 'Thunder' })
  await soon(async () => (await gm.view()).notice?.message).toContain('will not outlast a restart')
  release()
  const { tray } = await reopen(gm)
  expect(tray.loose.map(({ dice }) => dice.length)).toEqual([1, 2])
  expect(await gm.ask('drafts', { campaign })).toEqual([
    ['note', 'The crown is'],
    ['tension', 'Thunder'],
  ])
})

it('keeps the old seats and hands, and the new', async () => {
  const gm = await withPhones()
  const ana = await gm.seat('ana')
  await ana.send('raiseHand', { command: { type: 'propose', player: 'ana', text: 'A bell' } })
  const release = await reopenHolding(gm, 'seats.json')
  const { url } = (await gm.ask('seatsOpen', LOOPBACK)).seats
  await joinAs(url, { player: 'ben' })
  const [ben] = (await gm.seats()).devices
  release()
  await gm.ask('seatsAdmit', { id: ben.id })
  await reopen(gm)
  expect((await gm.ask('seatsOpen', LOOPBACK)).seats).toMatchObject({
    devices: [{ player: 'ana' }, { player: 'ben' }],
    hands: [{ player: 'ana' }],
  })
})

it('keeps the old offered portraits, and the new', async () => {
  const gm = await withPhones()
  const base64 = Buffer.from(await photo()).toString('base64')
  await (await gm.seat('ana')).send('portrait', { character: 'wren', base64 })
  const token = await gm.enrol('ben')
  const release = await reopenHolding(gm, 'portraits.json')
  release()
  const { url } = (await gm.ask('seatsOpen', LOOPBACK)).seats
  await (await connect(url, token)).send('portrait', { character: 'odo', base64 })
  await reopen(gm)
  const { hands } = (await gm.ask('seatsOpen', LOOPBACK)).seats
  expect(hands.map(({ player }) => player)).toEqual(['ana', 'ben'])
})

it('keeps the old readers, and the new', async () => {
  const dataDir = scratch()
  const path = join(dataDir, 'tray.json')
  const settings = { kind: 'pixels', device: 'die', name: 'Red' }
  writeFileSync(path, JSON.stringify([{ id: 'old', settings, player: null }]))
  const release = hold(path)
  const gm = startApp(undefined, { dataDir })
  release()
  const { tray } = await gm.ask('readerAdd', { kind: 'virtual' })
  const kinds = (readers) => readers.map((reader) => reader.settings.kind)
  expect(kinds(tray.readers)).toEqual(['virtual', 'pixels'])
  expect(kinds(JSON.parse(readFileSync(path, 'utf8')))).toEqual(['virtual', 'pixels'])
})
