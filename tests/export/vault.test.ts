// The vault and the handout, read back by parsers that the app does not use.
import * as fs from 'node:fs'
import { basename, join } from 'node:path'
import { unzipSync } from 'fflate'
import { load } from 'js-yaml'
import { Marked } from 'marked'
import { describe, expect, it } from 'vitest'
import { writeVault } from '../../src/main/export/vault/folder'
import { startApp } from '../app/rig'
import { AWKWARD, game, sample } from '../log/game'
import { scratch } from '../support/scratch'
import { contextFor, notesOf, produced } from '../support/whole'

const made = (id, name, text, more = {}) => ({ type: 'establish', id, name, text, ...more })

const shownPage = (name, text) => [
  { type: 'writePage', id: name, name, text },
  { type: 'reveal', element: name },
]

const wikilink = {
  name: 'wikilink',
  level: 'inline',
  start: (text) => text.search(/!?\[\[/),
  tokenizer(text) {
    const [raw, embed, target] = /^(!?)\[\[([^|\]]*)(?:\|[^\]]*)?\]\]/.exec(text) ?? []
    return raw ? { type: embed ? 'embed' : 'wikilink', raw, target } : undefined
  },
}
const reader = new Marked({ extensions: [wikilink] })

function tokensIn(markdown) {
  const tokens = []
  reader.walkTokens(reader.lexer(markdown), (token) => void tokens.push(token))
  return tokens
}

function read(files) {
  return [...files].map(([path, content]) => {
    const [, yaml, body] = /^---\n([^]*?)\n---\n([^]*)$/.exec(content)
    const tokens = tokensIn(body)
    const links = tokens.filter(({ type }) => type === 'wikilink').map(({ target }) => target)
    return { path, stem: basename(path).slice(0, -3), yaml, front: load(yaml), tokens, links }
  })
}

