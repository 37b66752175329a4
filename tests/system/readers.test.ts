// The exports, as other people's programs read them.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, it } from 'vitest'
import { AWKWARD, everywhere, game, sample } from '../log/game'
import { needs } from '../support/programs'
import { scratch } from '../support/scratch'

describe.skipIf(!needs('soffice'))('LibreOffice', () => {
  const profile = pathToFileURL(scratch()).href

  /** Each file as a flat OpenDocument sheet, read as UTF-8 with formulas on. */
  function opened(separators, files) {
    const folder = scratch()
    const paths = files.map((_, at) => join(folder, `${at}.csv`))
    for (const [at, path] of paths.entries()) writeFileSync(path, files[at])
    const codes = [...separators].map((each) => each.charCodeAt(0)).join('/')
    const filter = `--infilter=CSV:${codes},34,76,1,,1033,false,true,false,false,false,,true`
    const args = ['--headless', filter, '--convert-to', 'fods', '--outdir', folder, ...paths]
    execFileSync('soffice', [`-env:UserInstallation=${profile}`, ...args], { stdio: 'ignore' })
    return paths.map((path) => readFileSync(path.replace(/csv$/, 'fods'), 'utf8'))
  }

  it.each([',', ';', '\t', ',;\t'])('finds no formula when it splits at %j', (separators) => {
    const texts = [...AWKWARD, 'a;=1+1;b', 'a\t=1+1\tb', 'a,=1+1,b', 'a\n=1+1\nb', 'a;"=1+1";b']
    const files = texts.map((text) => everywhere(text).export('csv'))
    const [control, ...sheets] = opened(separators, [`a${separators[0]}=1+1\r\n`, ...files])
    expect(control).toContain('table:formula=')
    expect(texts.filter((_, at) => sheets[at].includes('table:formula='))).toEqual([])
  })

  it('has a row for each entry, its accents, and no number made of a note', () => {
    const notes = ['Zoë’s “plan”, again', '007', '3/4'].map((text) => ({ type: 'note', text }))
    const [sheet] = opened(',', [game(notes).export('csv')])
    expect(sheet.match(/<table:table-row/g)).toHaveLength(4)
    for (const { text } of notes) expect(sheet).toContain(`${text}</text:p>`)
  })
})

describe.skipIf(!needs('cmark-gfm'))('GitHub’s Markdown parser', () => {
  const EXTENSIONS = ['table', 'strikethrough', 'autolink', 'tasklist', 'footnotes']
  const rendered = (input) =>
    execFileSync('cmark-gfm', ['--unsafe', ...EXTENSIONS.flatMap((each) => ['-e', each])], {
      input,
      encoding: 'utf8',
    })
  const tagsOf = (html) => html.match(/<\/?(?!wbr)\w+/g)
  const textOf = (html) =>
    html
      .replace(/<[^>]*>/g, '')
      .replace(
        /&(lt|gt|quot|amp);/g,
        (_, name) => ({ lt: '<', gt: '>', quot: '"', amp: '&' })[name],
      )

  it.each(AWKWARD.filter((text) => !text.includes('\n')))('keeps %j as text', (text) => {
    const html = rendered(everywhere(text).export('md'))
    expect(tagsOf(html)).toEqual(tagsOf(rendered(everywhere('plain').export('md'))))
    expect(textOf(html)).toContain(text)
  })

  it('leaves none of our own markup showing in the sample', () => {
    const html = rendered(sample().export('md'))
    expect(html).toContain('<strong>')
    expect(textOf(html)).not.toMatch(/\*|\\|^#/m)
  })
})
