// Words for one player, whispers and notes, through the real app and the phones' requests.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { describe, expect, it } from 'vitest'
import { pictureIdSync } from '../../src/main/campaign/pictures/store'
import { exportLog } from '../../src/main/export'
import { readCampaign } from '../../src/main/library/read-campaign'
import { MINE_LIMITS } from '../../src/shared/phones/mine'
import { fetchSealed } from '../support/phone'
import { photo } from '../support/pictures'
import { cleanCopyOf } from '../support/whole'
import { DEALT, seatedTable, withPhones } from './rig'

const GM = { actor: { kind: 'gm' } }
const LETTER = 'Come alone.\n\nBring the key.'

async function evening() {
  const table = await seatedTable([
    ...DEALT,
    { type: 'writePage', id: 'forged-letter', name: 'Forged letter', text: LETTER },
    { type: 'editElement', element: 'forged-letter', shownAs: 'A letter' },
    { type: 'establish', id: 'weir', name: 'The weir', text: 'It leaks.' },
    { type: 'writePage', element: 'weir', text: 'It leaks.\n\nOdo cut the rope.' },
  ])
  const { workspace } = table
  const send = (...commands) => workspace.publishAndReply(workspace.opened.play(commands, GM))
  const play = (...commands) => expect(send(...commands).message).toBeUndefined()
  const document = (id) => workspace.game.queries.gm.wiki.page({ is: 'element', id }).document
  const phones = { ana: await table.seat('ana'), ben: await table.seat('ben') }
  return { ...table, ...phones, send, play, document, rope: document('weir').facts[1].id }
}

const value = async (phone, name, payload = {}) => (await phone.send(name, payload)).value
const items = async (phone) => (await value(phone, 'mine')).items
const factsOn = async (phone, id) =>
  (await value(phone, 'page', { is: 'element', id }))?.facts.map(({ body, isPrivate }) =>
    [
      isPrivate && 'Mine:',
      body[0].children.map((node) => node.value ?? node.children[0].value).join(''),
    ]
      .filter(Boolean)
      .join(' '),
  )
/** All that it can read. */
async function everything(phone) {
  const asked = ['log', 'world', 'pages'].map((name) => value(phone, name, { limit: 100 }))
  const rest = ['view', 'mine', 'notes', 'words', 'recap', 'story'].map((name) =>
    value(phone, name),
  )
  return JSON.stringify(await Promise.all([...asked, ...rest]))
}

