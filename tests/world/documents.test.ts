// A page is the GM's document. Writing shows nothing, and showing hands the table a copy.
import * as fs from 'node:fs'
import { describe, expect, it } from 'vitest'
import { finish } from '../../src/shared/work'
import { summarize } from '../../src/main/engine/summary'
import { recap } from '../../src/main/export/recap'
import { mergeTexts } from '../../src/main/world/editing/merge'
import { startApp, windowOn } from '../app/rig'
import { seeded } from '../campaign/random-play'
import { read } from '../campaign/support'
import { game, proposal } from '../log/game'
import { withPhones } from '../seats/rig'
import { seedCount } from '../support/seeds'
import { PARTY } from '../support/table'
import { contextFor, cleanCopyOf, notesOf, pageOf, queriesOf } from '../support/whole'

const DEALT = [...PARTY, { type: 'startSession' }]
const PAGE = { is: 'element', id: 'p' }
const [MAP, PLAYER_MAP] = ['a', 'b'].map((letter) => `${letter.repeat(32)}.png`)
const write = (text, more = {}) => ({ type: 'writePage', element: 'p', text, ...more })
const SHOW_ALL = { type: 'reveal', element: 'p' }
const written = (text, name = 'Inn') => game().play({ type: 'writePage', id: 'p', name, text })
const shown = (text) => written(text).play(SHOW_ALL)

const documentOf = (played) => queriesOf(played, true).wiki.page(PAGE).document
function factsOf(played) {
  const { text, facts } = documentOf(played)
  return facts.map(({ span, state, gmOnly }) => [
    text.slice(...span),
    gmOnly ? `${state}, GM only` : state,
  ])
}
const idOf = (played, at) => documentOf(played).facts[at].id
const worldOf = (played, gmNotes = false) => JSON.parse(played.export('json', { gmNotes })).world
const copiesOf = (played) => worldOf(played)[0]?.facts.map(({ text }) => text)
const everything = (played) =>
  JSON.stringify([
    ['json', 'csv', 'md', 'html'].map((format) => played.export(format)),
    ['story', 'world'].map((style) => played.export('html', { style })),
    [...notesOf(contextFor(played))],
    String(cleanCopyOf(played)),
    recap(queriesOf(played, false), 1),
    queriesOf(played, false).log.latest(),
  ])

