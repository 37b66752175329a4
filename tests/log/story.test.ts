import { describe, expect, it } from 'vitest'
import { quietPlayers } from '../../src/main/log/participants'
import { nameStep } from '../../src/main/log/step-names'
import { excerpt } from '../../src/shared/text/prose'
import { pageOf, queriesOf, recapOf, worldPage } from '../support/whole'
import { game, proposal, roll, sample } from './game'

const mains = (entries) => entries.map((entry) => entry.texts[0].text)
const note = (text, more = {}) => ({ type: 'note', id: text, text, ...more })

describe('a page of the log', () => {
  it('holds the newest, oldest first, and leads on to the page before', () => {
    const { readModel, state } = game([]).play(...['a', 'b', 'c', 'd'].map((text) => note(text)))
    const page = (before) => pageOf(readModel, state, { limit: 2, before }, true)
    expect([mains(page().entries), page().more]).toEqual([['c', 'd'], true])
    expect([mains(page('c').entries), page('c').more]).toEqual([['a', 'b'], false])
    expect(page('undone')).toEqual({ entries: [], more: false })
  })

  it('filters by session, player, procedure and star together', () => {
    const played = sample()
    const headlines = (query) => played.log(query).map((entry) => entry.headline)
    expect(headlines({ session: 2, kind: 'proposal' })).toEqual([
      'Ben proposes a location, “Nether Sallow”',
      'Ana proposes a fictional position, “The moon”',
    ])
    expect(headlines({ session: 1, player: 'zoe', starred: true })).toEqual([
      'Zoë proposes a relationship, “The Unmentioned Favour”',
      'Wren rolls Wits',
    ])
    expect(headlines({ session: 3 })).toEqual([])
  })

  it.each([
    ['ZOE heron', 2],
    ["odo's set-up eels", 1],
    ['ducks lie', 1],
    ['critical', 1],
    ['(.*', 0],
  ])('searches for %s', (search, count) => {
    expect(sample().log({ search, session: search === 'critical' ? 2 : 1 })).toHaveLength(count)
  })

  it('searches what an entry says now', () => {
    const played = game().play(...roll('wren', [5]))
    const found = (search) => played.log({ search }).length
    expect(found('magpie')).toBe(0)
    played.play({ type: 'editCharacter', character: 'wren', name: 'Magpie' })
    expect(found('magpie')).toBe(1)
    played.undo()
    expect(found('magpie')).toBe(0)
    played.play({ type: 'editEntry', entry: played.last.id, text: 'Rob a magpie' })
    expect(found('magpie')).toBe(1)
  })

  it('finds the play that is still to be written up', () => {
    const played = game().play(
      ...roll('wren', [5], { text: ' ' }),
      ...roll('odo', [5], { text: 'Told' }),
      { type: 'propose', player: 'ana', text: 'A bell' },
      { type: 'withhold', player: 'ben' },
      { type: 'call' },
      { type: 'faces', d6: [1, 1, 1] },
      { type: 'accept' },
    )
    const untold = () => played.log({ untold: true }).map((entry) => entry.kind)
    expect(untold()).toEqual(['roll', 'proposal'])
    played.play({ type: 'editEntry', entry: played.last.id, field: 'wording', text: 'A gong' })
    expect(untold()).toEqual(['roll'])
  })
})

it('keeps a GM-only note from the table, the recap and a search', () => {
  const played = game().play(note('open'), note('secret', { gmOnly: true }), {
    type: 'flagEntry',
    entry: 'secret',
    starred: true,
  })
  const { readModel } = played
  const seen = () => pageOf(readModel, played.state, { limit: 9, search: 'secret' }, false).entries
  expect(queriesOf(played, false).log.latest().id).toBe('open')
  expect(seen()).toEqual([])
  played.play({ type: 'endSession' })
  expect(recapOf(readModel, played.state).sections).toMatchObject([
    { title: 'What happened', lines: ['Open.'] },
  ])
  played.play({ type: 'flagEntry', entry: 'secret', gmOnly: false })
  expect(seen()).toMatchObject([{ starred: true, gmOnly: false }])
})