describe('a fact for one player', () => {
  it('reaches their sealed phone, and no other screen', async () => {
    const { play, ana, ben, seat, rope, workspace, document } = await evening()
    play({ type: 'reveal', entry: rope, to: ['ana'] })
    expect(await factsOn(ana, 'weir')).toEqual(['It leaks.', 'Mine: Odo cut the rope.'])
    const [item] = await items(ana)
    expect(item).toMatchObject({ kind: 'shown', page: { name: 'The weir', isPrivate: false } })
    expect((await ana.look()).seat.mine.received).toEqual([item.id])
    expect((await value(ana, 'pages', { search: 'rope', limit: 5 })).listed).toHaveLength(1)
    expect((await value(ana, 'log', { search: 'rope', limit: 5 })).entries).toMatchObject([
      { headline: 'Shown only to Ana: “The weir”', to: ['ana'] },
    ])
    expect(document('weir').facts[1]).toMatchObject({
      state: 'unshown',
      holders: [{ player: 'ana', isOutdated: false }],
    })
    for (const other of [ben, await seat('ana', true, false), await seat(null)])
      expect(await everything(other)).not.toContain('rope')
    expect(JSON.stringify(workspace.view('display'))).not.toContain('rope')
    play({ type: 'endSession' }, { type: 'startSession' })
    expect(JSON.stringify(await value(ana, 'recap'))).not.toContain('rope')
  })

  it('gives a page that the table does not know no real name or id, and no link', async () => {
    const { play, ana, ben } = await evening()
    const text = `${LETTER} See [[The weir]] and [[Lair|a place]].\n\n![[Lair]]`
    play({ type: 'writePage', name: 'Lair', text: 'Bones' })
    play({ type: 'writePage', element: 'forged-letter', text })
    play({ type: 'reveal', element: 'forged-letter', to: ['ana'] })
    const [{ page }] = await items(ana)
    expect(page).toMatchObject({ name: 'A letter', isPrivate: true })
    expect(await factsOn(ana, page.id)).toEqual([
      'Mine: Come alone.',
      'Mine: Bring the key. See The weir and a place.',
    ])
    expect(await everything(ana)).not.toMatch(/forged|lair|bones/i)
    expect([await factsOn(ben, page.id), await factsOn(ana, 'forged-letter')]).toEqual([
      undefined,
      undefined,
    ])
    const raised = await ana.raise({ type: 'propose', player: 'ana', element: page.id })
    expect(raised.code).toBe('unknown-element')
  })

  it('is passed on as they have it, whatever the GM has written since', async () => {
    const { play, ana, ben, document, workspace } = await evening()
    play({ type: 'reveal', element: 'forged-letter', to: ['ana'] })
    play({ type: 'writePage', element: 'forged-letter', text: LETTER.replace('.', ', or die.') })
    expect(document('forged-letter').facts[0].holders).toEqual([
      { player: 'ana', isOutdated: true },
    ])
    const [{ id: entry, page }] = await items(ana)
    await ana.send('saveNote', { id: 'n', text: 'A trap?', page: { is: 'element', id: page.id } })
    const stolen = await ben.play({ type: 'share', player: 'ben', entry })
    expect(stolen).toEqual(await ben.play({ type: 'share', player: 'ben', entry: 'nothing' }))
    expect(stolen.ok).toBe(false)
    expect((await ana.play({ type: 'share', player: 'ana', entry })).ok).toBe(true)

    const { latest } = workspace.view('display').game
    expect(latest.headline).toBe('Ana shows the table “A letter”')
    const credit = 'Passed on by Ana'
    expect(JSON.stringify(workspace.view('display').game.stage)).toContain(credit)
    const passed = await value(ben, 'page', { is: 'element', id: latest.element })
    expect(passed.facts).toMatchObject([{ credit }, { credit }])
    expect((await value(ben, 'story')).text).toContain(`A letter · ${credit}<`)
    expect([...workspace.game.queries.gm.log.entries({ player: 'ana' })].at(-2)).toMatchObject({
      headline: 'Shown only to Ana: “Forged letter”, as “A letter”',
      details: ['Come alone.', 'Bring the key.', 'The table has it now.'],
    })
    expect(await factsOn(ben, latest.element)).toEqual(['Come alone.', 'Bring the key.'])
    expect(await everything(ben)).not.toMatch(/forged|or die/i)
    expect(document('forged-letter').facts.map(({ state }) => state)).toEqual(['outdated', 'shown'])
    expect(await items(ana)).toEqual([])
    expect(await value(ana, 'notes')).toMatchObject([{ page: { id: latest.element } }])
  })

  it('is told once in the recap and the ledger, if it is a note that was passed on', async () => {
    const { play, ana, ben, game } = await evening()
    play({ type: 'note', text: 'It is warm.', to: ['ana'] })
    const [{ id: entry }] = await items(ana)
    await ana.play({ type: 'share', player: 'ana', entry })
    play({ type: 'endSession' })
    expect(game.queries.table.log.entry(entry).within).toBeDefined()
    const { text } = await value(ben, 'recap')
    expect(text.match(/It is warm.*/g)).toEqual(['It is warm. Passed on by Ana.'])
    const ledger = exportLog({ queries: game.queries.table, title: '' }, { format: 'md' }).value
    expect(ledger.match(/It is warm/g)).toHaveLength(1)
  })

  it('says in the GM’s log who has it, and under what name', async () => {
    const { play, game, document } = await evening()
    play({ type: 'reveal', entry: document('forged-letter').facts[0].id, to: ['ben'] })
    expect(game.queries.gm.log.latest().headline).toBe(
      'Shown only to Ben: “Forged letter”, without its name',
    )
  })

  it('is a loose end that says who has it', async () => {
    const { play, game, rope } = await evening()
    play({ type: 'scene', element: 'weir' }, { type: 'reveal', entry: rope, to: ['ana'] })
    play({ type: 'endSession' })
    expect(game.queries.gm.looseEnds(9).ends).toMatchObject([{ kind: 'clue', holders: ['ana'] }])
  })

  it('becomes everyone’s when it is shown to all', async () => {
    const { play, send, ana, rope } = await evening()
    play({ type: 'reveal', entry: rope, to: ['ana'] })
    expect(send({ type: 'reveal', entry: rope, to: ['ana'] }).code).toBe('no-change')
    play({ type: 'reveal', entry: rope })
    expect(await factsOn(ana, 'weir')).toEqual(['It leaks.', 'Odo cut the rope.'])
    expect(await items(ana)).toEqual([])
    expect(send({ type: 'reveal', entry: rope, to: ['ben'] }).code).toBe('no-change')
  })

  it.each([
    ['hiding it', (rope) => ({ type: 'hide', element: 'weir', facts: [rope] })],
    ['removing it', (fact) => ({ type: 'removeFact', fact })],
    ['hiding its page', () => ({ type: 'editElement', element: 'weir', secret: true })],
    ['undo', () => ({ type: 'undo' })],
    [
      'marking it for the GM',
      () => ({ type: 'writePage', element: 'weir', text: 'It leaks.\n\n%% Odo cut the rope. %%' }),
    ],
  ])('is taken back by %s', async (_, command) => {
    const { play, ana, rope } = await evening()
    play({ type: 'reveal', entry: rope, to: ['ana'] })
    const { mine } = (await ana.look()).seat
    play(command(rope))
    expect(await everything(ana)).not.toContain('rope')
    expect((await ana.look()).seat.mine.itemsRevision).not.toBe(mine.itemsRevision)
  })

  it('stays with them when it leaves the document, and the GM’s page says so', async () => {
    const { play, ana, rope, document } = await evening()
    play({ type: 'reveal', entry: rope, to: ['ana'] })
    play({ type: 'writePage', element: 'weir', text: 'It leaks.' })
    expect(await factsOn(ana, 'weir')).toContain('Mine: Odo cut the rope.')
    expect(document('weir').leftBehind).toMatchObject([{ entry: rope, holders: ['ana'] }])
  })

  it('does not tell that its secret page was merged into another', async () => {
    const { play, ana } = await evening()
    play({ type: 'reveal', element: 'forged-letter', to: ['ana'] })
    const before = await everything(ana)
    play({ type: 'mergeElements', from: 'forged-letter', into: 'weir' })
    const uncounted = (text) => text.replace(/"(revision|promptId|storyRevision)":[^,]+/g, '')
    expect(uncounted(await everything(ana))).toBe(uncounted(before))
  })

  it('has its picture fetched by that player alone', async () => {
    const table = await withPhones()
    const bytes = await photo()
    const id = pictureIdSync(bytes, 'jpg')
    await table.app.addPicture('letter.jpg', bytes)
    await table.play(
      { type: 'writePage', id: 'letter', text: `![[${id}]]` },
      { type: 'reveal', element: 'letter', to: ['ana'] },
    )
    const fetched = []
    for (const player of ['ana', 'ben', null]) {
      const device = await table.enrol(player, true, true)
      fetched.push((await fetchSealed(table.url, '/picture', device, { id, size: 'page' })).ok)
    }
    expect(fetched).toEqual([true, false, false])
  })

  it('tells the GM of a player with no sealed phone', async () => {
    const { send, seat, rope } = await evening()
    await seat('cy', true, false)
    expect(send({ type: 'note', text: 'Psst', to: ['ana'] }).value.notice).toBe(null)
    expect(send({ type: 'reveal', entry: rope, to: ['ana', 'cy'] }).value.notice.message).toBe(
      'That waits until Cy joins on a phone.',
    )
    expect(await items(await seat('cy'))).toHaveLength(1)
  })

  it.each([
    [{ type: 'note', text: 'a', to: ['zed'] }, 'unknown-player'],
    [{ type: 'note', text: 'a', to: [] }, 'bad-field'],
    [{ type: 'note', text: 'a', to: ['ana', 'ana'] }, 'listed-twice'],
    [{ type: 'note', text: 'a', to: ['ana'], gmOnly: true }, 'not-applicable'],
    [{ type: 'reveal', character: 'wren', to: ['ana'] }, 'not-applicable'],
    [{ type: 'reveal', element: 'weir', facts: ['x'], to: ['ana'] }, 'unknown-fact'],
    [{ type: 'whisper', player: 'ana', text: ' ' }, 'bad-field'],
    [{ type: 'share', player: 'ana' }, 'bad-field'],
  ])('refuses %j', async (command, code) => {
    expect((await evening()).send(command).code).toBe(code)
  })
})

