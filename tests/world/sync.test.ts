// Importing again.
import * as fs from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { nameKey } from '../../src/shared/links'
import { digest } from '../../src/main/platform/disk/file-names'
import { folderOf, imported, keeper, PUBLIC } from './vaults'

const ODO = '## Status\n\nAlive, and rowing.\n\n## Debts\n\nHe owes 40 crowns.'
const [STATUS, DEBTS] = ['## Status\n\nAlive, and rowing.', '## Debts\n\nHe owes 40 crowns.']
const odo = (options) => imported({ 'People/Odo.md': ODO, 'Vesk.md': 'Knows [[Odo]].' }, options)
const write = (text) => ({ 'People/Odo.md': text })
const factId = (gm, at) => gm.page('Odo').facts[at].entry

describe('a section', () => {
  it('is replaced, with the old words in the history, in one step', async () => {
    const gm = await odo()
    const report = await gm.sync(write('## Status\n\nDead since the flood.'))
    expect(gm.facts('Odo', false)).toEqual(['## Status\n\nDead since the flood.'])
    expect(report.changed).toMatchObject([{ detail: '1 section changed, 1 section removed' }])
    expect(gm.exported({ format: 'json', gmNotes: true })).toMatch(/Alive, and rowing[^]*40 crowns/)
    expect(gm.told()).not.toMatch(/Alive|crowns/)
    gm.play({ type: 'undo' })
    expect(gm.facts('Odo')).toEqual([STATUS, DEBTS])
  })

  it('takes its place among the others, and leaves what play added', async () => {
    const gm = await odo()
    gm.play({ type: 'establish', element: gm.page('Odo').id, text: 'Limps' })
    await gm.sync(write(`Intro\n\n${DEBTS}\n\n## New\n\n${STATUS}`))
    expect(gm.facts('Odo')).toEqual(['Intro', DEBTS, '## New', STATUS, 'Limps'])
  })

  it('keeps an edit made here, and both if there is one there too', async () => {
    const gm = await odo()
    gm.play(
      { type: 'editFact', fact: factId(gm, 1), text: 'Owes 50.' },
      { type: 'removeFact', fact: factId(gm, 0) },
    )
    expect(await gm.sync()).toMatchObject({ events: 0 })
    const { remarks } = await gm.sync(write(ODO.replace('40', '60')))
    expect(gm.facts('Odo')).toEqual(['Owes 50.', DEBTS.replace('40', '60')])
    expect(remarks).toMatchObject([{ why: expect.stringContaining('both are kept') }])
    expect(await gm.sync()).toMatchObject({ events: 0 })
  })

  it('that was revealed takes a correction, and keeps news secret', async () => {
    const gm = await odo({})
    gm.play({ type: 'reveal', element: gm.page('Odo').id })
    await gm.sync(
      write(
        `---\naliases: [MARK]\ntags: [MARK]\n---\n${STATUS} He will be the MARK at dawn.\n\n${DEBTS.replace('40', '60')}\n\n## MARK`,
      ),
    )
    expect(gm.facts('Odo', false)).toEqual([STATUS, DEBTS.replace('40', '60')])
    expect(gm.page('Odo').aliases).toEqual(['MARK'])
    expect(gm.told()).not.toContain('MARK')
  })

  it.each([
    `---\nsecret: true\n---\n${ODO}`,
    ODO.replace('40 crowns', '%%40 crowns%%'),
    ODO.replace('## Debts', '%%\n## Debts'),
    ODO.replace('Debts', 'GM notes'),
  ])('leaves the table when the note becomes %j', async (text) => {
    const gm = await odo()
    await gm.sync(write(text))
    expect(gm.told()).not.toContain('40 crowns')
    expect(gm.facts('Odo').join()).toContain('40 crowns')
    expect(await gm.sync()).toMatchObject({ events: 0 })
  })
})

