// An imported vault, exported again for the GM.
import { spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { load } from 'js-yaml'
import { Marked } from 'marked'
import { describe, expect, it } from 'vitest'
import { vaultPictures } from '../../src/main/export/pictures'
import { writeVault } from '../../src/main/export/vault/folder'
import { visibility } from '../../src/shared/world/import'
import { startApp } from '../app/rig'
import { seeded } from '../campaign/random-play'
import { proposal } from '../log/game'
import { scratch } from '../support/scratch'
import { seedCount } from '../support/seeds'
import { PARTY } from '../support/table'
import { contextFor, notesOf, produced, queriesOf } from '../support/whole'
import { FIXTURES, folderOf, imported, keeper, PNG, PUBLIC } from './vaults'

const gameOf = (gm) => ({ readModel: gm.readModel, state: gm.campaign.state })
const unstamped = (text) =>
  text.replace(/^commonpool(-note)?: .*\r?\n/gm, '').replace(/^---\r?\n---\r?\n/, '')

async function exported(gm, gmNotes = true, folder = scratch()) {
  const { files } = await vaultPictures(queriesOf(gameOf(gm), gmNotes), gm.campaign.pictures)
  expect(await writeVault(folder, { ...contextFor(gameOf(gm), gmNotes), files })).toMatchObject({
    ok: true,
  })
  const at = (path) => join(folder, 'World', path)
  const read = (path) => fs.readFileSync(at(path), 'utf8')
  return {
    folder,
    at,
    read,
    edit: (path, change) => fs.writeFileSync(at(path), change(read(path))),
  }
}

const PROPERTIES = [
  ...['level: 3', 'alive: true', 'allies: [Wren, Tam]', 'born: 2001-02-03', 'none:', '# why'],
  ...['home: "[[Note 0]]"', 'tags:\n  - npc', 'aliases: [Mère]', 'gmNote: spy', 'public: false'],
  ...['art: odo.png', 'acts:\n  - name: Bite\n    desc: Ow', 'text: |\n  two\n  lines', 'bad: ['],
]
const BLOCKS = [
  ...['The tide turns. ^turn', '![[Note 0#^turn]]', 'See [[Not Yet Written]].', '[[Note 1|her]]'],
  ...['> [!note]- Folded\n> Long.', '> [!secret]+\n> Hush', '%% aside %%', '%% never closed'],
  ...['Is `=this.level`.', '>  |\n> ---|---|\n> a | `VIEW[{alive}]`', 'age:: 4', '# Note 0'],
  ...[
    '* a\n    * b\n1) c',
    'A.^[So.] B[^n]\n\n[^n]: C',
    '![[odo.png|200]]',
    '[[#Below]]\n\n## Below',
  ],
  ...['```dataviewjs\nif (a <b) x("<script>")\n```', '<span style="color:red">red</span><br>'],
  ...['Zoe\u0308\xa0🦦  ', '~~~\nopen fence', '---', '## GM notes', '#tag _x_ __y__ \\*', '\ttab'],
]

describe('a note that nobody edited', () => {
  it.each(Array.from({ length: seedCount(12) }, (_, seed) => seed + 1))(
    'comes back as it came: %i',
    async (seed) => {
      const { below, pick } = seeded(seed)
      const some = (all, most) => [...new Set(Array.from({ length: below(most) }, () => pick(all)))]
      const notes = Array.from({ length: 8 }, (_, at) => {
        const properties = some(PROPERTIES, 5)
        const front = properties.length > 0 ? `---\n${properties.join('\n')}\n---\n` : ''
        const body = [...some(BLOCKS, 4), 'Words.', ...some(BLOCKS, 4)]
        const text = front + body.join(pick(['\n\n', '\n\n\n', '\n'])) + pick(['', '\n', ' \n\n'])
        const folder = pick(['', 'NPCs/', 'Arc 2/Été/', 'GM only/'])
        return [`${folder}Note ${at}.md`, text.replaceAll('\n', pick(['\n', '\n', '\r\n']))]
      })
      const files = { ...Object.fromEntries(notes), 'files/odo.png': PNG }
      const gm = await imported(files, { public: seed % 2 === 0 })
      const { folder, read } = await exported(gm)
      for (const [path, text] of notes) expect(unstamped(read(path))).toBe(text)
      const told = gm.told()
      expect(await gm.take(folder, PUBLIC)).toMatchObject({ events: 0, unchanged: notes.length })
      expect(gm.told()).toBe(told)
    },
  )

  it('keeps the types of its properties, and its pictures keep their names', async () => {
    const { read } = await exported(await imported(join(FIXTURES, 'property-types')))
    expect(load(read('Odo.md').split('---')[1])).toMatchObject({
      level: 3,
      alive: true,
      allies: ['Wren', 'Tam'],
    })
    const { at } = await exported(await imported(join(FIXTURES, 'dead-links')))
    expect(fs.readdirSync(at('')).sort()).toEqual(['Reel [x1].png', 'Weir.md', 'chart.png'])
  })

  it('follows a sync that changed only how it is written', async () => {
    const gm = await imported({ 'A.md': '---\nlevel: "3"\n---\nx' })
    await gm.sync({ 'A.md': '---\nlevel: 3\n---\nx' })
    expect(unstamped((await exported(gm)).read('A.md'))).toBe('---\nlevel: 3\n---\nx')
  })

  it('has a link changed only where that would lead elsewhere', async () => {
    const twins = await exported(await imported(join(FIXTURES, 'root-first')))
    expect(unstamped(twins.read('Arc 2/Plan.md'))).toBe('![[World/NPCs/Odo]]\n')
    const gm = await imported({
      'A.md': '[[Odo#Boat]] [him](Odo.md)',
      'Odo.md': 'x ^id [[Nobody]]',
    })
    gm.play({ type: 'editElement', element: gm.page('Odo').id, name: 'Old Odo' })
    const { read } = await exported(gm)
    expect(unstamped(read('A.md'))).toBe('[[Old Odo#Boat|Odo]] [him](Old%20Odo.md)')
    expect(read('Old Odo.md')).toContain('x ^id [[Nobody]]')
  })

  it('is followed by what was added in play, and edits to it come back', async () => {
    const gm = await imported({ 'A.md': '---\nlevel: 3\n---\nOne `=this.level`.\n\nTwo.\n' })
    gm.play({ type: 'establish', element: gm.page('A').id, text: 'Said.' })
    const { folder, read, edit } = await exported(gm)
    expect(unstamped(read('A.md'))).toBe(
      '---\nlevel: 3\n---\nOne `=this.level`.\n\nTwo.\n\nSaid.\n',
    )
    await gm.sync({ 'A.md': '---\nlevel: 3\n---\nOne `=this.level`.\n\nSynced.\n' })
    expect(await gm.take(folder)).toMatchObject({ events: 0 })
    edit('A.md', (text) => text.replace('level: 3', 'level: 4'))
    await gm.take(folder)
    await gm.sync({}, {})
    expect(gm.document('A')).toBe('One 4.\n\nSynced.\n\nSaid.')
  })

  it('has no credit line and no empty aliases once it is edited here', async () => {
    const gm = await imported({ 'Isle.md': 'Black.\n\nCold.\n' }, {})
    gm.write('Isle', (text) => text.replace('Cold.', 'Wet.\n\nCold.'))
    const text = (await exported(gm)).read('Isle.md')
    expect(unstamped(text)).toBe('Black.\n\nWet.\n\nCold.\n')
    expect(text).not.toContain('aliases')
  })

  it('is followed by the facts from play, which do not come back as its own', async () => {
    const gm = await imported({ 'Inn.md': 'Warm.\n' })
    gm.play(...PARTY, { type: 'startSession' })
    gm.play(...proposal('ana', { element: gm.page('Inn').id, text: 'It has a cellar.' }))
    const { folder, read, edit } = await exported(gm)
    expect(unstamped(read('Inn.md'))).toMatch(/^Warm\.\n\nIt has a cellar\.\n\n\*.*Ana.*\n$/)
    edit('Inn.md', (text) => text.replace('Warm', 'Cold'))
    await gm.take(folder)
    expect([gm.document('Inn'), gm.facts('Inn')]).toEqual(['Cold.', ['Cold.', 'It has a cellar.']])
  })

  it('is in no players’ vault, and leaves no folder behind when that replaces the GM’s', async () => {
    const gm = await imported({ 'MARK/A.md': '---\ngm: true\n---\nx', 'B.md': 'Hi. %%MARK%%' })
    const { folder, read } = await exported(gm)
    await exported(gm, false, folder)
    expect([fs.readdirSync(join(folder, 'World')), read('B.md').includes('MARK')]).toEqual([
      ['B.md'],
      false,
    ])
    const unlisted = await exported(gm)
    fs.rmSync(join(unlisted.folder, '.commonpool-vault.json'))
    fs.rmSync(unlisted.at('B.md'))
    expect(await writeVault(unlisted.folder, contextFor(gameOf(gm)))).toMatchObject({ ok: false })
  })

  it('keeps its secrets in another campaign', async () => {
    const gm = await imported({
      'A.md': 'Hi.\n\n<div hidden onclick="x">MARK</div>',
      'B.md': '---\nbad: [\n---\nMARK',
      'GM/C.md': 'MARK',
    })
    await gm.sync({ 'D.md': 'MARK' }, {})
    const other = await imported((await exported(gm)).folder)
    expect([other.world().length, other.facts('A', false)]).toEqual([4, ['Hi.']])
    expect(other.told()).not.toContain('MARK')
  })
})

describe('a note whose page was edited', () => {
  const NOTE = [
    '---\naliases: [Élo]\ntype: npc\nportrait: "[[odo.png]]"\nage: 45 # or so\nalive: true\nnone:',
    'allies: [Wren, Tam]\nsecret_motive: MARK\ncreated: 2024-01-05\ncssclasses: [wide]\n---',
    '# Widow\nRole:: Ferrier\n\nShe is `= this.age`.\nTall.[^1] Shy.[^2]\n',
    '[^1]: Six feet.\n[^2]: GM: MARK\n',
  ].join('\n')
  const files = { 'Widow.md': NOTE, 'odo.png': PNG }

  it.each([
    ['Tall.', 'Very tall.', 'Tall.', 'Very tall.'],
    ['She is 45.', 'She is 45 today.', '`= this.age`.', '45 today.'],
    ['| alive | true |', '| alive | false |', 'alive: true', 'alive: false'],
    ['| alive | true |\n', '', 'alive: true\n', ''],
    ['Wren, Tam', 'Wren, Tam, Bo', 'Wren, Tam', 'Wren, Tam, Bo'],
    ['Ferrier |', 'Pilot |', 'Ferrier', 'Pilot'],
    ['Ferrier |', 'Ferrier |\n| eyes | grey |', '[wide]\n', '[wide]\neyes: grey\n'],
    ['| MARK |', '| MARK2 |', 'motive: MARK', 'motive: MARK2'],
    [
      '| MARK |',
      '| MARK |\n> | lair | MARK |',
      'She is',
      '> [!secret]\n> | | |\n> | - | - |\n> | lair | MARK |\n\nShe is',
    ],
    ['![[odo.png]]\n\n', '', 'portrait: "[[odo.png]]"\n', ''],
  ])('changes only there: %j to %j', async (old, now, typed, written) => {
    const gm = await imported(files)
    gm.write('Widow', (text) => text.replace(old, now))
    const { folder, read } = await exported(gm)
    expect(unstamped(read('Widow.md'))).toBe(NOTE.replace(typed, written))
    expect(await gm.take(folder, PUBLIC)).toMatchObject({ events: 0 })
    expect(gm.told() + (await imported(folder)).told()).not.toContain('MARK')
  })

  it('keeps its other properties when a row of their table is broken', async () => {
    const gm = await imported({ 'A.md': '---\nalive: true\njob: Priest\n---\nHi.' })
    gm.write('A', (text) => text.replace('Priest |', 'Priest | and ringer'))
    expect(unstamped((await exported(gm)).read('A.md'))).toBe(
      '---\nalive: true\n---\n| | |\n| - | - |\n| job | Priest | and ringer\n\nHi.',
    )
  })

  it('takes an edit from the vault, and keeps the one made here', async () => {
    const gm = await imported(files)
    gm.write('Widow', (text) => text.replace('Tall.', 'Very tall.'))
    const document = gm.document('Widow')
    const { folder, edit } = await exported(gm)
    edit('Widow.md', (text) => text.replace('alive: true', 'alive: false'))
    await gm.take(folder)
    expect(gm.document('Widow')).toBe(document.replace('| true |', '| false |'))
  })

  it('has its new name and aliases, which undo no later change', async () => {
    const gm = await imported(files)
    const element = gm.page('Widow').id
    gm.play({ type: 'editElement', element, name: 'Queen', aliases: ['Eel'] })
    const { folder, read } = await exported(gm)
    expect(unstamped(read('Queen.md'))).toBe(NOTE.replace('Élo', 'Eel').replace('Widow', 'Queen'))
    gm.play({ type: 'editElement', element, name: 'Hag', aliases: [] })
    await gm.take(folder)
    expect(gm.world().map(({ name, aliases }) => [name, aliases])).toEqual([['Hag', []]])
  })

  it('leaves a table under a heading for the GM, and makes a new link resolve', async () => {
    const gm = await imported({ 'A.md': '---\nlair: Bog\n---\nHi.', 'old-tam.md': '# Tam\nOld.' })
    gm.write('A', (text) => `See [[Tam]].\n\n## GM only\n\n${text}`)
    expect(unstamped((await exported(gm)).read('A.md'))).toBe(
      'See [[old-tam|Tam]].\n\n## GM only\n\n| | |\n| - | - |\n| lair | Bog |\n\nHi.',
    )
  })

  it('shows no unshown edit, and no property whose widget was made secret', async () => {
    const gm = await imported({
      'A.md': '---\nlair: Bog\n---\nHi.\n\nIn `=this.lair`.',
      'B.md': 'Hi.',
    })
    gm.write('A', (text) => text.replace('In Bog.', '%% In Bog. %%'))
    gm.write('B', (text) => `Bog.\n\n${text}`)
    const { folder } = await exported(gm)
    await gm.take(folder, PUBLIC)
    expect(gm.facts('B', false)).toEqual(['Hi.'])
    expect((await imported(folder)).told()).not.toContain('Bog')
  })
})

describe('what the table gets of a note', () => {
  it('is taken back by a sync that marks it for the GM, which the summary says', async () => {
    const gm = await imported({ 'A.md': 'Hi.\n\nBog.', 'B.md': 'Ho.', 'C.md': 'Hum.' })
    const { folder, edit } = await exported(gm)
    edit('A.md', (text) => text.replace('Bog.', '%% Bog. %%'))
    edit('B.md', (text) => text.replace('---\n', '---\npublish: false\n'))
    edit('C.md', (text) => text.replace('Hum.', 'Hum, hum.'))
    expect(visibility(await gm.take(folder), false)).toMatch(/part of 2 pages is taken back/)
    expect(gm.told()).not.toMatch(/Bog|Ho\./)
  })

  it('has an embed in a Secret callout until it is shown on the page that embeds it', async () => {
    const gm = keeper()
    gm.play(
      { type: 'writePage', id: 'bell', name: 'Bell', text: 'It rings.' },
      { type: 'writePage', id: 'inn', name: 'Inn', text: 'Warm.' },
      { type: 'reveal', element: 'bell' },
      { type: 'reveal', element: 'inn' },
    )
    gm.write('Inn', (text) => `${text}\n\n![[Bell]]`)
    const { folder, read } = await exported(gm)
    expect(read('Inn.md')).toContain('Warm.\n\n> [!warning] Secret\n> ![[Bell]]\n')
    // The table knows the bell, but not that it is at the inn.
    expect((await imported(folder)).facts('Inn', false)).toEqual(['Warm.'])
    await gm.take(folder, PUBLIC)
    expect(gm.document('Inn')).toBe('Warm.\n\n![[Bell]]')
    expect(gm.facts('Inn', false)).toEqual(['Warm.'])
    gm.play({ type: 'reveal', element: 'inn' })
    expect((await exported(gm)).read('Inn.md')).toContain('Warm.\n\n![[Bell]]\n')
  })

  it('has a shown footnote that the GM’s vault does not call secret', async () => {
    const text = 'Rows.[^1] Rests.[^2]\n\n[^1]: Fare is 2 cp.\n\n[^2]: GM: MARK\n'
    const first = await imported({ 'A.md': text })
    // The page of an exported note has no file of its own, and is written from its facts.
    const gm = await imported((await exported(first)).folder)
    const { folder, read } = await exported(gm)
    expect(read('A.md')).toContain('commonpool-facts')
    expect(read('A.md')).not.toContain('> [^1]')
    const told = (await imported(folder)).told()
    expect([told.includes('Fare is 2 cp.'), told.includes('MARK')]).toEqual([true, false])
  })

  it.each([
    ['dice: 1d4', 'Heals 1d4 hp.'],
    ['dice+: 4d6kh3 + STR|noform', 'Heals 4d6kh3 + STR hp.'],
    ['dice: [[MARK#^loot]]', 'Heals hp.'],
    ['dice: 1d4 + MARK', 'Heals hp.'],
    ['dice: 1d4|text(MARK)', 'Heals hp.'],
  ])('has the words of `%s`', async (code, words) => {
    const gm = await imported({ 'Ale.md': `Heals \`${code}\` hp.` })
    expect(gm.exported({ format: 'md', style: 'world' }).replace(/ +/g, ' ')).toContain(words)
    expect(gm.told()).not.toContain('MARK')
  })

  it.each(['Hi:\n![[Plot]]', '![[Plot]]\nHi:', 'Hi: ![[Plot]]', 'Hi:\n![[B]]\nBye'])(
    'has no white space where an embed stood: %j',
    async (text) => {
      const gm = await imported({
        'A.md': text,
        'B.md': 'Open.',
        'Plot.md': '---\ngm: true\n---\nMARK',
      })
      const note = (await exported(gm, false)).read('A.md')
      expect(note).toMatch(/^Hi:$/m)
      expect(note + gm.told()).not.toContain('&#x')
    },
  )

  it('has no true name, and no date of its file', async () => {
    const gm = await imported({
      'A.md':
        '---\ntrue_identity: MARK\nrealName: MARK\nalive: true\nrealm: Fen\ncreated: 2024-01-05\n' +
        'date modified: 2024-01-06\n---\nreal name:: MARK\n\nHi [true form:: MARK].\n\n## More\ntruth:: MARK\n\nA true friend.',
      'B.md': '---\ncreated: by the gods\n---\nHi.',
    })
    expect(gm.told()).not.toMatch(/MARK|2024-01-0/)
    for (const words of ['alive', 'Fen', 'A true friend', 'by the gods'])
      expect(gm.told()).toContain(words)
  })
})

describe('HTML in a note', () => {
  it.each([
    'Hi <script>alert(1)</script> there',
    'Hi <script>alert(1)</script> %% aside %%',
    '<script>\n`\n</script>\n`<img src=x onerror=alert(1)>`',
    '| a |\n|-|\n| <iframe src="https://x.example"> |',
    '<details open ontoggle=alert(1)><summary>GM</summary>x</details>',
    '<img src="https://x.example/a.png"> <a href="javascript:alert(1)">x</a>',
    '<p style="background:url(//x.example)">x</p>',
    '> <b\n> onclick=alert(1)>x',
    '[[<script>alert(1)</script>]] [[`]]`<script>`',
    '# <svg onload=alert(1)>\n\n> [!note] <script>x</script>\n> y',
  ])('is never live in Markdown: %j', async (text) => {
    const gm = await imported({ 'A.md': `Hi.\n\n${text}`, 'B.md': `Hi.\n\n${text}` })
    gm.write('B', (document) => `Edited. ${document}`)
    const files = [true, false].flatMap((gmNotes) => [
      ...notesOf(contextFor(gameOf(gm), gmNotes)).values(),
      ...[undefined, 'world', 'story'].map((style) =>
        gm.exported({ format: 'md', style, gmNotes }),
      ),
    ])
    for (const file of files) {
      expect(new Marked().parse(file)).not.toMatch(
        /<(script|iframe|svg|img)|<\w+[^<>]*(\son\w+=|javascript:|url\()/,
      )
    }
  })
})

it('has names with accents that `unzip` unpacks rightly', async ({ skip }) => {
  if (spawnSync('unzip', ['-v']).error && !process.env.CI) skip('unzip is not installed')
  const { app } = startApp([{ type: 'establish', id: 'z', name: 'Zoë 鐘', text: 'Here' }])
  const folder = folderOf({ 'vault.zip': await produced(app, { kind: 'vault' }) })
  const env = { ...process.env, LC_ALL: 'C.UTF-8' }
  expect(spawnSync('unzip', ['-q', 'vault.zip'], { cwd: folder, env }).status).toBe(0)
  expect(fs.readdirSync(join(folder, 'World'))).toEqual(['Zoë 鐘.md'])
  expect(fs.statSync(join(folder, 'World/Zoë 鐘.md')).mode & 0o600).toBe(0o600)
})
