import { describe, expect, it } from 'vitest'
import { Game } from '../../src/main/app/game'
import { gameViews } from '../../src/main/app/views/game'
import { exhibitOf } from '../../src/main/app/views/table/stage'
import { Campaign } from '../../src/main/campaign/campaign'
import { encodeJournal } from '../../src/main/campaign/format'
import { replay } from '../../src/main/campaign/file/replay'
import { recap } from '../../src/main/export/recap'
import { ReadModel } from '../../src/main/log/read-model'
import { payloads } from '../../src/shared/requests'
import { finish } from '../../src/shared/work'
import { startApp, windowOn } from '../app/rig'
import { randomPlayer, seeded } from '../campaign/random-play'
import { game, proposal, roll } from '../log/game'
import { seatedTable } from '../seats/rig'
import { enough, seedCount } from '../support/seeds'
import { PARTY } from '../support/table'
import {
  contextFor,
  cleanCopyOf,
  exportOf,
  notesOf,
  pageOf,
  produced,
  queriesOf,
} from '../support/whole'

const fact = (element, text, more = {}) => ({ type: 'establish', element, text, ...more })
const made = (id, name, text, more = {}) => ({ type: 'establish', id, name, text, ...more })
const SECRET = { secret: true }
const shown = (played, options = {}) => JSON.parse(played.export('json', options))
describe('a secret element', () => {
  it('leaves the table’s exports just as they were', () => {
    const played = game().play(made('c', 'Crown', 'The Crown of Lies is gold'))
    const all = () => ['json', 'csv', 'md', 'html'].map((format) => played.export(format))
    const before = all()
    played.play(made('l', 'Crown of Lies', 'A fake', SECRET), fact('c', 'Tin', SECRET))
    played.play({ type: 'addCharacter', name: 'Wren', player: 'ana', ...SECRET })
    expect(all()).toEqual(before)
    expect(shown(played, { gmNotes: true }).world).toMatchObject([
      { wording: 'The Crown of Lies is gold. Tin.', links: ['l'], secret: false },
      { name: 'Crown of Lies', secret: true },
    ])
  })

  it('is revealed as it stands, without its own secrets or its past', () => {
    const played = game().play(
      made('v', 'HUSH name', 'HUSH draft', SECRET),
      { type: 'editElement', element: 'v', name: 'Vesk', text: 'A fence' },
      fact('v', 'HUSH struck'),
    )
    played.play({ type: 'strike', entry: played.last.id }, fact('v', 'HUSH spy', SECRET))
    const spy = played.last.id
    expect(played.send({ type: 'propose', player: 'ana', element: 'v' }).code).toBe('secret')
    played.play({ type: 'reveal', element: 'v' })
    expect(queriesOf(played, false).log.latest()).toMatchObject({
      ...{ kind: 'reveal', headline: 'Shown: “Vesk”', details: ['A fence'] },
    })
    expect(played.export('json') + cleanCopyOf(played)).not.toContain('HUSH')
    played.play(
      { type: 'editElement', element: 'v', text: 'A grocer' },
      { type: 'reveal', entry: spy },
    )
    expect(shown(played).world[0].wording).toBe('HUSH spy. A grocer.')
    expect(played.send({ type: 'reveal', entry: spy }).code).toBe('no-change')
  })

  it.each([
    ['s', 'p'],
    ['p', 's'],
  ])('keeps its name and facts secret when %s is merged into %s', (from, into) => {
    const played = game().play(made('s', 'HUSH Vesk', 'A spy', SECRET))
    const entry = played.last.id
    played.play(made('p', 'The fence', 'Buys'), { type: 'mergeElements', from, into })
    expect(shown(played).world).toMatchObject([{ id: 'p', aliases: [], wording: 'Buys' }])
    played.play({ type: 'reveal', entry })
    expect(shown(played).world[0].wording).toBe('A spy. Buys.')
    expect(played.export('json') + cleanCopyOf(played)).not.toContain('HUSH')
    expect(shown(played.play({ type: 'reveal', element: 's' })).world[0].aliases).toEqual([
      'HUSH Vesk',
    ])
  })

  it('can be made of the GM’s own element, and not of the table’s', () => {
    const played = game().play(made('v', 'HUSH', 'HUSH'), ...proposal('ana', { id: 'b' }))
    played.play({ type: 'editElement', element: 'v', ...SECRET })
    expect(played.export('json') + cleanCopyOf(played)).not.toContain('HUSH')
    expect(played.send({ type: 'editElement', element: 'b', ...SECRET }).code).toBe('seen')
    played.play({ type: 'editElement', element: 'v', secret: false })
    expect(shown(played).world[1]).toMatchObject({ name: 'HUSH', secret: false })
  })
})

