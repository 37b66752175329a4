// The recap and the story tell what happened, in words that can be read aloud.
import { describe, expect, it } from 'vitest'
import { exportLog } from '../../src/main/export'
import { conditionSentences } from '../../src/shared/text/conditions'
import { firstSentences } from '../../src/shared/text/prose'
import { queriesOf, recapOf } from '../support/whole'
import { game, proposal, roll, sample } from '../log/game'

const [ART, FACE, HUSH] = ['a', 'b', 'c'].map((digit) => `${digit.repeat(32)}.png`)
const END = { type: 'endSession' }
const QUAY = {
  type: 'writePage',
  id: 'quay',
  name: 'The quay',
  text: `![[${ART}]]\n\nLamps gutter.`,
}
const AT_THE_QUAY = [QUAY, { type: 'scene', element: 'quay' }]
const SHOW = { type: 'reveal', element: 'quay' }
const portrait = (character, picture, secret) => ({
  type: 'establish',
  character,
  text: '',
  pictures: [picture],
  secret,
})
const condition = (text, ...characters) =>
  characters.map((character) => ({ type: 'addCondition', character, text }))

const told = ({ readModel, state }, session = 1) => recapOf(readModel, state, session)
const linesOf = (played) => told(played).sections.flatMap(({ lines }) => lines)
const storyOf = (played) => played.export('md', { style: 'story' }).split('\n## The World')[0]
const urlOf = (id) => Buffer.from(id).toString('base64')

/** Each picture's bytes are its id. */
function illustrated(played, { gmNotes = false, ...options } = {}) {
  const scaled = new Map(
    [ART, FACE, HUSH].map((id) => [id, { type: 'jpeg', bytes: Buffer.from(id) }]),
  )
  const source = { queries: queriesOf(played, gmNotes), title: 'T', scaled }
  return exportLog(source, { format: 'html', style: 'story', ...options }).value
}

it('has none of the ledger’s words for what was shown, ticked or suffered', () => {
  const played = sample().play(...condition('soaked', 'wren'), END)
  for (const text of [told(played, 1).text, told(played, 2).text, storyOf(played)]) {
    expect(text).not.toMatch(/Shown|More about|comes out|Revealed|Established|stands at|condition/)
  }
})

describe('a condition', () => {
  it.each([
    ['soaked', 'Wren is soaked.', 'Wren is no longer soaked.'],
    [
      'Wanted by the Watch',
      'Wren is wanted by the Watch.',
      'Wren is no longer wanted by the Watch.',
    ],
    ['in debt', 'Wren is in debt.', 'Wren is no longer in debt.'],
    ['A broken arm', 'Wren has a broken arm.', 'Wren no longer has a broken arm.'],
    ['broken arm', 'Wren is left with “broken arm”.', 'Wren is rid of “broken arm”.'],
    ['concussion', 'Wren is left with “concussion”.', 'Wren is rid of “concussion”.'],
    ['owes a favour', 'Wren is left with “owes a favour”.', 'Wren is rid of “owes a favour”.'],
  ])('of %j is a sentence', (text, given, cleared) => {
    expect(
      conditionSentences([
        { by: 'Wren', text },
        { by: 'Wren', text, cleared: true },
      ]),
    ).toEqual([given, cleared])
  })

  it('that three share is one sentence', () => {
    const played = game().play(
      ...condition('soaked', 'wren', 'odo'),
      ...condition('a limp', 'odo'),
      ...condition('Soaked', 'pike'),
      ...condition('wanted', 'wren', 'odo', 'pike'),
    )
    const sentences = ['Wren, Odo and Pike are soaked and wanted.', 'Odo has a limp.']
    expect(linesOf(played)).toEqual(sentences)
    expect(storyOf(played)).toContain(sentences.join(' '))
  })
})

it('tells a tick only by its words, or if it fills its clock', () => {
  const tick = (text?) => ({ type: 'tick', clock: 'tide', delta: 1, text })
  const played = game().play({ type: 'addClock', id: 'tide', name: 'The tide', size: 4 }, tick())
  expect(linesOf(played)).toEqual([])
  played.play(tick('The steps go under'), tick(), tick())
  expect(linesOf(played)).toEqual(['The steps go under.', 'The clock “The tide” is full.'])
  expect(storyOf(played)).toMatch(
    /GM\*\n\nThe steps go under\.\n\nThe clock “The tide” is full\.\s*$/,
  )
})

it('tells rolls with no words in one paragraph, and a Group Challenge to its end', () => {
  const played = game().play(
    ...roll('wren', [8]),
    ...roll('odo', [3]),
    { type: 'challenge', leader: 'wren', members: ['odo', 'pike'] },
    ...roll('odo', [2]),
    ...roll('pike', [2]),
    ...roll('wren', [6]),
  )
  expect(storyOf(played)).toMatch(
    /\nWren rolls\. It works\. Odo rolls\. It goes badly\.\n[^]*Wren leads Odo and Pike[^]*They succeed, at a price\./,
  )
})

it('does not let a roll with no words pass for the outcome of the one before it', () => {
  const played = game().play(...roll('wren', [3], { text: 'Pick the lock' }), ...roll('wren', [8]))
  expect(storyOf(played)).toContain('*Pick the lock* · 3 → **Grim**\n\nWren rolls. It works.\n')
})

