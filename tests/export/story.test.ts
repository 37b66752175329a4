// The story export, and "Previously…".
import { writeFileSync } from 'node:fs'
import MarkdownIt from 'markdown-it'
import { describe, expect, it } from 'vitest'
import { encodeJournal } from '../../src/main/campaign/format'
import { exportLog } from '../../src/main/export'
import { recap } from '../../src/main/export/recap'
import { ReadModel } from '../../src/main/log/read-model'
import { finish } from '../../src/shared/work'
import { must, newPath, tryOpen } from '../campaign/support'
import { queriesOf } from '../support/whole'
import { AWKWARD, everywhere, game, proposal, roll, sample } from '../log/game'

const END = { type: 'endSession' }
const START = { type: 'startSession' }
const storyOf = (played, format, options = {}) =>
  played.export(format, { style: 'story', ...options })
const recapOf = (played, session?) => recap(queriesOf(played, false), session)
const star = (played) => played.play({ type: 'flagEntry', entry: played.last.id, starred: true })
const AMENDED = [
  { type: 'propose', player: 'ana', text: 'A bell' },
  { type: 'withhold', player: 'ben', counter: 'Make it a gong' },
  { type: 'call' },
  { type: 'faces', d6: [1, 1, 1] },
  { type: 'accept', id: 'gong' },
]
const HEIST = [
  { type: 'scene', text: 'The vault' },
  ...proposal('ana'),
  { type: 'challenge', leader: 'wren', members: ['odo', 'pike'], text: 'Steal the crown' },
  ...roll('odo', [2]),
  ...roll('pike', [2]).slice(0, 2),
  { type: 'deus', player: 'ben', dice: 1, character: 'pike' },
  { type: 'faces', d6: [1] },
  { type: 'accept', text: 'A dog barks' },
  { type: 'accept' },
  ...roll('wren', [5]).slice(0, 2),
  { type: 'accept', id: 'theft', text: 'They are out' },
  { type: 'deus', player: 'cy', dice: 1, entry: 'theft' },
  { type: 'faces', d6: [3] },
  { type: 'accept', text: 'The roof falls in' },
]