describe('a note for one player', () => {
  it('is not on the pad, does not say who else has it, and can be passed on', async () => {
    const { play, ana, ben, seat, game } = await evening()
    play({ type: 'note', id: 'n', text: 'You are followed', to: ['ana', 'ben'] })
    expect(game.queries.gm.pad(9).notes).toEqual([])
    const { entries } = await value(ben, 'log', { limit: 1 })
    expect(entries).toMatchObject([{ headline: 'A note only for Ben', to: ['ben'] }])
    const cy = await seat('cy')
    expect(await everything(cy)).not.toContain('followed')
    await ana.play({ type: 'share', player: 'ana', entry: 'n' })
    expect((await value(cy, 'log', { limit: 1 })).entries).toMatchObject([
      { headline: 'Ana shows the table a note', details: ['You are followed'] },
    ])
    expect(await everything(cy)).not.toContain('only for')
  })

  it('is read once when it is shown to all, and goes to the pad when it is hidden', async () => {
    const { play, ana, game } = await evening()
    play({ type: 'note', id: 'n', text: 'You are followed', to: ['ana'] })
    play({ type: 'reveal', entry: 'n' })
    const { entries } = await value(ana, 'log', { limit: 9 })
    expect(entries.filter((each) => JSON.stringify(each).includes('followed'))).toMatchObject([
      { headline: 'A note is shown' },
    ])
    play({ type: 'undo' })
    play({ type: 'flagEntry', entry: 'n', gmOnly: true })
    expect(game.queries.gm.pad(9).notes).toMatchObject([{ id: 'n' }])
  })

  it('may be copied from the pad, and goes when that one is hidden', async () => {
    const { play, ana, game } = await evening()
    play({ type: 'note', id: 'n', text: 'A scar', gmOnly: true })
    play({ type: 'reveal', entry: 'n', to: ['ana'] })
    expect([await items(ana), game.queries.gm.pad(9).notes]).toMatchObject([
      [{ kind: 'note' }],
      [{ id: 'n' }],
    ])
    play({ type: 'flagEntry', entry: 'n', gmOnly: true })
    expect(await everything(ana)).not.toContain('A scar')
  })
})