describe('writing', () => {
  it('makes a page that the table does not know, and no entry in the log', () => {
    const played = written('## HUSH\n\nHUSH one.\n\nHUSH two.', 'HUSH')
    expect(factsOf(played)).toEqual([
      ['## HUSH\n\nHUSH one.', 'unshown'],
      ['HUSH two.', 'unshown'],
    ])
    expect(everything(played)).not.toContain('HUSH')
    expect(played.last.headline).toBe('Session 1 begins')
  })

  it('gives back just what was typed, through any edits and their undoing', () => {
    const bits = [
      'a',
      'word ',
      '\n',
      '\n\n',
      '\n\n\n',
      '- ',
      '## ',
      '> ',
      '%%',
      '```',
      '    ',
      '[[Inn]]',
      '🎲',
      '| a |\n| - |',
    ]
    for (let seed = 1; seed <= seedCount(20); seed++) {
      const { below, pick, oneIn } = seeded(seed)
      const [played, texts] = [written(''), ['']]
      for (let step = 0; step < 40; step++) {
        const was = texts.at(-1)
        const at = below(was.length + 1)
        const text =
          was.slice(0, at) + pick(bits) + pick(bits) + was.slice(at + (oneIn(3) ? below(9) : 0))
        if (played.send(write(text)).ok) texts.push(text)
        expect(documentOf(played).text, `seed ${seed}, step ${step}`).toBe(text)
        if (oneIn(6) && played.send(SHOW_ALL).ok) texts.push(text)
      }
      while (texts.length > 1) {
        texts.pop()
        expect(documentOf(played.undo()).text).toBe(texts.at(-1))
      }
    }
  })

  it('leaves the table its copy, until that is updated', () => {
    const played = shown('Rooms.\n\nAle costs two.\n\nShut at ten.')
    played.play(
      write('Rooms.\n\nAle costs three.\n\nShut at ten.'),
      write('New.\n\nRooms.\n\nAle costs HUSH four.\n\nShut at ten.'),
    )
    expect(factsOf(played).map(([, state]) => state)).toEqual([
      'unshown',
      'shown',
      'outdated',
      'shown',
    ])
    expect(everything(played)).not.toContain('HUSH')
    expect(worldOf(played, true)[0].facts[2]).toMatchObject({
      text: 'Ale costs HUSH four.',
      shown: 'Ale costs two.',
    })
    played.play({ type: 'reveal', entry: idOf(played, 2) })
    expect(copiesOf(played)).toEqual(['Rooms.', 'Ale costs HUSH four.', 'Shut at ten.'])
    expect(everything(played)).not.toContain('costs two')
  })

  it('leaves the table a fact that is cut out, and knows it again when it is pasted back', () => {
    const played = shown('One.\n\nTwo.\n\nThree.').play(write('One.\n\nThree.'))
    expect(documentOf(played).leftBehind).toMatchObject([{ text: 'Two.' }])
    played.play(write('One.\n\nThree.\n\nTwo.'))
    expect([documentOf(played).leftBehind, factsOf(played)[2]]).toEqual([[], ['Two.', 'shown']])
    expect(copiesOf(played)).toEqual(['One.', 'Two.', 'Three.'])
  })

  it('keeps a fact that was said aloud in several blocks as one', () => {
    const text = '## Prices\n\nAle is two.\n\nBread is one.'
    const played = game().play({ type: 'establish', id: 'p', name: 'Inn', text, markdown: true })
    played.play(write(`${text.replace('two', 'six')}\n\nLater.`))
    expect(factsOf(played).map(([, state]) => state)).toEqual(['outdated', 'unshown'])
  })

  it('keeps a plain fact’s words, and a secret’s mark', () => {
    const played = game().play(
      { type: 'establish', id: 'p', name: 'Inn', text: '*Not* [markup]' },
      { type: 'establish', element: 'p', text: 'HUSH spy', secret: true },
    )
    played.play(write(`${documentOf(played).text.replace('spy', 'thief')}\n\nMore.`), SHOW_ALL)
    expect(copiesOf(played)).toEqual(['*Not* [markup]', 'More.'])
  })

  it('takes a page as long as a note, and refuses a longer one by its cause', async () => {
    const gm = startApp(DEALT)
    const text = Array.from({ length: 1000 }, (_, at) => `${at} ${'é'.repeat(1000)}`).join('\n\n')
    await gm.play({ type: 'writePage', id: 'p', text })
    expect(read(gm.file).undoable).toHaveLength(1)
    const refused = await gm.send('play', await gm.step([write('x\n'.repeat(10_001))]))
    expect(refused).toMatchObject({ code: 'too-large', message: expect.stringContaining('lines') })
  })

  it('stores only what changed, and is undone a stretch at a time', async () => {
    const first = Array.from({ length: 200 }, (_, at) => `- Item ${at} ${'word '.repeat(8)}`).join(
      '\n',
    )
    const gm = startApp([...DEALT, { type: 'writePage', id: 'p', text: first }])
    const textNow = async () => (await gm.ask('page', PAGE)).document.text
    const before = fs.statSync(gm.file).size
    for (let at = 1; at <= 10; at++) {
      await gm.play(write(first.replace('Item 99', 'x'.repeat(at)), { continues: at > 1 }))
    }
    expect(fs.statSync(gm.file).size - before).toBeLessThan(first.length / 2)
    const last = await textNow()
    await gm.play({ type: 'undo' })
    expect([await textNow(), read(gm.file).steps.length]).toEqual([first, DEALT.length + 1])
    await gm.play({ type: 'redo' })
    expect([await textNow(), summarize(read(gm.file).state).session]).toEqual([last, 1])
  })
})