describe('a note', () => {
  it('writes nothing if nothing has changed, and tells truly who sees it', async () => {
    const gm = await odo({})
    const before = fs.readFileSync(gm.file)
    expect(await gm.sync({}, PUBLIC)).toMatchObject({ unchanged: 2, known: 0, hidden: 2 })
    expect(fs.readFileSync(gm.file)).toEqual(before)
  })

  it('applies changed properties, and keeps those given here', async () => {
    const gm = await imported({ 'Odo.md': '---\naliases: [Old]\n---\nRows.' })
    gm.play({ type: 'editElement', element: gm.page('Odo').id, aliases: ['Old', 'Mine'] })
    await gm.sync({ 'Odo.md': '---\naliases: [New]\nkind: npc\n---\nRows.' })
    expect(gm.page('Odo', false)).toMatchObject({ aliases: ['Mine', 'New'], kind: 'character' })
  })

  it('keeps its page when it is moved, renamed, or chosen alone', async () => {
    const gm = await odo()
    const { id } = gm.page('Odo')
    await gm.take(join(folderOf({ 'Odo.md': 'Drowned.' }), 'Odo.md'), PUBLIC)
    expect(gm.page('Odo')).toMatchObject({ id, wording: 'Drowned.', tags: ['People'] })
    await gm.sync({ ...write(null), 'Dead/Odo.md': ODO })
    expect(gm.page('Odo')).toMatchObject({ id, tags: ['Dead'] })
    await gm.sync({ 'Dead/Odo.md': null, 'Dead/Otto.md': ODO.replace('40', '60') })
    expect(gm.world().map((each) => [each.name, each.id === id, each.retired])).toEqual([
      ['Otto', true, false],
      ['Vesk', false, false],
    ])
  })

  it('is not taken for its copy, or for a namesake in another vault', async () => {
    const gm = await odo()
    await gm.sync({ 'People/Twin.md': ODO })
    await gm.take(folderOf({ 'Vesk.md': 'A town.', 'Mill.md': 'Wet.' }), PUBLIC)
    expect(
      gm
        .world()
        .map(({ name, retired }) => retired || name)
        .sort(),
    ).toEqual(['Mill', 'Odo', 'Twin', 'Vesk', 'Vesk (2)'])
  })

  it('retires its page by going, and brings it back', async () => {
    const gm = await odo()
    await gm.sync(write(null))
    expect(gm.page('Odo').retired).toBe(true)
    expect(await gm.sync()).toMatchObject({ events: 0 })
    await gm.sync(write(ODO))
    expect(gm.world()).toMatchObject([{ retired: false }, { retired: false }])
  })

  it('goes in secret on the page or the character that has its name', async () => {
    const gm = keeper()
    gm.play(
      { type: 'addPlayer', id: 'ana', name: 'Ana' },
      { type: 'addCharacter', id: 'wren', name: 'Wren', player: 'ana' },
      { type: 'establish', name: 'Odo', text: 'Limps' },
    )
    const before = gm.told()
    const text = '---\naliases: [MARK]\ntags: [MARK]\n---\nMARK'
    await gm.take(folderOf({ 'Odo.md': text, 'Wren.md': text }))
    expect([gm.facts('Odo'), gm.page('Wren').character]).toEqual([['Limps', '🔒MARK'], 'wren'])
    expect(gm.told()).toBe(before)
  })

  it('takes the place of what 0.2 made of it', async () => {
    const gm = keeper()
    const source = `${digest(nameKey('Odo'), 10)}.${digest('Odo.md', 10)}`
    gm.play(
      {
        type: 'establish',
        id: 'o',
        name: 'Odo',
        text: 'Status\nAlive, and rowing.',
        imported: source,
      },
      { type: 'establish', element: 'o', text: 'GM notes\nHe spies.', imported: source },
    )
    await gm.take(folderOf({ 'Odo.md': `${STATUS}\n\n## GM notes\nHe spies.` }))
    expect([gm.world().length, gm.facts('Odo')]).toEqual([1, [STATUS, '🔒## GM notes\nHe spies.']])
  })
})