describe('a whisper', () => {
  const whisper = { type: 'whisper', player: 'ana', text: 'I palm the key' }

  it('waits for the GM until it is answered, and nobody else notices', async () => {
    const { play, ana, ben, seat, workspace } = await evening()
    const [plain, before] = [await seat('ana', true, false), await everything(ben)]
    expect((await ana.play(whisper)).ok).toBe(true)
    const { whispers, secret } = workspace.view('gm').game
    expect([whispers, secret]).toMatchObject([[{ player: 'ana', text: whisper.text }], null])
    expect(await items(ana)).toMatchObject([{ kind: 'whisper', isWaiting: true }])
    play(
      { type: 'flagEntry', entry: whispers[0].entry, pinned: false },
      { type: 'note', text: 'Nobody sees', to: ['ana'], answers: whispers[0].entry },
    )
    expect(workspace.view('gm').game.whispers).toEqual([])
    expect(await items(ana)).toMatchObject([{ kind: 'note', asked: whisper.text }])
    expect(await everything(ben)).toBe(before)
    expect(await everything(plain)).not.toMatch(/palm|Nobody sees/)
  })

  it('is answered only to its whisperer, and stands alone again if the answer is taken back', async () => {
    const { play, send, ana } = await evening()
    play({ ...whisper, id: 'w' }, { type: 'note', id: 'n', text: 'Cold', to: ['ana'] })
    const answer = { type: 'note', id: 'a', text: 'No', to: ['ana'], answers: 'w' }
    const wrong = [{ to: undefined }, { to: ['ben'] }, { to: ['ana', 'ben'] }, { answers: 'n' }]
    for (const each of wrong) expect(send({ ...answer, ...each }).code).toBe('not-applicable')
    play(answer)
    expect(await items(ana)).toMatchObject([{ id: 'a' }, { id: 'n' }])
    play({ type: 'flagEntry', entry: 'a', gmOnly: true })
    expect(await items(ana)).toMatchObject([{ id: 'n' }, { id: 'w' }])
  })

  it('has an answer that the GM’s log still names once it is passed on', async () => {
    const { play, ana, ben, game } = await evening()
    play({ ...whisper, id: 'w' }, { type: 'note', id: 'a', text: 'No', to: ['ana'], answers: 'w' })
    play({ type: 'note', id: 'n', text: 'Cold', to: ['ana'] })
    for (const entry of ['a', 'n']) await ana.play({ type: 'share', player: 'ana', entry })
    const notes = [...game.queries.gm.log.entries({ kind: 'note' })]
    expect(notes.map(({ headline }) => headline)).toEqual([
      'Ana whispers to the GM',
      'The answer to Ana’s whisper',
      'A note, at first only for Ana',
    ])
    expect((await value(ben, 'log', { limit: 2 })).entries).toMatchObject([
      { headline: 'Ana shows the table a note', details: ['No'] },
      { headline: 'Ana shows the table a note', details: ['Cold'] },
    ])
    expect(await everything(ben)).not.toMatch(/Ana’s whisper|only for|palm/)
  })

  it('keeps its answer in a new volume, on the phone and once that is passed on', async () => {
    const { play, gm, workspace } = await evening()
    play({ ...whisper, id: 'w' }, { type: 'note', id: 'a', text: 'No', to: ['ana'], answers: 'w' })
    await gm.ask('continueCampaign', { id: workspace.game.id })
    const { queries } = workspace.game
    const { items: carried } = queries.table.forPlayer('ana').mine.items(9)
    play({ type: 'share', player: 'ana', entry: 'a' })
    expect(queries.gm.log.entry('a').headline).toBe('The answer to Ana’s whisper')
    expect(carried).toMatchObject([{ id: 'a', asked: whisper.text }])
    expect(queries.table.log.entry('a').headline).toBe('A note')
  })

  it('is passed over by undo and redo, and leaves the prompt as it was', async () => {
    const { play, ana, game, workspace } = await evening()
    const seen = () => workspace.view('gm').game
    const log = (queries) =>
      [...queries.log.entries({ kind: 'note' })].map(({ texts }) => texts[0].text)
    const logIs = (...texts) => {
      expect(log(game.queries.gm)).toEqual(texts)
      expect(log(readCampaign(game.campaign.path, 'gm').value.queries)).toEqual(texts)
    }
    play({ type: 'note', text: 'One', to: ['ben'] })
    play({ type: 'note', text: 'Two', to: ['ben'] })
    const [{ undo, secret }, { bookmark }] = [seen(), game.campaign]
    await ana.play(whisper)
    expect(seen()).toMatchObject({ undo, secret })
    play({ type: 'undo' })
    play({ type: 'undo' })
    logIs(whisper.text)
    expect(game.campaign.holds(bookmark)).toBe(false)
    play({ type: 'redo' })
    play({ type: 'redo' })
    expect(game.campaign.holds(bookmark)).toBe(true)
    play({ type: 'undo' })
    await ana.play({ ...whisper, text: 'Again' })
    play({ type: 'redo' })
    logIs(whisper.text, 'One', 'Again', 'Two')
    expect(await items(ana)).toMatchObject([{ isWaiting: true }, { isWaiting: true }])
  })

  it('is refused from a plain device, with an id, and past five that wait', async () => {
    const { ana, seat } = await evening()
    expect((await (await seat('ana', true, false)).play(whisper)).code).toBe('not-sealed')
    expect((await ana.play({ ...whisper, id: 'x' })).code).toBe('not-allowed')
    const codes = []
    for (let count = 0; count < 6; count++) codes.push((await ana.play(whisper)).code)
    expect(codes).toEqual([...Array(5), 'too-many'])
  })
})