describe('a prepared character', () => {
  const prepared = () =>
    game().play({ type: 'addCharacter', id: 'heron', name: 'Heron', player: 'ana', ...SECRET })

  it.each([
    [[{ type: 'roll', character: 'heron', attribute: 'Wits', dice: 2, hidden: false }]],
    [
      [
        roll('wren', [1])[0],
        { type: 'assist', character: 'heron', target: 'wren', skill: 'Glare' },
      ],
    ],
    [[{ type: 'setUp', character: 'wren', beneficiary: 'heron', dice: 1, hidden: false }]],
    [[{ type: 'challenge', leader: 'wren', members: ['heron', 'pike'] }]],
    [[{ type: 'reveal', character: 'heron' }]],
    [[{ type: 'editCharacter', character: 'heron', secret: false }]],
  ])('is revealed by %j, until that is undone', (commands) => {
    const played = prepared().play(...commands)
    expect(played.last.headline).toBe('The table meets Heron')
    expect(shown(played).characters.at(-1).name).toBe('Heron')
    expect(played.send({ type: 'editCharacter', character: 'heron', ...SECRET }).code).toBe('seen')
    expect(played.undo().export('json')).not.toMatch(/heron/i)
  })
})

it('keeps the GM’s notes on the pad from session to session, until they are used', () => {
  const played = game().play(
    { type: 'note', id: 'n', text: 'Plan', gmOnly: true },
    { type: 'endSession' },
  )
  played.play(made('v', 'Vesk', 'A fence', SECRET), { type: 'startSession' })
  const pad = () =>
    queriesOf(played, true)
      .pad(9)
      .notes.map(({ texts }) => texts[0].text)
  expect(pad()).toEqual(['Plan'])
  played.play({ type: 'flagEntry', entry: 'n', pinned: false }, { type: 'reveal', element: 'v' })
  expect(pad()).toEqual([])
  expect(played.play({ type: 'reveal', entry: 'n' }).last.details).toEqual(['Plan'])
})

it('answers the table display nothing but its view', async () => {
  const display = windowOn(startApp(PARTY).app, 'display')
  for (const name of Object.keys(payloads).filter(
    (each) => !/^(view|showing|reportError)$/.test(each),
  )) {
    expect((await display.send(name)).code).toBe('read-only')
  }
})