describe('what the GM showed', () => {
  const page = (name, text = `${name} is here.`) => [
    { type: 'writePage', id: name, name, text },
    { type: 'reveal', element: name },
  ]

  it('is no list in the recap', () => {
    const played = game().play(...['Ash', 'Birch', 'Cedar', 'Damson'].flatMap((name) => page(name)))
    expect(linesOf(played)).toEqual(['Ash is here.', 'Damson is here.'])
  })

  it('is read without its headings and tables', () => {
    const text = '## Wares\n\n| a | b |\n| - | - |\n| 1 | 2 |\n\nRuns the *eel* market.'
    expect(linesOf(game().play(...page('Vesk', text)))).toEqual(['Vesk: Runs the eel market.'])
  })

  it('is the World’s alone, if it was shown after the session', () => {
    const played = game().play(END, ...page('Ash'))
    expect([linesOf(played), storyOf(played).includes('Ash is here')]).toEqual([[], false])
    expect(played.export('md', { style: 'story' })).toContain('Ash is here')
  })
})

it('says whose words a private note, a whisper and a shared note are', () => {
  const played = game().play(
    { type: 'writePage', id: 'ash', name: 'Ash', text: 'Ash lies.' },
    { type: 'reveal', element: 'ash', to: ['ana'] },
    { type: 'note', text: 'You smell smoke', to: ['ben'] },
    { type: 'whisper', player: 'cy', text: 'I take the key' },
    { type: 'share', player: 'ana', text: 'Odo did it' },
  )
  expect(played.export('md', { style: 'story', gmNotes: true })).toMatch(
    /For Ana only: \*\*Ash[^]*only for Ben: You smell[^]*Cy whispers to the GM: I take[^]*Ana notes/,
  )
  expect(linesOf(played)).toEqual(['Ana notes: Odo did it.'])
})

it.each([
  ['It opens. Nobody is in. A dog barks twice.', 'It opens. Nobody is in.'],
  ['They all call on Mr. Crake at his home', 'They all call on Mr. Crake at…'],
  ['No. It does not open for anybody at all', 'No. It does not open for…'],
])('cuts %j at a sentence where it can', (text, start) => {
  expect(firstSentences(text, 30)).toBe(start)
})

describe('the storyboard', () => {
  it('has a scene’s art and its people’s portraits, once the table was shown them', () => {
    const played = game().play(
      portrait('wren', FACE, false),
      portrait('odo', HUSH, true),
      ...AT_THE_QUAY,
    )
    played.play(...roll('wren', [8], { text: 'Dives' }), ...proposal('ben'))
    expect(told(played).scenes).toEqual([
      {
        title: 'The quay',
        picture: null,
        people: [
          { name: 'Wren', player: 'ana', portrait: FACE },
          { name: 'Odo', player: 'ben', portrait: null },
        ],
        highlights: ['Wren: Dives. It works.'],
      },
    ])
    expect(told(played.play(SHOW)).scenes[0].picture).toBe(ART)
  })

  it('opens with the scene that the session took over', () => {
    const played = game().play(...AT_THE_QUAY, SHOW, END, { type: 'startSession' })
    expect(told(played, 2).scenes).toEqual([])
    played.play({ type: 'note', text: 'Rain' })
    expect(told(played, 2).scenes).toMatchObject([{ title: 'The quay', picture: ART }])
    expect(played.export('md', { style: 'story', session: 2 })).toContain('### The quay\n\nRain')
  })

  it('keeps a starred scene and the last, of more than it has room for', () => {
    const played = game()
    for (let at = 1; at <= 9; at++)
      played.play({ type: 'scene', text: `S${at}` }, { type: 'note', id: `n${at}`, text: 'Rain' })
    played.play({ type: 'flagEntry', entry: 'n2', starred: true }, { type: 'scene', text: 'Dawn' })
    const { scenes, sections } = told(played)
    expect(scenes.map(({ title }) => title).join(' ')).toBe('S2 S6 S7 S8 S9 Dawn')
    expect(scenes[sections[1].scene].title).toBe('S2')
  })
})

describe('an illustrated export', () => {
  it('has each scene under its art, and only pictures that its readers were shown', () => {
    const played = game().play(
      portrait('wren', FACE, false),
      portrait('odo', HUSH, true),
      ...AT_THE_QUAY,
    )
    const had = (options?) =>
      [ART, FACE, HUSH].filter((id) => illustrated(played, options).includes(urlOf(id)))
    expect(had()).toEqual([FACE])
    expect(had({ gmNotes: true })).toEqual([ART, FACE, HUSH])
    const [, chapter] = illustrated(played.play(SHOW)).split(/class="scene"|id="world"/)
    expect(chapter.match(/A picture[^"]*|Lamps gutter/g)).toEqual([
      'A picture of The quay',
      'Lamps gutter',
    ])
  })

  it.each(
    ['story', 'ledger', 'world'].flatMap((style) =>
      ['html', 'md'].map((format) => ({ style, format })),
    ),
  )('holds a picture’s bytes once: %j', (options) => {
    const played = game()
    for (const id of ['p1', 'p2', 'p3'])
      played.play(
        { ...QUAY, id, name: id },
        { type: 'scene', element: id },
        { ...SHOW, element: id },
      )
    const text = illustrated(played, options)
    expect(text.match(/A picture/g).length).toBeGreaterThanOrEqual(3)
    expect(text.split(urlOf(ART))).toHaveLength(2)
    expect(text).not.toContain('<script')
  })
})