describe('two writers', () => {
  it.each([
    ['different paragraphs', 'A1\n\nB\n\nC', 'A\n\nB2\n\nC', 'A1\n\nB2\n\nC'],
    ['the end', 'A\n\nB\n\nC\n\nD', 'A\n\nB\n\nC\n\nE\n', 'A\n\nB\n\nC\n\nD\n\nE'],
    ['one paragraph', 'A\n\nB1\n\nC', 'A\n\nB2\n\nC', 'A\n\nB1\n\n> [!conflict]\n> B2\n\nC'],
    ['a paragraph and the end', 'A\n\nB\n\nC\n\nD', 'A\n\nB\n\nC2', 'A\n\nB\n\nC2\n\nD'],
    ['one paragraph alike', 'A\n\nB1\n\nC1', 'A\n\nB1\n\nC', 'A\n\nB1\n\nC1'],
  ])('who change %s both keep their words', (_, ours, theirs, both) => {
    const played = written('A\n\nB\n\nC').play(write(theirs), write(ours, { base: 'A\n\nB\n\nC' }))
    expect(documentOf(played).text).toBe(both)
  })

  it('never lose a new paragraph, nor run two together', () => {
    for (let seed = 1; seed <= 500; seed++) {
      const { below, oneIn } = seeded(seed)
      const base = Array.from({ length: below(6) }, (_, at) => `base${at}`)
      const [ours, theirs] = ['our', 'their'].map((side) =>
        [...base, '']
          .flatMap((each, at) => [oneIn(4) && `${side}${at}`, !oneIn(4) && each])
          .filter(Boolean),
      )
      const { text } = mergeTexts(...[base, ours, theirs].map((each) => each.join('\n\n')))
      const lines = text.split('\n').map((line) => line.replace(/^> /, ''))
      const fresh = [...ours, ...theirs].filter((each) => !base.includes(each))
      expect(lines, `seed ${seed}`).toEqual(expect.arrayContaining(fresh))
      expect(text, `seed ${seed}`).not.toMatch(/\d\n?[a-z]/)
    }
  })

  it.each([
    [
      { type: 'editFact', text: 'One' },
      { type: 'editFact', text: 'Two' },
    ],
    [{ type: 'editFact', text: 'One' }, { type: 'removeFact' }],
    [
      { type: 'editEntry', text: 'One' },
      { type: 'editEntry', text: 'Two' },
    ],
    [
      { type: 'editElement', aliases: ['One'] },
      { type: 'editElement', aliases: ['Two'] },
    ],
    [
      { type: 'editElement', name: 'One' },
      { type: 'editElement', name: 'Two' },
    ],
    [write('One'), write('Two')],
    [write('One'), { type: 'editFact', text: 'Two' }],
    [write('Ale\n\nUnseen'), SHOW_ALL],
    [
      { type: 'editClock', name: 'One' },
      { type: 'editClock', name: 'Two' },
    ],
    [
      { type: 'editCharacter', skills: ['One'] },
      { type: 'editCharacter', skills: ['Two'] },
    ],
  ])('who cross with %j and %j find the second stale', async (...both) => {
    const gm = startApp([
      ...DEALT,
      { type: 'addClock', id: 'c', name: 'Tide' },
      { type: 'establish', id: 'p', text: 'Ale' },
    ])
    const [{ id }] = (await gm.ask('page', PAGE)).document.facts
    const aims = {
      editFact: { fact: id },
      removeFact: { fact: id },
      editEntry: { entry: id },
      editElement: { element: 'p' },
      editClock: { clock: 'c' },
      editCharacter: { character: 'wren' },
    }
    const other = windowOn(gm.app)
    const [first, second] = both.map((command) => [{ ...command, ...aims[command.type] }])
    const [late, unrelated] = [
      await other.step(second),
      await other.step([{ type: 'editElement', element: 'p', tags: ['Inns'] }]),
    ]
    await gm.play(...first)
    expect((await other.send('play', late)).code).toBe('stale-prompt')
    expect((await other.send('play', unrelated)).ok).toBe(true)
  })
})