/** Commands that put a marker of its own in each kind of secret. */
function planter(readModel, campaign, { pick, oneIn }) {
  let count = 0
  const mark = () => `hush${++count}x`
  const hidden = () =>
    pageOf(readModel, campaign.state, { limit: 30, whole: true }, true).entries.filter(
      ({ gmOnly }) => gmOnly,
    )
  const element = (secret) =>
    pick(readModel.world.all().filter((each) => secret === undefined || each.secret))?.id ?? 'none'
  const npc = () => pick(campaign.state.characters.filter(({ secret }) => secret))?.id ?? 'none'
  const plants = [
    () => ({ type: 'note', id: mark(), text: mark(), gmOnly: true }),
    () => made(mark(), mark(), mark(), { aliases: [mark()], ...SECRET }),
    () => ({ type: 'establish', text: mark(), imported: mark(), ...SECRET }),
    () => fact(element(), mark(), SECRET),
    () => fact(element(true), mark()),
    () => fact(element(), 'In the open', { from: pick(hidden())?.id }),
    () => ({ type: 'editElement', element: element(true), [pick(['name', 'text'])]: mark() }),
    () => ({ type: 'editEntry', entry: pick(hidden())?.id ?? 'none', text: mark() }),
    () => ({ type: 'addCharacter', name: mark(), player: 'ana', skills: [mark()], ...SECRET }),
    () => ({ type: 'editCharacter', character: npc(), attributes: { [mark()]: 1 } }),
    () => ({ type: 'mergeElements', from: element(), into: element() }),
    () =>
      oneIn(2)
        ? { type: 'reveal', element: element() }
        : { type: 'reveal', entry: pick(hidden())?.id },
    () => {
      const id = element()
      const { secret, names } = readModel.page(id) ?? {}
      return {
        type: 'reveal',
        element: id,
        aliases: (secret ? names.own : names?.secret)?.slice(0, 1),
      }
    },
    () => ({ type: 'editCharacter', character: npc(), name: mark() }),
    () => ({ type: 'strike', entry: pick(hidden())?.id ?? 'none' }),
    () => ({ type: 'undo' }),
  ]
  return () => JSON.parse(JSON.stringify(pick(plants)()))
}

/** The markers that the GM has let out, worked out from the events alone. */
function letOut(events) {
  const [owned, groups, ofEntry, out] = [new Map(), new Map(), new Map(), new Set()]
  const group = (id) => (groups.has(id) ? group(groups.get(id)) : id)
  const marksIn = (value) => JSON.stringify(value ?? '').match(/hush\d+x/g) ?? []
  const own = (owner, value) => owned.set(owner, [...(owned.get(owner) ?? []), ...marksIn(value)])
  const release = (owner) => owned.get(owner)?.forEach((mark) => out.add(mark))
  for (const event of events) {
    const { type, entry, element, of, text, target } = event
    // Only the sheet as it stands comes out, and neither its id nor an earlier name.
    const { id: sheet, ...said } = event.character?.id ? event.character : {}
    if (sheet) owned.set(`character ${sheet}`, marksIn(said))
    if (/^(noteWritten|factEstablished|elementEdited|pageWritten)$/.test(type)) {
      own(entry, [entry, text, event.imported])
      if (element && (event.isNew || !event.secret)) ofEntry.set(entry, element)
      if (event.isNew) own(`element ${element}`, element)
      // Of its names, only the latest comes out. After a merge, that may be under any of its ids.
      if (event.name) owned.set(`name ${element}`, marksIn(event.name))
      if (element) own(`aliases ${element}`, event.aliases)
    }
    if (type === 'entryEdited') own(of, text)
    if (type === 'factEdited') own(of, event.content ?? event.rewritten)
    if (type === 'factEdited' && event.from && ofEntry.has(of)) ofEntry.set(of, element)
    if (type === 'entryFlagged' && event.gmOnly === false) release(of)
    if (type === 'elementsMerged') groups.set(event.from, element)
    if (type !== 'revealed') continue
    marksIn(event.aliases).forEach((mark) => out.add(mark))
    if (event.character) release(`character ${event.character}`)
    else if (target) release(target)
    else {
      for (const id of [element, ...groups.keys()])
        if (group(id) === element) ['element', 'name'].forEach((part) => release(`${part} ${id}`))
      // With no list, a reveal of a known element shows the names that were merged into it.
      for (const id of event.aliases ? [] : groups.keys())
        if (group(id) === element) release(`aliases ${id}`)
      for (const [id, its] of ofEntry) if (group(its) === element) release(id)
    }
  }
  return out
}

function aimedAtSecrets({ readModel, state }, { pick }) {
  const character = pick(state.characters.filter(({ secret }) => secret))?.id
  return pick([
    { type: 'propose', player: 'ana', element: pick(readModel.world.all())?.id },
    { type: 'roll', character, dice: 1 },
    { type: 'assist', character: 'wren', target: character, skill: 'Lore' },
    { type: 'setUp', character: 'wren', beneficiary: character, dice: 1 },
    { type: 'deus', player: 'ana', dice: 1, entry: pick(readModel.records.slice(-9))?.id },
  ])
}