it('changes its revision only when something that it tells changes', () => {
  const played = game()
  const changes = (act) => {
    const { revision } = played.readModel
    act()
    return played.readModel.revision !== revision
  }
  expect(
    changes(() => played.play({ type: 'roll', character: 'wren', attribute: 'New', dice: 1 })),
  ).toBe(false)
  expect(changes(() => played.undo())).toBe(false)
  for (const command of [note('a'), { type: 'editPlayer', player: 'ana', name: 'Anna' }]) {
    expect(changes(() => played.play(command))).toBe(true)
    expect(changes(() => played.undo())).toBe(true)
  }
})

describe('the World', () => {
  const bell = () =>
    game().play(...proposal('ana', { id: 'bell', kind: 'location', text: 'A bell' }))
  const wording = (played) =>
    played.world({ retired: true }).find(({ id }) => id === 'bell').wording
  const change = (text, replace) => proposal('ben', { element: 'bell', text, replace })

  it('adds to an element, replaces it, and takes either back', () => {
    const played = bell().play(...change('It is green'))
    expect(wording(played)).toBe('A bell. It is green.')
    expect(played.last.headline).toBe('Ben proposes more about “A bell”')
    played.play(...change('A gong', true))
    expect(played.world()).toMatchObject([
      { kind: 'location', wording: 'A gong', history: { length: 3 } },
    ])
    expect(played.world({ search: 'GREEN' })).toHaveLength(1)
    expect(wording(played.undo())).toBe('A bell. It is green.')
    expect(played.undo().undo().undo().undo().readModel.pageStatus('bell')).toBeUndefined()
  })

  it('keeps the old wording until a change is written down', () => {
    const played = bell().play(...change('', true))
    expect(wording(played)).toBe('A bell')
    expect(wording(played.play({ type: 'editEntry', entry: played.last.id, text: 'A gong' }))).toBe(
      'A gong',
    )
  })

  it.each([
    [6, 'A bell'],
    [5, 'A bell. (Amended: It is cracked.)'],
  ])('takes in a counter-proposal only with no 6 (%i)', (face, expected) => {
    const played = game().play(
      { type: 'propose', player: 'ana', id: 'bell', text: 'A bell' },
      { type: 'withhold', player: 'ben', counter: 'It is cracked' },
      { type: 'call' },
      { type: 'faces', d6: [1, 1, face] },
      { type: 'accept' },
    )
    expect(wording(played)).toBe(expected)
  })

  it('words an Invite so that it stands alone', () => {
    const played = game().play(
      { type: 'invite', player: 'ana', id: 'bell', question: 'Who rings it' },
      { type: 'answer', player: 'ben', text: 'The eels' },
      { type: 'suggest', accepted: true, text: 'Just one eel' },
      { type: 'accept' },
    )
    expect(wording(played)).toBe('Who rings it? The eels. (Changed: Just one eel.)')
  })

  it('lets the GM reword, refile and retire an element', () => {
    const played = bell().play({
      type: 'editElement',
      element: 'bell',
      text: 'Bel',
      kind: 'character',
    })
    expect(played.last).toMatchObject({
      headline: 'The GM rewords and refiles “A bell”',
      details: ['It is now a supporting character.'],
    })
    played.play({ type: 'editElement', element: 'bell', retired: true })
    expect(played.world()).toEqual([])
    expect(played.world({ retired: true })).toMatchObject([
      { kind: 'character', wording: 'Bel', retired: true },
    ])
  })

  it('lists the newest first, by kind', () => {
    const { readModel, state } = sample()
    expect(worldPage(readModel, state, { kind: 'location', limit: 1 }, true)).toMatchObject({
      elements: [{ id: 'belfry' }],
      more: true,
    })
  })

  it.each([
    ['Dr. Marrow keeps the light. He is deaf.', 'Dr. Marrow keeps the light'],
    ['Who rings it? The eels.', 'Who rings it?'],
    ['word, '.repeat(20), `${'word, '.repeat(9)}word…`],
    [`a${'👩‍🚀'.repeat(20)}`, `a${'👩‍🚀'.repeat(11)}…`],
  ])('knows an element by its start: %s', (text, name) => {
    expect(excerpt(text)).toBe(name)
  })
})

