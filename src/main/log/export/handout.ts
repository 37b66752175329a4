/** The World as a handout: each element under its name, by kind, with links. */
import GithubSlugger from 'github-slugger'
import { filingKey, type Named } from '../../../shared/links'
import { listOf } from '../../../shared/words'
import type { Fact, WorldElement } from '../../../shared/world'
import { oneLine } from '../prose'
import { factsOf, printable, shelvesOf, worldHeading, type Book } from './book'
import { htmlPage } from './html'
import { escaped, line, type Linker } from './markdown-text'
import { markup, type Content } from './markup'

const EMPTY = 'Nothing has been established yet.'
const alphabet = new Intl.Collator('en')

interface Shelf {
  name: string
  named: WorldElement[]
  nameless: WorldElement[]
}

function shelves(book: Book): Shelf[] {
  const world = book.world.filter(({ retired, name, wording }) => !retired && (name || wording))
  return shelvesOf({ ...book, world }).map(({ name, elements }) => ({
    name,
    named: elements
      .filter((each) => each.name)
      .sort((a, b) => alphabet.compare(filingKey(a.name), filingKey(b.name))),
    nameless: elements.filter((each) => !each.name),
  }))
}

function underName({ aliases, secret }: WorldElement): string {
  return [secret && 'Secret', aliases.length > 0 && `Also ${listOf(aliases)}`]
    .filter(Boolean)
    .join(' · ')
}

function creditOf({ credit, when }: Fact): string {
  return `${credit}, ${when}`
}

function anchorFor(anchors: Map<string, string>, targets: Named[], self: string): string | null {
  const [target] = targets
  if (target?.is !== 'element' || targets.some(({ is, id }) => is === 'element' && id === self))
    return null
  return anchors.get(target.id) || null
}

export function handoutMarkdown(book: Book): string {
  const title = `${book.title}: ${worldHeading(book)}`
  const all = shelves(book)
  // A viewer numbers equal headings in the order in which they come.
  const slugger = new GithubSlugger()
  const slug = (heading: string): string => slugger.slug(oneLine(printable(heading)))
  const anchors = new Map<string, string>()
  slug(title)
  for (const { name, named } of all) {
    slug(name)
    for (const element of named) anchors.set(element.id, slug(element.name))
  }
  const facts = (element: WorldElement): string[] => {
    const link: Linker['link'] = (text, targets) => {
      const anchor = anchorFor(anchors, targets, element.id)
      return anchor && `[${escaped(text)}](#${anchor})`
    }
    return factsOf(element).map((fact) => {
      const secret = fact.secret || (element.secret && !element.name) ? '**Secret:** ' : ''
      return `${secret}${escaped(fact.text, { finder: book.finder, link })} *(${line(creditOf(fact))})*`
    })
  }
  const blocks = [
    `# ${line(title)}`,
    all.length === 0 ? EMPTY : '',
    ...all.flatMap(({ name, named, nameless }) => [
      `## ${name}`,
      nameless.map((element) => `- ${facts(element).join(' ')}`).join('\n'),
      ...named.flatMap((element) => [
        `### ${line(element.name)}`,
        underName(element) && `*${line(underName(element))}*`,
        ...facts(element),
      ]),
    ]),
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}

export function handoutHtml(book: Book): string {
  const all = shelves(book)
  const everyName = all.flatMap(({ named }) => named)
  const anchors = new Map(everyName.map(({ id }, at) => [id, `element-${at + 1}`]))
  const fact = (element: WorldElement, each: Fact): Content => {
    const words = book.finder.stretches(each.text).map(({ text, targets }) => {
      const anchor = anchorFor(anchors, targets, element.id)
      return anchor ? markup`<a href="#${anchor}">${text}</a>` : text
    })
    return markup`<p>${each.secret && markup`<span class="label">Secret</span> `}<span class="written" dir="auto">${words}</span> <span class="credit">${creditOf(each)}</span></p>\n`
  }
  const card = (element: WorldElement): Content => {
    const { id, name } = element
    const under = underName(element)
    return markup`<div class="page"${name && markup` id="${anchors.get(id) ?? ''}"`}>${name && markup`<h3 dir="auto">${name}</h3>`}${under && markup`<p class="also">${under}</p>`}
${factsOf(element).map((each) => fact(element, each))}</div>\n`
  }
  const index = all.map(({ name, named }) => {
    const links = named.map(
      ({ id, name: own }) => markup`<li><a href="#${anchors.get(id) ?? ''}">${own}</a></li>`,
    )
    return named.length > 0 && markup`<p class="over">${name}</p><ul class="index">${links}</ul>\n`
  })
  const sections = all.map(
    ({ name, named, nameless }) =>
      markup`<section class="shelf"><header><h2>${name}</h2></header>\n${[...named, ...nameless].map(card)}</section>\n`,
  )
  return htmlPage(book, worldHeading(book), {
    nav: everyName.length > 1 && markup`<nav aria-label="Contents">${index}</nav>\n`,
    main: all.length > 0 ? sections : markup`<section><p>${EMPTY}</p></section>\n`,
  })
}
