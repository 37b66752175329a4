import { spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { readNote } from '../../src/main/import/note'
import { finish } from '../../src/shared/work'
import { Pile } from '../../src/main/import/pile'
import { startApp } from '../app/rig'
import { scratch } from '../support/scratch'
import { PARTY } from '../support/table'

const noteOf = (text, path = 'Vesk.md') => finish(readNote(path, Buffer.from(text)))
const VESK =
  '---\naliases: [Mère]\nkind: character\n---\n# Vesk\n\nRuns the [[Eel Market|café]] – “hers”.\n'

function commonpool(args, input = '') {
  return spawnSync(process.execPath, ['bin/commonpool.js', ...args], { encoding: 'utf8', input })
}

function folderOf(files) {
  const folder = scratch()
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true })
    fs.writeFileSync(join(folder, path), content)
  }
  return folder
}

describe('a note', () => {
  it.each([
    ['UTF-8', VESK],
    ['a byte order mark and CRLF', `\ufeff${VESK.replaceAll('\n', '\r\n')}`],
    ['CR alone', VESK.replaceAll('\n', '\r')],
    ['decomposed accents', VESK.normalize('NFD')],
    ['no-break spaces', VESK.replaceAll(' ', '\xa0')],
    ['a blank first line', `\n${VESK}`],
    ['UTF-16', Buffer.from(`\ufeff${VESK}`, 'utf16le')],
  ])('reads the same in %s', (_, bytes) => {
    expect(noteOf(bytes).value).toMatchObject({
      ...{ name: 'Vesk', aliases: ['Mère'], kind: 'character' },
      facts: ['Runs the café – “hers”.'],
    })
  })

  it.each([
    ['aliases: A, B\ntype: NPC', ['A', 'B'], 'character'],
    ['Alias: 007\nKind: Places', ['007'], 'location'],
    ['aliases:\n\t- No\n\t- "[[Folder/B]]"\n\t- [[C]]', ['No', 'B', 'C'], 'other'],
    ['aliases: ["One, whole"]\nkind: Fictional position', ['One, whole'], 'position'],
    ['aliases:\nkind:', [], 'other'],
  ])('takes the front matter %j', (yaml, aliases, kind) => {
    expect(noteOf(`---\n${yaml}\n---\nText`).value).toMatchObject({
      aliases,
      kind,
      facts: ['Text'],
    })
  })

  it.each([
    ['[[A]], [[F/B#Past]], [c](http://x.y), [d][1]\n\n[1]: http://z', ['A, B, c, d']],
    ['![[map.png]] ![a map](m.png) ![[Note]]', ['a map Note']],
    [
      '**Bold** _and_ ==lit== `[[code]]` 2 * 3 \\[\\[x]] ^block',
      ['Bold and lit [[code]] 2 * 3 [[x]]'],
    ],
    ['One\n\nTwo\n## Past\n- a\n  - b\n\n3. c', ['One\n\nTwo', 'Past\n• a\n  • b\n3. c']],
    ['| A | B |\n|-|-|\n| [[X\\|x]] | y |\n\nEnd', ['A · B\nx · y\n\nEnd']],
    [
      '> [!note] Beware\n> of <b>eels</b><br>and <name unknown> &amp; co',
      ['Beware\nof eels\nand <name unknown> & co'],
    ],
    ['---\nA rule, and no front matter\n\n---\nEnd', ['A rule, and no front matter\n\nEnd']],
    ['```\n[[kept]] %%too%%\n```', ['[[kept]] %%too%%']],
    ['', []],
  ])('makes plain words of %j', (markdown, facts) =>
    expect(noteOf(markdown).value.facts).toEqual(facts),
  )

  it('keeps comments and broken front matter, as secrets', () => {
    expect(noteOf('A %%spy%% b <!-- liar -->').value).toMatchObject({
      facts: ['A  b'],
      asides: ['spy', 'liar'],
    })
    const { secret, facts, remarks } = noteOf('---\nsecret: true\nbad: [\n---\nText').value
    expect([secret, facts.join(), remarks.join()]).toEqual([
      true,
      expect.stringMatching(/bad[^]*Text/),
      expect.stringContaining('not YAML'),
    ])
  })

  it('is cut into facts that fit, with no word lost', () => {
    const words = Array.from({ length: 9000 }, (_, at) => `w${at}`).join(' ')
    const { facts } = noteOf(words).value
    expect(Math.max(...facts.map(({ length }) => length))).toBeLessThanOrEqual(10_000)
    expect(facts.join(' ')).toBe(words)
  })

  it('is refused, not misread, in another code page', () => {
    expect(noteOf(Buffer.from('\x9cpi', 'latin1')).message).toContain('Save it as UTF-8')
  })
})