describe.each(['md', 'html'])('the story as %s', (format) => {
  const body = (played, options) =>
    storyOf(played, format, options).replace(/<style>[^]*<\/style>/, '')

  it('has no bookkeeping, and no secret', () => {
    const told = body(sample())
    expect(told).toMatch(/Contents[^]*The night the moon was late[^]*is missing[^]*Eelmarket Quay/)
    expect(told).not.toMatch(
      /[−+]\d|Collective Pool|house rule|typed|\d:\d\d|corrected|dealt|clears marks|cheats|Sexton/i,
    )
    expect(told).toMatch(
      format === 'md' ? /\[The Heron\]\(#the-heron\)/ : /<a href="#page-\d+">The Heron</,
    )
  })

  it('puts each Deus Ex Machina once, inside its roll and after the throw', () => {
    const told = body(game().play(...HEIST))
    expect(told).toMatch(
      /Steal the crown[^]*Pike rolls[^]*A dog barks[^]*for them all[^]*The roof falls in[^]*Clean[^]*They are out/,
    )
    expect(told.match(/A dog barks|The roof falls in/g)).toHaveLength(2)
  })

  it('leaves out what was struck, and keeps a Deus Ex Machina whose roll was cancelled', () => {
    const played = game().play(
      { type: 'note', id: 'n', text: 'Oops' },
      { type: 'strike', entry: 'n' },
    )
    played.play(...proposal('ana'), ...roll('odo', [2]).slice(0, 2), {
      type: 'deus',
      player: 'ben',
      dice: 1,
    })
    played.play({ type: 'faces', d6: [1] }, { type: 'accept', text: 'Thunder' }, { type: 'cancel' })
    expect(body(played).match(/Oops|Thunder/g)).toEqual(['Thunder'])
  })

  it.each(['story', 'ledger'])('names that evening’s cast in the %s', (style) => {
    const played = game().play(END, { type: 'editPlayer', player: 'cy', retired: true })
    played.play({ type: 'addPlayer', name: 'Dov' }, { type: 'startSession', absent: ['ben'] })
    const cast = (session) => body(played, { style, session }).match(/\b(Ana|Ben|Cy|Dee|Dov)\b/g)
    expect(cast(1).slice(0, 4)).toEqual(['Ana', 'Ben', 'Cy', 'Dee'])
    expect(cast(1)).not.toContain('Dov')
    expect(cast(2).slice(0, 3).sort()).toEqual(['Ana', 'Dee', 'Dov'])
    expect(body(played, { style, session: 1 })).toMatch(
      /Ana as Wren · Ben as Odo · Cy as Pike|Wren<\/b> <i>played by Ana/,
    )
  })

  it('gives the day of an entry made after the day on which its session began, in the ledger', () => {
    const played = game().play({ type: 'note', text: 'Later' })
    played.readModel.entry(played.last.id).time = Date.UTC(2025, 2, 21, 12)
    expect(played.export(format)).toMatch(/2[12] March 2025, \d\d:\d\d/)
  })
})

it.each(AWKWARD)('keeps %j as text in the story', (text) => {
  const played = everywhere(text)
  const tokens = new MarkdownIt({ html: true, linkify: true }).parse(storyOf(played, 'md'), {})
  const inner = tokens.flatMap((token) => [token, ...(token.children ?? [])])
  expect(
    inner.filter(
      ({ type, content }) =>
        /^(html|code|fence|image|hr|table)/.test(type) && !/^<w?br>$/.test(content),
    ),
  ).toEqual([])
  const links = inner
    .filter(({ type }) => type === 'link_open')
    .map((token) => token.attrGet('href'))
  expect(links.filter((href) => !href.startsWith('#'))).toEqual([])
  expect(storyOf(played, 'html')).not.toMatch(/<script|<b>\*/)
})

describe('a second portrait from a player', () => {
  const idOf = (letter) => `${letter.repeat(32)}.png`
  const picture = (letter, more) => ({
    type: 'establish',
    character: 'wren',
    text: '',
    pictures: [idOf(letter)],
    ...more,
  })
  const offer = (letter) => picture(letter, { by: 'ana', after: null })
  /** The letters of the pictures in the file. */
  function picturesIn(played, options, forGm = false) {
    const scaled = new Map(
      [...'abc'].map((letter) => [idOf(letter), { type: 'png', bytes: Buffer.from(letter) }]),
    )
    const source = { queries: queriesOf(played, forGm), title: 'T', scaled }
    const file = exportLog(source, { format: 'html', style: 'story', ...options }).value
    return [...file.matchAll(/base64,([\w=]+)/g)].map(([, bytes]) => atob(bytes))
  }

  it.each([false, true])('replaces the first in the story (for the GM: %s)', (forGm) => {
    const played = game().play(offer('a'), END, START, offer('b'))
    expect(picturesIn(played, {}, forGm)).toEqual(['b'])
    expect(picturesIn(played, { session: 1 }, forGm)).toEqual(['b'])
    expect(picturesIn(played.undo(), {}, forGm)).toEqual(['a'])
  })

  it('still replaces it in the next volume, which has no log of the offers', () => {
    const played = game().play(offer('a'), offer('b'), END)
    const path = newPath()
    writeFileSync(path, encodeJournal(finish(queriesOf(played, true).snapshot('pad'))))
    const readModel = new ReadModel()
    const { state } = must(tryOpen(path, {}, readModel))
    expect(picturesIn({ readModel, state }, {})).toEqual(['b'])
  })

  it('leaves the GM’s pictures in the story, and every picture in the handout', () => {
    const played = game().play(picture('c'), offer('a'), offer('b'))
    expect(picturesIn(played)).toEqual(['b', 'c'])
    expect(picturesIn(played, { style: 'world' })).toEqual(['b', 'a', 'c'])
  })
})

describe('“Previously…”', () => {
  it('has the title and summary given at the end, which one undo takes back', () => {
    const played = game().play({ ...END, title: 'The theft', summary: 'It went well' })
    expect(recapOf(played).text).toBe(
      'Previously, in session 1, “The theft”…\n\nIn short\n• It went well',
    )
    expect(played.undo().last.texts[0].text).toBe('')
  })

  it('tells whatever was written down, and lists what is open', () => {
    const played = game().play(
      ...HEIST,
      ...roll('odo', [6], { text: 'Humdrum' }),
      ...roll('odo', [1], { text: 'Trips' }),
    )
    played.play(
      ...AMENDED,
      { type: 'invite', player: 'cy', question: 'Who saw?' },
      { type: 'setAside' },
    )
    const { text } = recapOf(played.play({ type: 'scene', text: 'The docks' }, END))
    expect(text).toMatch(
      /The vault[^]*Steal the crown[^]*The roof falls in[^]*Humdrum[^]*Trips\. It goes as badly[^]*left off\n• The docks/,
    )
    expect(text).toMatch(/Open threads\n• Cy’s Invite \(“Who saw\?”\) is set aside\.$/)
  })

  it('has the change, in a starred Invite or Proposal', () => {
    const played = star(game().play(...AMENDED))
    played.play(
      { type: 'invite', player: 'cy', question: 'Who' },
      { type: 'answer', player: 'ben', text: 'A cat' },
    )
    star(played.play({ type: 'suggest', text: 'A tiger', accepted: true }, { type: 'accept' }))
    expect(recapOf(played, 1).sections[0].lines).toEqual([
      expect.stringContaining('Make it a gong'),
      expect.stringContaining('A tiger'),
    ])
  })

  it('leaves out a retired player’s conditions, and follows the new name of one with no character', () => {
    const played = game().play({ type: 'addCharacter', id: 'self', name: 'Ben', player: 'ben' })
    for (const character of ['pike', 'self'])
      played.play({ type: 'addCondition', character, text: 'wet' })
    played.play(
      END,
      { type: 'editPlayer', player: 'cy', retired: true },
      { type: 'editPlayer', player: 'ben', name: 'Benno' },
    )
    expect(recapOf(played).sections).toEqual([
      { title: 'As things stand', lines: ['Benno is wet.'] },
    ])
  })

  it.each([1, 5, 12, 200])(
    'fits a chat message with %i long moments, and keeps each section',
    (count) => {
      const long = (at) => `Moment ${at} ${'👩‍🚀 word '.repeat(300)}`
      const played = game()
      for (let at = 0; at < count; at++) {
        played.play(...roll('odo', [8, 8], { text: long(at) }), {
          type: 'establish',
          text: long(at),
        })
      }
      played.play({ type: 'scene', text: 'The end' }, { ...END, title: long(0), summary: long(0) })
      const { text, sections } = recapOf(played)
      expect(text.length).toBeLessThanOrEqual(2000)
      expect(text.isWellFormed()).toBe(true)
      expect(sections).toHaveLength(3)
    },
  )
})

it('keeps an amended Proposal on the list until it is worded', () => {
  const played = game().play(...AMENDED)
  const listed = () => played.log({ unworded: true }).length
  expect(listed()).toBe(1)
  for (const command of [
    { type: 'editEntry', entry: 'gong', field: 'wording', text: 'A gong' },
    { type: 'editElement', element: played.last.element, text: 'A gong' },
    { type: 'amend', entry: 'gong', d6: [6, 1, 1] },
    { type: 'strike', entry: 'gong' },
  ]) {
    played.play(command)
    expect(listed()).toBe(0)
    played.undo()
  }
})

it.each([
  ['teamwork', /dealt|pool|dice/i, /Pressure/],
  ['narrative', /Pressure/, /dealt/],
])('logs nothing of the other half for %s, and lets a script play it', (plays, hidden, shown) => {
  const played = game().play(END, { type: 'setRules', plays }, START, {
    type: 'addPlayer',
    name: 'Dov',
  })
  const told = played
    .log({ session: 2 })
    .flatMap(({ details, changes }) => [...details, ...changes])
    .join(' ')
  expect(told).not.toMatch(hidden)
  expect(told).toMatch(shown)
  expect(played.play(...proposal('ana'), ...roll('odo', [8])).log({ session: 2 })).toHaveLength(4)
})

it('records whose roll of another game was bent, and what for', () => {
  const outside = { value: 12, target: 15, character: 'wren', text: 'Pick the lock' }
  const played = game().play(...proposal('ana'), { type: 'deus', player: 'ben', dice: 1, outside })
  played.play({ type: 'faces', d6: [4] }, { type: 'accept' })
  expect(played.last).toMatchObject({
    headline: 'Ben calls a Deus Ex Machina on Wren’s roll',
    players: ['ben', 'ana'],
  })
  expect(storyOf(played, 'md')).toMatch(/Pick the lock[^]*12 becomes 16, against 15/)
})

it('labels an amended Proposal’s final wording, so that it is not read as the counter-proposal', () => {
  const played = game().play(...AMENDED)
  played.play({ type: 'editEntry', entry: 'gong', field: 'wording', text: 'A gong rings' })
  expect(played.export('md', { style: 'story' })).toMatch(
    /Make it a gong\s+\*?\*?In the end\W+A gong rings/,
  )
})