it('has every screen on a stranger’s hidden roll once that is shown', async () => {
  const { play, ana, workspace } = await evening()
  play({ type: 'addCharacter', id: 'heron', name: 'Heron', secret: true })
  play({ type: 'outsideRoll', id: 'r', character: 'heron', value: 3 })
  play({ type: 'reveal', entry: 'r' })
  for (const { game } of [workspace.view('gm'), await ana.look()]) expect(game.latest.id).toBe('r')
})

describe('a player’s own note', () => {
  const note = { id: 'a', text: 'Never trust the miller', page: { is: 'element', id: 'weir' } }
  const textsOf = async (phone) => (await value(phone, 'notes')).map(({ text }) => text)

  it('is untouched by undo, leaves redo alone, and is on none of the GM’s screens', async () => {
    const { play, ana, ben, seat, game, workspace } = await evening()
    play({ type: 'tension', delta: 1 })
    play({ type: 'undo' })
    await ana.send('saveNote', note)
    play({ type: 'redo' })
    play({ type: 'undo' })
    expect(await value(ana, 'notes')).toMatchObject([{ ...note, page: { name: 'The weir' } }])
    expect(await everything(ben)).not.toContain('miller')
    expect((await (await seat('ana', true, false)).send('notes')).code).toBe('not-sealed')
    const gms = [workspace.view('gm'), [...game.queries.gm.log.entries({ whole: true })]]
    expect(JSON.stringify(gms) + cleanCopyOf(game)).not.toContain('miller')
    const reopened = readCampaign(game.campaign.path, 'table').value
    expect(reopened.playerNotes.of('ana')).toMatchObject([note])
  })

  it('counts once if it is sent twice, and is kept beside another phone’s wording', async () => {
    const { ana, game } = await evening()
    await ana.send('saveNote', { ...note, base: '' })
    const file = readFileSync(game.campaign.path, 'utf8')
    await ana.send('saveNote', { ...note, base: '' })
    expect(readFileSync(game.campaign.path, 'utf8')).toBe(file)
    for (const text of ['One', 'Two', 'Two', ''])
      await ana.send('saveNote', { id: 'a', text, base: note.text })
    expect(await textsOf(ana)).toEqual(['Two', 'One'])
    await ana.send('saveNote', { id: 'a', text: '', base: 'One' })
    expect(await textsOf(ana)).toEqual(['Two'])
  })

  it('is refused past the limits, and an old one can still be changed', async () => {
    const { ana } = await evening()
    const save = async (id, text) => (await ana.send('saveNote', { id, text })).code
    expect(await save('a', 'x'.repeat(MINE_LIMITS.noteLength + 1))).toBe('too-large')
    for (let id = 0; id < MINE_LIMITS.notes; id++) await save(`${id}`, 'x')
    expect([await save('a', 'x'), await save('0', 'y')]).toEqual(['too-many', undefined])
  })

  it('travels with backups, copies and volumes, as does all that was shown to them', async () => {
    const { play, gm, ana, rope, workspace } = await evening()
    await ana.send('saveNote', note)
    play({ type: 'reveal', entry: rope, to: ['ana'] })
    play({ type: 'reveal', element: 'forged-letter', to: ['ana'] })
    play({ type: 'writePage', element: 'forged-letter', text: '' })
    play({ type: 'note', text: 'You are followed', to: ['ana'] })
    play({ type: 'whisper', id: 'w', player: 'ana', text: 'Who?' })
    play({ type: 'flagEntry', entry: 'w', pinned: false })
    play({ type: 'whisper', player: 'ana', text: 'I hide' }, { type: 'endSession' })
    await workspace.backups
    const { library, game } = workspace
    const knownIn = (id, player = 'ana') => {
      const { queries, playerNotes } = readCampaign(library.pathOf(id).value, 'table').value
      const { items } = queries.forPlayer(player).mine.items(9)
      return [items.map((item) => ({ ...item, time: 0 })), playerNotes.of(player)]
    }
    const known = knownIn(game.id)
    expect(known.map(({ length }) => length)).toEqual([5, 1])
    const [{ backups }] = library.catalog().campaigns
    const copies = [library.restore(backups[0].id), library.duplicate(game.id)]
    for (const { value: id } of [...copies, library.recover(game.id)])
      expect(knownIn(id)).toEqual(known)

    await gm.ask('continueCampaign', { id: game.id })
    const { id } = workspace.game
    expect([knownIn(id), knownIn(id, 'ben')]).toEqual([known, [[], []]])
    expect(workspace.view('gm').game.whispers).toMatchObject([{ text: 'I hide' }])
    expect(workspace.game.queries.gm.pad(9).notes).toEqual([])
    play({ type: 'share', player: 'ana', entry: known[0][3].id })
    await gm.ask('continueCampaign', { id })
    const { listed } = workspace.game.queries.table.wiki.list({ search: 'alone', limit: 9 })
    expect(listed).toMatchObject([{ name: 'A letter' }])
  })

  it('is in that player’s story and export, with all that they know, and in nobody else’s', async () => {
    const { play, ana, rope, game } = await evening()
    await ana.send('saveNote', { ...note, text: '<b>Never trust the miller' })
    play({ type: 'reveal', entry: rope, to: ['ana'] })
    const story = await value(ana, 'story')
    expect(story).toMatchObject({ name: expect.stringMatching(/Ana’s story\.html$/), more: false })
    expect(story.text).toMatch(/<h1[^<]*Ana’s story/)
    expect(story.text).toMatch(/cut the rope[^]*&lt;b&gt;Never trust the miller/)
    const exported = (...flags) =>
      spawnSync(
        process.execPath,
        [resolve('bin/commonpool.js'), 'export', game.campaign.path, '--format', 'json', ...flags],
        { encoding: 'utf8' },
      )
    const { stdout } = exported('--player', 'ana')
    expect(JSON.parse(stdout).player).toBe('ana')
    expect(stdout).toMatch(/cut the rope[^]*miller/)
    expect(exported('--player', 'ben').stdout + exported().stdout).not.toMatch(/rope|miller/)
    expect(exported('--gm-notes').stdout).not.toContain('miller')
    expect(exported('--player', 'zed').stderr).toContain('no player with the id “zed”')
    expect(exported('--player', 'ana', '--gm-notes').status).toBe(2)
  })
})