describe('what is for the GM only', () => {
  const MARKS = ['## GM only\n\nHUSH', '**Secret:** HUSH', '%% HUSH %%', '> [!secret]\n> HUSH']

  it.each(MARKS)('is held back from a whole page, as in %j', (mark) => {
    const played = shown(`Open.\n\n${mark}`)
    expect(factsOf(played).map(([, state]) => state)).toEqual(['shown', 'unshown, GM only'])
    expect(everything(played)).not.toContain('HUSH')
    expect(copiesOf(played.play({ type: 'reveal', entry: idOf(played, 1) }))[1]).toContain('HUSH')
  })

  it.each(MARKS)('is held back from what is said aloud, as in %j', (mark) => {
    const text = `Open.\n\n${mark}`
    for (const markdown of [true, false]) {
      const played = game().play({ type: 'establish', id: 'p', text, markdown })
      played.play({ type: 'editFact', fact: idOf(played, 0), text: `So. ${text}` })
      played.play({ type: 'editElement', element: 'p', text })
      expect([copiesOf(played), played.send(SHOW_ALL).code]).toEqual([['Open.'], 'no-change'])
      expect(everything(played)).not.toContain('HUSH')
    }
  })

  it.each([
    'Open.\n\n%% He is HUSH the heir. %%',
    'Open.\n\nHe is %%HUSH the heir%%.',
    'Open.\n\n## Secrets\n\nHe is HUSH the heir.',
    'Open.\n\nHe is.\n\n> [!secret]\n> HUSH the heir',
  ])('is taken back once it is marked, as in %j', (text) => {
    const played = shown('Open.\n\nHe is HUSH the heir.').play(write(text))
    expect([copiesOf(played), everything(played).includes('HUSH')]).toEqual([['Open.'], false])
  })

  it('takes nothing back while a comment is still being typed', () => {
    const played = shown('One.\n\nTwo.').play(write('%% A tho\n\nOne.\n\nTwo.'))
    played.play(write('%% A thought %%\n\nOne.\n\nTwo. %% Another %%'))
    expect(factsOf(played).map(([, state]) => state)).toEqual([
      'unshown, GM only',
      'shown',
      'shown',
    ])
  })

  it('holds back a picture that it shares, unless that is shown by hand', () => {
    const played = written(`Open.\n\n![[${MAP}]]`)
    played.play({ type: 'writePage', text: `## Secrets\n\n![[${MAP}]]` }, SHOW_ALL)
    const pictures = () => finish(queriesOf(played, false).world.pictures())
    expect(pictures()).toEqual([])
    played.play({ type: 'reveal', entry: idOf(played, 1) })
    expect(pictures()).toEqual([MAP])
  })

  it('is shaded in an embed, and left out of the table’s', () => {
    const played = shown('Open.\n\n**Secret:** HUSH')
    played.play(
      { type: 'writePage', id: 'q', name: 'Plan', text: '![[Inn]]' },
      { type: 'reveal', element: 'q' },
    )
    const [own] = queriesOf(played, true).wiki.page({ is: 'element', id: 'q' }).document.facts
    expect(own.body[0].children.map(({ type }) => type)).toEqual(['paragraph', 'secret'])
    expect(
      JSON.stringify(queriesOf(played, false).wiki.page({ is: 'element', id: 'q' })),
    ).toContain('Open.')
    expect(everything(played)).not.toContain('HUSH')
  })
})