function expectSound(notes) {
  const stems = notes.map(({ stem }) => stem)
  expect(new Set(stems.map((stem) => stem.normalize('NFD').toUpperCase())).size).toBe(notes.length)
  for (const { path, stem, links, tokens, yaml } of notes) {
    expect(path).toMatch(/^(World|Sessions)\/[^<>:"/\\|?*#^[\]\p{Cc}]+\.md$/u)
    expect(stem).not.toMatch(/^(con|nul|com\d)(\.|$)|^[. ]|[. ]$/i)
    expect(Buffer.byteLength(stem)).toBeLessThan(200)
    expect(yaml).not.toContain('[[')
    expect(links.filter((target) => !stems.includes(target))).toEqual([])
    const marked = tokens.filter(
      ({ type, raw }) =>
        /^(embed|link|image|code|codespan|html|table|hr|def)$/.test(type) && !/^<w?br>$/.test(raw),
    )
    expect(marked).toEqual([])
  }
}

const NAMES = [
  ...AWKWARD.map((text) => text.replace(/\s+/g, ' ')),
  ...[
    'Ash',
    'ASH',
    'Ash (2)',
    'Zoë',
    'Zoe\u0308',
    'CON',
    '../../up',
    '.hidden',
    'end.',
    'Session 1',
  ],
  ...['map.png', '[[x]]', 'a]]b|c', 'yes', '007', 'key: value', '%%c%%', '???', '鐘'.repeat(100)],
]

describe('the vault', () => {
  it('of the sample has a note for each element and session, and links that resolve', () => {
    const played = sample()
    const notes = read(notesOf(contextFor(played)))
    expectSound(notes)
    expect(notes).toHaveLength(JSON.parse(played.export('json')).world.length + 2)
    expect(notes.find(({ stem }) => stem === 'The Heron').links).toContain('Sallow Lock')
    expect(notes.find(({ stem }) => stem === 'Session 2').links).toContain('The Heron')
  })

  it('keeps every name as text, in front matter, links and file names', () => {
    const said = NAMES.map((name) => `!${name}(x)`).join(' ')
    const played = game().play(
      ...NAMES.map((name, at) =>
        made(`n${at}`, name, said, { aliases: [`${name.slice(0, 90)} too`] }),
      ),
      { type: 'note', text: said },
      { type: 'establish', text: said },
    )
    const notes = read(notesOf(contextFor(played)))
    expectSound(notes)
    for (const [at, name] of NAMES.entries()) {
      expect(notes[at].front).toMatchObject({ name, commonpool: `n${at}` })
      expect(notes[at].front.aliases).toContain(`${name.slice(0, 90)} too`)
      expect(notes[at].links.length).toBeGreaterThan(NAMES.length / 2)
    }
  })

  it.each([
    ['a callout in a quotation', '> > [!note] Tides\n> >\n> > High at six.'],
    ['a quotation in such a callout', '> > [!note] Tides\n> >\n> > > High at six.'],
    ['a callout in a quoted list', '> - Tides\n>   > [!note] Today\n>   >\n>   > High at six.'],
    ['the words after a quoted callout', '> > [!note] Tides\n> >\n> > High.\n>\n> So he said.'],
    ['the words after a quoted list', '> - High\n> - Low\n>\n> So he said.'],
    ['the words after a quoted table', '> | Tide |\n> | - |\n> | High |\n>\n> So he said.'],
  ])('keeps the depth of %s, as the handout does', (_, text) => {
    const played = game().play(...shownPage('Inn', text))
    expect(notesOf(contextFor(played)).get('World/Inn.md')).toContain(`\n\n${text}\n`)
    expect(played.export('md', { style: 'world' })).toContain(`\n\n${text}\n`)
  })

  it('is a zip in a browser', async () => {
    const { app } = startApp([made('v', 'Zoë', 'Here')])
    expect((await app.produce({ kind: 'vault' })).value.name).toBe('The Gilded Academy - vault.zip')
    const notes = unzipSync(await produced(app, { kind: 'vault' }))
    expect(Object.keys(notes).sort()).toEqual(['Sessions/Session 1.md', 'World/Zoë.md'])
    expect(Buffer.from(notes['World/Zoë.md']).toString()).toContain('# Zoë\n\nHere')
  })
})

describe('exporting again', () => {
  const filesIn = (folder) =>
    fs
      .readdirSync(folder, { recursive: true })
      .filter((path) => path.endsWith('.md'))
      .sort()

  it('renews and removes its own notes, and leaves whatever somebody wrote or edited', async () => {
    const folder = scratch()
    const at = (path) => join(folder, path)
    const played = game().play(...'ABCD'.split('').map((id) => made(id, `${id}x`, 'Old')))
    played.play(made('s', 'Hush', 'x'))
    expect((await writeVault(folder, contextFor(played))).value).toEqual({ notes: 6, kept: [] })
    played.play({ type: 'editElement', element: 's', secret: true })
    fs.appendFileSync(at('World/Bx.md'), 'Mine')
    fs.appendFileSync(at('World/Dx.md'), 'Mine')
    fs.writeFileSync(at('World/ex.md'), 'Mine')
    played.play(
      ...['A', 'B'].map((element) => ({ type: 'establish', element, text: 'New, with Ex' })),
      ...['C', 'D'].flatMap((element) => [
        { type: 'editElement', element, name: `${element}y` },
        { type: 'reveal', element },
      ]),
      made('E', 'Ex', 'x'),
    )
    expect((await writeVault(folder, contextFor(played))).value.kept).toEqual([
      'World/Dx.md',
      'World/Bx.md',
    ])
    expect((await writeVault(folder, contextFor(played))).value.kept).toEqual([
      'World/Dx.md',
      'World/Bx.md',
    ])
    const world = ['Ax', 'Bx', 'Cy', 'Dx', 'Dy', 'Ex (2)', 'ex'].map((stem) => `World/${stem}.md`)
    expect(filesIn(folder)).toEqual(['Sessions/Session 1.md', ...world])
    expect(fs.readFileSync(at('World/Ax.md'), 'utf8')).toContain('New, with [[Ex (2)|Ex]]')
    for (const stem of ['Bx', 'Dx', 'ex'])
      expect(fs.readFileSync(at(`World/${stem}.md`), 'utf8')).toMatch(/Mine$/)
    expect(fs.readFileSync(at('.commonpool-vault.json'), 'utf8')).not.toContain('Hush')
  })

  it('writes through no link, believes no list that leads elsewhere, and knows its own without one', async () => {
    const [folder, outside] = [scratch(), join(scratch(), 'other.md')]
    const played = game().play(made('a', 'Ash', 'x'), made('b', 'Birch', 'x'))
    await writeVault(folder, contextFor(played))
    fs.renameSync(join(folder, 'World/Ash.md'), outside)
    fs.symlinkSync(outside, join(folder, 'World/Ash.md'))
    const before = fs.readFileSync(outside, 'utf8')
    played.play({ type: 'establish', element: 'a', text: 'New' })
    expect((await writeVault(folder, contextFor(played))).value.kept).toEqual(['World/Ash.md'])
    fs.writeFileSync(join(folder, '.commonpool-vault.json'), JSON.stringify([[outside, ['']]]))
    expect((await writeVault(folder, contextFor(played))).ok).toBe(true)
    expect(fs.readFileSync(outside, 'utf8')).toBe(before)
    expect(filesIn(folder)).not.toContain('World/Birch (2).md')
  })
})

describe('the handout', () => {
  const played = () =>
    game().play(...NAMES.map((name, at) => made(`n${at}`, name, `See Ash, ${NAMES.at(at - 1)}!`)))

  it('links within its own Markdown, and nowhere else', () => {
    const tokens = tokensIn(played().export('md', { style: 'world' }))
    const of = (type) => tokens.filter((token) => token.type === type)
    expect(of('heading')).toHaveLength(NAMES.length + 2)
    expect(of('link').length).toBeGreaterThan(NAMES.length)
    expect(of('link').filter(({ href }) => !href.startsWith('#'))).toEqual([])
    expect([...of('image'), ...of('code'), ...of('wikilink')]).toEqual([])
  })

  it('has an anchor for every link of its page, and no script', () => {
    const html = played().export('html', { style: 'world' })
    const targets = [...html.matchAll(/<a href="#([^"]*)"/g)].map(([, id]) => id)
    expect(targets.length).toBeGreaterThan(2 * NAMES.length)
    expect(targets.filter((id) => !html.includes(` id="${id}"`))).toEqual([])
    expect(html).not.toContain('<script')
  })
})