it('recaps the session before as it was left', () => {
  const first = game()
  expect(recapOf(first.readModel, first.state)).toBeNull()
  const played = first.play(
    { type: 'scene', text: 'The quay' },
    ...proposal('ana', { id: 'bell', text: 'A bell\nunder water' }),
    ...roll('odo', [7], { type: 'setUp', beneficiary: 'wren', text: 'Oil the hinge' }),
  )
  played.play({ type: 'flagEntry', entry: played.last.id, starred: true }, { type: 'endSession' })
  const told = recapOf(played.readModel, played.state)
  expect(told.text).toBe(`Previously, in session 1…

The quay
• A bell under water.
• Odo prepares the way for Wren: Oil the hinge. It works, at a price.`)
  played.play(
    { type: 'startSession' },
    { type: 'tension', delta: 3 },
    ...proposal('ben', { element: 'bell', text: 'Later' }),
  )
  expect(recapOf(played.readModel, played.state)).toEqual(told)
})

it('notices who has been left out, but not early, away or just arrived', () => {
  const played = game()
  const quiet = () => quietPlayers(played.state, played.readModel.records)
  const turns = (count) =>
    played.play(
      ...Array(count)
        .fill(roll('wren', [5]))
        .flat(),
    )
  turns(5)
  expect(quiet()).toEqual([])
  turns(1)
  expect(quiet()).toEqual(['ben', 'cy'])
  played.play({ type: 'roll', character: 'odo', dice: 1 })
  expect(quiet()).toEqual(['cy'])
  played.play({ type: 'cancel' }, { type: 'setPresence', player: 'cy', present: false })
  expect(quiet()).toEqual(['ben'])
  played.play({ type: 'setPresence', player: 'cy', present: true })
  expect(quiet()).toEqual(['ben'])
  played.play({ type: 'endSession' }, { type: 'startSession' })
  expect(quiet()).toEqual([])
})

it.each([
  ['Wren’s roll', roll('wren', [5], { attribute: 'New' })],
  ['opening Wren’s roll', roll('wren', [5], { attribute: 'New' }).slice(0, 2)],
  ['Ben’s Proposal', proposal('ben')],
  [
    'Cy’s Invite',
    [{ type: 'invite', player: 'cy' }, { type: 'answer', player: 'ana' }, { type: 'accept' }],
  ],
  ['adding Eve', [{ type: 'addPlayer', name: 'Eve' }]],
  ['Moth’s roll', [{ type: 'addCharacter', name: 'Moth', player: 'ana' }, ...roll('moth', [5])]],
  [
    '2 contributions',
    [
      { type: 'challenge', leader: 'wren', members: ['odo', 'pike'] },
      ...roll('odo', [5]),
      ...roll('pike', [5]),
    ],
  ],
])('names a step “%s”, for undo and for redo', (name, commands) => {
  const played = game()
  const { state: before } = played
  const events = commands.flatMap((command) => played.send(command).value)
  expect([nameStep(before, events), nameStep(played.state, events)]).toEqual([name, name])
})

it('has a sample that uses every procedure, and is left ready to play', () => {
  const played = sample()
  expect(new Set(played.log().map((entry) => entry.kind)).size).toBe(13)
  expect(played.log({ untold: true })).toEqual([])
  expect(played.log().filter((entry) => entry.gmOnly)).toHaveLength(3)
  expect(played.state).toMatchObject({
    session: { number: 2, collective: 6 },
    marks: { length: 1 },
    setUps: { length: 1 },
    tool: null,
    rolls: [],
  })
})