describe('a copy', () => {
  it('has the picture that it was shown with, and no other', () => {
    const played = shown(`![[${MAP}]]`).play(write(`![[${PLAYER_MAP}]]`))
    const pictures = () => finish(queriesOf(played, false).world.pictures())
    expect(pictures()).toEqual([MAP])
    played.play(SHOW_ALL)
    expect(pictures()).toEqual([PLAYER_MAP])
  })

  it('has plain words for a link to an unknown page, even once that page is known', () => {
    const played = game().play({ type: 'writePage', id: 'o', name: 'Orrin', text: 'A captain.' })
    played.play({
      type: 'writePage',
      id: 'p',
      name: 'Inn',
      text: '[[Orrin#HUSH|A masked man]] drinks.\n![[Orrin]]',
    })
    played.play(SHOW_ALL, { type: 'reveal', element: 'o' })
    expect(worldOf(played)[0]).toMatchObject({ links: [], wording: 'A masked man drinks.' })
    expect(everything(played)).not.toContain('HUSH')
  })

  it.each([
    ['hidden', (fact) => ({ type: 'hide', element: 'p', facts: [fact] })],
    ['made a secret', (fact) => ({ type: 'editFact', fact, secret: true })],
    ['removed', (fact) => ({ type: 'removeFact', fact })],
  ])('that is %s leaves every screen, search and file', async (_, command) => {
    for (const making of [
      [{ type: 'writePage', id: 'p', name: 'Inn', text: 'HUSH word' }, SHOW_ALL],
      [{ type: 'establish', id: 'p', name: 'Inn', text: 'HUSH word' }],
    ]) {
      const table = await withPhones([...DEALT, ...making])
      const ana = await table.seat('ana')
      const found = async () => {
        const replies = ['log', 'world', 'pages'].map((name) =>
          ana.send(name, { limit: 9, search: 'hush' }),
        )
        return (await Promise.all(replies)).map(({ value }) => Object.values(value)[0].length)
      }
      expect(await found()).toEqual([1, 1, 1])
      await table.play(command((await table.ask('page', PAGE)).document.facts[0].id))
      expect([await found(), JSON.stringify(await ana.look()).includes('HUSH')]).toEqual([
        [0, 0, 0],
        false,
      ])
      await table.play({ type: 'undo' })
      expect(await found()).toEqual([1, 1, 1])

      const played = game().play(...making)
      expect(everything(played.play(command(idOf(played, 0))))).not.toContain('HUSH')
    }
  })

  it('from play that is removed leaves its entry, with its cost and no words', () => {
    const played = shown('Open.').play(...proposal('ana', { element: 'p', text: 'HUSH slip' }))
    const { id, changes } = played.last
    played.play({ type: 'removeFact', fact: id })
    expect(pageOf(played.readModel, played.state, { limit: 1 }, false).entries).toMatchObject([
      { id, changes },
    ])
    expect(everything(played)).not.toContain('HUSH')
  })

  it('is replaced by a Proposal that rewords its page, which leaves the document alone', () => {
    const played = shown('Old.').play(
      ...proposal('ana', { element: 'p', text: 'New.', replace: true }),
    )
    expect([copiesOf(played), factsOf(played)]).toEqual([['New.'], [['Old.', 'unshown']]])
    expect(queriesOf(played, true).wiki.page(PAGE).element.facts).toMatchObject([
      { credit: 'Reworded by Ana' },
    ])
  })
})

describe('a shown page', () => {
  it('says which new facts were split from a shown one', () => {
    const played = shown('It is heavy. It bites.').play(
      write('It is heavy.\n\nIt bites.\n\nIt is new.'),
    )
    expect(documentOf(played).facts).toMatchObject([
      { state: 'outdated' },
      { state: 'unshown', isSplitOff: true },
      { state: 'unshown', isSplitOff: false },
    ])
  })

  it.each([
    ['Inn', 'More about “Inn”'],
    [undefined, 'The GM shows something'],
  ])('called %s tells of a further fact with no word of secrets', (name, headline) => {
    const played = game().play({ type: 'writePage', id: 'p', name, text: 'One.' }, SHOW_ALL)
    played.play(write('One.\n\nTwo.'), SHOW_ALL)
    expect(played.last).toMatchObject({ headline, details: ['Two.'] })
    expect(played.export('html', { style: 'story' })).not.toMatch(/A secret|Revealed/)
  })
})