function reopened(steps) {
  const readModel = new ReadModel()
  const { timeline, fault } = replay(Buffer.from(steps), 'copy', readModel)
  expect(fault).toBeNull()
  return { readModel, state: timeline.state }
}

/** Every file that the table can be handed. */
function filesFor({ readModel, state }) {
  const exported = (options) => exportOf(readModel, state, 'T', options).value
  return {
    exports: ['md', 'html', 'csv', 'json'].flatMap((format) => [
      exported({ format }),
      exported({ format, session: 1 }),
    ]),
    books: ['story', 'world'].flatMap((style) =>
      ['md', 'html'].map((format) => exported({ format, style })),
    ),
    vault: [...notesOf(contextFor({ readModel, state }))],
    copy: cleanCopyOf({ readModel, state }),
  }
}

function forTheTable(readModel, campaign) {
  const game = { readModel, state: campaign.state }
  const table = queriesOf(game, false)
  const pages = readModel.world.all().flatMap(({ ids }) => ids)
  return {
    view: gameViews(new Game('id', campaign, readModel)).display,
    recap: [recap(table), recap(table, game.state.sessions)],
    exhibits: [
      { kind: 'map' },
      ...pages.map((id) => ({ kind: 'element', id })),
      ...readModel.records.slice(-200).map(({ id }) => ({ kind: 'entry', id })),
    ].map((order) => exhibitOf(table, order)),
    log: pageOf(readModel, game.state, { limit: 2000, search: 'hush' }, false),
    wiki: [
      table.wiki.list({ limit: 2000, retired: true }),
      pages.map((id) => table.wiki.page({ is: 'element', id })),
      table.pad(99),
    ],
    ...filesFor(game),
    nextVolume: filesFor(reopened(encodeJournal(finish(queriesOf(game, true).snapshot('pad'))))),
  }
}

it('lets no marker out but by the GM’s own reveal, in random play', () => {
  const totals = { kept: 0, out: 0 }
  for (let seed = 1; seed <= seedCount(30); seed++) {
    const readModel = new ReadModel()
    const campaign = Campaign.inMemory(readModel, { random: seeded(-seed).below })
    const [player, random] = [randomPlayer(campaign), seeded(seed)]
    const plant = planter(readModel, campaign, random)
    player.send([...PARTY, { type: 'startSession' }])
    for (let step = 1; step <= 150; step++) {
      player.send([random.oneIn(2) ? plant() : player.next(random)])
      const seen =
        step % 50
          ? { view: gameViews(new Game('id', campaign, readModel)).display }
          : forTheTable(readModel, campaign)
      const out = letOut(campaign.timeline.inPlay().flatMap(({ events }) => events))
      for (const [where, content] of Object.entries(seen)) {
        const leaked = (JSON.stringify(content).match(/hush\d+x/g) ?? []).filter(
          (each) => !out.has(each),
        )
        expect(leaked, `seed ${seed}, step ${step}, ${where}`).toEqual([])
      }
      if (step < 150) continue
      const known = new Set(
        exportOf(readModel, campaign.state, '', { format: 'json', gmNotes: true }).value.match(
          /hush\d+x/g,
        ),
      )
      totals.kept += [...known].filter((each) => !out.has(each)).length
      totals.out += new Set(JSON.stringify(seen).match(/hush\d+x/g)).size
    }
  }
  // Both must be common, or the test would prove nothing.
  expect(totals.kept).toBeGreaterThan(enough(500))
  expect(totals.out).toBeGreaterThan(enough(50))
})