it('takes 5,000 notes, 1 MiB a note and 16 MiB in all, and no more', () => {
  const fill = (count, size) => {
    const [pile, bytes] = [new Pile(), Buffer.alloc(size, ' ')]
    const added = Array.from({ length: count }, (_, at) =>
      finish(pile.add(`${at}.md`, size, () => bytes)),
    )
    return added.at(-1).code ?? pile.skipped[0]?.why ?? pile.notes.length
  }
  expect([fill(5000, 0), fill(5001, 0)]).toEqual([5000, 'too-large'])
  expect([fill(16, 2 ** 20), fill(17, 2 ** 20)]).toEqual([16, 'too-large'])
  expect(fill(1, 2 ** 20 + 1)).toBe('it is over 1 MiB')
})

describe('commonpool import', () => {
  const worldOf = (file, ...flags) =>
    JSON.parse(commonpool(['export', file, '--format', 'json', ...flags]).stdout).world

  it('is secret, lists what it skipped, adds nothing again, and is one undo', () => {
    const folder = folderOf({
      'People/Vesk.md': VESK,
      'Places/Vesk.md': 'A town',
      'Café.MD': 'Coffee',
      'map.png': 'x',
      'broken.md': Buffer.from([1, 2, 3, 0, 0]),
      '.obsidian/app.md': 'x',
    })
    fs.symlinkSync(folder, join(folder, 'loop'))
    const file = join(scratch(), 'a.commonpool')
    const { status, stdout } = commonpool(['import', file, folder])
    expect(status).toBe(0)
    expect(stdout).toMatch(
      /“loop”: it links[^]*“.obsidian”[^]*“broken.md”: it is not UTF-8 text[^]*“map.png”[^]*3 new elements/,
    )
    expect(worldOf(file)).toEqual([])
    expect(worldOf(file, '--gm-notes')).toMatchObject([
      { name: 'Café' },
      { name: 'Vesk', aliases: ['Mère'], secret: true, links: [expect.any(String)] },
      { wording: 'A town' },
    ])
    const before = fs.readFileSync(file)
    expect(commonpool(['import', file, folder, '--public']).stdout).toContain('3 notes already')
    expect(commonpool(['import', file, join(folder, 'People/Vesk.md')]).stdout).toContain(
      '1 note already',
    )
    expect(fs.readFileSync(file)).toEqual(before)
    commonpool(['run', '-', '--campaign', file], '{"type":"undo"}')
    expect(worldOf(file, '--gm-notes')).toEqual([])
  })

  it('stores more than a MiB as one step, shows progress, and survives being cut short', () => {
    const notes = Array.from({ length: 300 }, (_, at) => [`n${at}.md`, 'word '.repeat(1000)])
    const file = join(scratch(), 'a.commonpool')
    const { stderr } = commonpool(['import', file, folderOf(Object.fromEntries(notes)), '--public'])
    expect(stderr).toBe('Read 250 of 300 files\nRead 300 of 300 files\n')
    const vault = scratch()
    expect(commonpool(['export', file, '--format', 'vault', '--out', vault]).stdout).toContain(
      '300 notes',
    )
    expect(commonpool(['import', file, vault]).stdout).toContain(
      '0 new elements, 300 notes already',
    )
    fs.truncateSync(file, fs.statSync(file).size - 100)
    expect(commonpool(['export', file, '--format', 'md']).stderr).toContain('cut short')
  })

  it.each([
    ['none', 'no such file'],
    ['map.png', '“map.png”: it is not a Markdown file'],
  ])('names the cause for %s, and makes no campaign', (path, cause) => {
    const folder = folderOf({ 'map.png': 'x' })
    const { status, stderr } = commonpool([
      'import',
      join(folder, 'a.commonpool'),
      join(folder, path),
    ])
    expect([status, stderr, fs.readdirSync(folder)]).toEqual([
      2,
      expect.stringContaining(cause),
      ['map.png'],
    ])
  })
})

it('adds only the new parts of a changed note, and does not bring back a struck one', async () => {
  const gm = startApp(PARTY)
  const send = async (id, text, isPublic) => {
    const base64 = Buffer.from(text).toString('base64')
    await gm.ask('readNotes', { id, files: [{ path: 'Vesk.md', size: 1, base64 }] })
    return gm.ask('importNotes', { id, public: isPublic })
  }
  const facts = async () => (await gm.world()).flatMap((each) => each.facts)
  await send('1', 'One\n# A\nTwo', true)
  await gm.play({ type: 'strike', entry: (await facts())[1].entry })
  expect(await send('2', 'One\n# A\nTwo\n# B\nThree', false)).toMatchObject({
    added: 0,
    extended: 1,
  })
  expect(await facts()).toMatchObject([
    { text: 'One', secret: false },
    { text: 'B\nThree', secret: true },
  ])
  expect((await gm.ask('log', { limit: 9 })).entries).toEqual([])
})