describe('a page’s names', () => {
  const mimic = () =>
    game().play({
      type: 'writePage',
      id: 'mimic',
      name: 'Mimic',
      kind: 'character',
      text: `![[${MAP}]]\n\nOak and iron.`,
    })
  const MIMIC = { is: 'element', id: 'mimic' }

  it('stay the GM’s until they are shown', () => {
    const played = shown('Open.')
    played.play({
      type: 'editElement',
      element: 'p',
      name: 'HUSH inn',
      aliases: ['HUSH den'],
      tags: ['HUSH'],
    })
    expect(everything(played)).not.toContain('HUSH')
    expect(worldOf(played, true)[0]).toMatchObject({ name: 'HUSH inn', shownAs: 'Inn' })
    played.play(SHOW_ALL, { ...SHOW_ALL, aliases: ['HUSH den'] })
    expect(worldOf(played)[0]).toMatchObject({ name: 'HUSH inn', aliases: ['HUSH den'], tags: [] })
    played.play({ type: 'hide', element: 'p', aliases: ['HUSH den'] })
    expect(everything(played)).not.toContain('HUSH den')
  })

  it('give the real one away in no link, scene, search, file name or id', () => {
    const played = mimic().play(
      { type: 'editElement', element: 'mimic', shownAs: 'A chest' },
      { type: 'scene', element: 'mimic' },
      { type: 'reveal', element: 'mimic' },
      { type: 'writePage', id: 'p', name: 'Cellar', text: 'By the wall: [[Mimic]].' },
      SHOW_ALL,
      ...proposal('ana', { element: 'mimic', text: 'It is locked.' }),
    )
    const [chest, cellar] = worldOf(played)
    expect([chest, cellar]).toMatchObject([
      { name: 'A chest', kind: 'other', wording: 'Oak and iron. It is locked.' },
      { wording: 'By the wall: A chest.', links: [chest.id] },
    ])
    expect(everything(played)).not.toMatch(/mimic/i)
    const { wiki } = queriesOf(played, false)
    expect([wiki.page(MIMIC), wiki.list({ limit: 9, search: 'mimic' }).listed]).toEqual([null, []])
    played.play({ type: 'editElement', element: chest.id, shownAs: null })
    expect(worldOf(played)[0]).toMatchObject({ id: chest.id, name: 'Mimic' })
  })

  it('hold back a fact that would give the real one away, until it is shown by hand', () => {
    const text = 'The [[Mimic]] sleeps.\n\nThe [[Mimic]] wakes. The mimic snores.'
    const played = mimic().play(
      { type: 'editElement', element: 'mimic', shownAs: 'A chest' },
      { type: 'writePage', id: 'p', name: 'Cellar', text },
      SHOW_ALL,
    )
    expect(copiesOf(played)).toEqual(['The chest sleeps.'])
    expect(documentOf(played).facts[1]).toMatchObject({ gmOnly: true, realName: 'Mimic' })
    expect(everything(played)).not.toMatch(/mimic/i)
    played.play({ type: 'reveal', entry: idOf(played, 1) })
    expect(factsOf(played).map(([, state]) => state)).toEqual(['shown', 'shown'])
  })

  it('do not come with one picture, and hiding that leaves nothing', () => {
    const played = mimic()
    const [{ id }] = queriesOf(played, true).wiki.page(MIMIC).document.facts
    played.play({ type: 'reveal', entry: id })
    expect(queriesOf(played, false).world.pageNameWithPicture(MAP)).toBe('')
    expect(everything(played)).not.toMatch(/mimic|oak/i)
    expect(worldOf(played.play({ type: 'hide', element: 'mimic', facts: [id] }))).toEqual([])
  })

  it('come with one fact if the table has heard them as a scene’s title', () => {
    const played = written('Rain.', 'HUSH betrayal').play({
      type: 'scene',
      element: 'p',
      text: 'The chapel',
    })
    played.play({ type: 'reveal', entry: idOf(played, 0) })
    expect(worldOf(played)).toMatchObject([{ name: 'The chapel', wording: 'Rain.' }])
    expect(everything(played)).not.toContain('HUSH')
  })

  it('are searched with the exact one first', () => {
    const names = ['カラス', 'ガラス', 'Rose', 'Rosé']
    const played = game().play(
      ...names.map((name) => ({ type: 'writePage', name, text: names.join(' ') })),
    )
    const first = (search) => queriesOf(played, true).wiki.list({ limit: 1, search }).listed[0].name
    expect(names.map(first)).toEqual(names)
  })
})

describe('a table that both sides changed', () => {
  const table = (...rows) => ['| | |', '| - | - |', ...rows.map((row) => `| ${row} |`)].join('\n')
  const base = table('job | Eel seller', 'age | 61')

  it('is merged row by row', () => {
    const ours = table('job | Eel seller', 'age | 62', 'weapon | A gaff')
    const theirs = table('job | Eel queen', 'age | 61', 'ship | Grey Heron')
    expect(mergeTexts(base, ours, theirs)).toEqual({
      text: table('job | Eel queen', 'age | 62', 'weapon | A gaff', 'ship | Grey Heron'),
      conflicts: 0,
    })
  })

  it('is kept in both wordings if they changed one row', () => {
    const [ours, theirs] = [62, 63].map((age) => base.replace('61', String(age)))
    expect(mergeTexts(base, ours, theirs)).toEqual({
      text: `${ours}\n\n> [!conflict]\n${theirs.replace(/^/gm, '> ')}`,
      conflicts: 1,
    })
  })
})