it('puts no word in a clean copy that the table’s log, World and open prompts lack', () => {
  let dropped = 0
  for (let seed = 1; seed <= seedCount(30); seed++) {
    const readModel = new ReadModel()
    const campaign = Campaign.inMemory(readModel, { random: seeded(-seed).below })
    const [player, random] = [randomPlayer(campaign), seeded(seed)]
    player.send([...PARTY, { type: 'startSession' }])
    for (let step = 1; step <= 200; step++) {
      const command = player.next(random)
      for (const field of ['text', 'counter', 'question'].filter((each) => command[each])) {
        command[field] = `hush${step}x`
      }
      player.send([command])
    }
    const { state } = campaign
    const marksIn = (value) => new Set(JSON.stringify(value).match(/hush\d+x/g))
    const { entries } = pageOf(readModel, state, { limit: 2000, whole: true }, false)
    const { world } = JSON.parse(exportOf(readModel, state, 'T', { format: 'json' }).value)
    const shown = marksIn([entries.filter(({ struck }) => !struck), world, state])
    const copied = marksIn(cleanCopyOf({ readModel, state }))
    expect(
      [...copied].filter((each) => !shown.has(each)),
      `seed ${seed}`,
    ).toEqual([])
    dropped += marksIn(campaign.steps).size - copied.size
  }
  expect(dropped).toBeGreaterThan(enough(100))
})

it('lets no marker reach a phone or a joined display, whatever they ask', async () => {
  let heard = 0
  for (let seed = 1; seed <= seedCount(4); seed++) {
    const { gm, seat, game } = await seatedTable()
    const { campaign, readModel } = game
    const [ana, tablet, waiting] = [await seat('ana'), await seat(null), await seat('ben', false)]
    const [player, random] = [randomPlayer(campaign), seeded(seed)]
    const plant = planter(readModel, campaign, random)
    for (let step = 1; step <= 150; step++) {
      player.send([random.oneIn(2) ? plant() : player.next(random)])
      await gm.ask('exhibit', { kind: random.pick(['play', 'map', 'join']) })
      // It guesses at the ids of secrets too, which must not come back in a refusal.
      const guess = random.oneIn(2) ? player.next(random) : aimedAtSecrets(game, random)
      const replies = [
        ...[ana, tablet, waiting].map((device) => device.send('view')),
        ana.raise(guess),
        ana.play(guess),
        ana.send('log', { limit: 100, search: random.pick(['', 'hush']) }),
        ana.send('world', { limit: 100, retired: true, search: random.pick(['', 'hush']) }),
        ana.send('recap', { session: 1 }),
      ]
      const seen = JSON.stringify(await Promise.all(replies))
      for (const { id } of (await ana.look()).seat.hands) await ana.send('lowerHand', { id })
      const out = letOut(campaign.timeline.inPlay().flatMap(({ events }) => events))
      const marks = seen.match(/hush\d+x/g) ?? []
      expect(
        marks.filter((each) => !out.has(each)),
        `seed ${seed}, step ${step}`,
      ).toEqual([])
      heard += marks.length
    }
  }
  expect(heard).toBeGreaterThan(enough(500))
})

it('carries names, merged ids, secrets and the pad into a new volume', async () => {
  const gm = startApp([
    ...PARTY,
    made('a', 'Ash', 'A tree', { aliases: ['Rowan'] }),
    made('b', 'HUSH name', 'HUSH fact', SECRET),
    { type: 'mergeElements', from: 'b', into: 'a' },
    made('c', 'HUSH whole', 'HUSH too', SECRET),
    { type: 'note', text: 'HUSH plan', gmOnly: true },
  ])
  await gm.ask('continueCampaign', { id: (await gm.view()).game.id })
  await gm.play(fact('b', 'It is tall'))
  const { notes } = await gm.ask('pad', { limit: 9 })
  expect(notes.map(({ texts }) => texts[0].text)).toEqual(['HUSH plan'])
  expect((await gm.ask('page', { is: 'element', id: 'a' })).document).toMatchObject({
    text: 'A tree\n\n> [!secret]\n> HUSH fact\n\nIt is tall',
    unshownAliases: ['HUSH name'],
  })
  const content = await produced(gm.app, { kind: 'export', format: 'json' })
  expect(JSON.parse(content).world).toMatchObject([
    { aliases: ['Rowan'], wording: 'A tree. It is tall.' },
  ])
  const copy = await produced(gm.app, { kind: 'cleanCopy', id: (await gm.view()).game.id })
  expect(content + copy).not.toContain('HUSH')
})
