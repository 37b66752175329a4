/** Markdown as the words that a reader would see, with Obsidian's additions. */
import MarkdownIt from 'markdown-it'
import type { Work } from '../../shared/work'

const parser = new MarkdownIt({ html: true })
/** It leaves each paragraph's words unread, so that a long note can be read a paragraph at a time. */
const blockParser = new MarkdownIt({ html: true })
blockParser.core.ruler.disable(['inline', 'text_join'])
type Token = ReturnType<typeof parser.parse>[number]

const CODE = /^ {0,3}(`{3,}|~{3,})[^]*?(?:^ {0,3}\1|$(?![^]))|`[^`\n]+`/m
const COMMENT = /(?<!\\)%%([^]*?)%%|(?<!\\)<!--([^]*?)(?:-->|$(?![^]))/
const WIKILINK = /(?<!\\)(!?)\[\[([^[\]\n]+)\]\]/
const OBSIDIAN = new RegExp([CODE, COMMENT, WIKILINK].map(({ source }) => source).join('|'), 'gm')
const ATTACHMENT = /\.(png|jpe?g|gif|webp|svg|bmp|avif|pdf|mp[34]|wav|ogg|webm|canvas)$/i
const BREAKING_TAG = /<\/?(?:br|p|div|li|tr|h\d|hr|details|summary|blockquote)\b[^<>]*>/gi
/** Anything else between angle brackets is somebody's words, such as "<name unknown>". */
const SILENT_TAG =
  /<\/?(?:a|b|i|u|s|em|strong|span|font|mark|small|big|su[bp]|code|pre|kbd|del|ins|center|img|wbr|[uo]l|t(?:able|head|body|d|h))(?:\s[^<>]*=[^<>]*)?\s*\/?>/gi

/** What `[[People/Vesk#Past|her]]` shows. */
export function linkWords(inside: string): string {
  const [target = '', shown] = inside.split(/\\?\|/)
  const [path = '', heading = ''] = target.split('#')
  if (ATTACHMENT.test(path.trim())) return ''
  const name = path.replace(/^.*\//, '').replace(/\.md$/i, '')
  return (shown?.trim() || name || heading).trim()
}

function withoutTags(html: string): string {
  return html.replace(BREAKING_TAG, '\n').replace(SILENT_TAG, '')
}

function inline({ type, content, children }: Token): string {
  if (type === 'softbreak' || type === 'hardbreak') return '\n'
  if (type === 'html_inline') return withoutTags(content)
  return children ? children.map(inline).join('') : content
}

function tidied(text: string): string {
  return text
    .replace(/==(\S(?:[^=\n]*\S)?)==/g, '$1')
    .replace(/^\[![\w-]+\][+-]?\s*/, '')
    .replace(/ \^[\w-]+$/gm, '')
    .trim()
}

export interface PlainText {
  /** Each begins at a heading. */
  sections: string[]
  /** What the writer hid from readers. */
  comments: string[]
}

/** A first heading that only repeats `title` is left out. */
export function* plainText(
  markdown: string,
  isTitle: (heading: string) => boolean,
): Work<PlainText> {
  const comments: string[] = []
  const visible = markdown.replace(OBSIDIAN, (all, _, ours?: string, html?: string, ...link) => {
    const [, inside] = link as (string | undefined)[]
    if (inside !== undefined) return linkWords(inside).replace(/[!-/:-@[-`{-~]/g, '\\$&')
    const comment = ours ?? html
    if (comment === undefined) return all
    if (comment.trim()) comments.push(comment)
    return ''
  })

  const sections: string[] = []
  let [section, gap, bullet, onlyHeadings] = ['', '', '', true]
  const counters: (number | null)[] = []
  const say = (text: string): void => {
    if (!text) return
    section += (section && gap) + bullet + text
    ;[gap, bullet] = ['\n\n', '']
  }
  yield
  const references = {}
  const tokens = blockParser.parse(visible, references)
  const wordsOf = (source: string): string =>
    tidied(parser.parseInline(source, references).map(inline).join(''))
  for (const [at, token] of tokens.entries()) {
    yield
    const { type, content } = token
    if (type === 'heading_open' && !onlyHeadings) {
      sections.push(section)
      ;[section, onlyHeadings] = ['', true]
    } else if (type.endsWith('_list_open')) {
      counters.push(type.startsWith('ordered') ? Number(token.attrGet('start') ?? 1) : null)
    } else if (type.endsWith('_list_close')) counters.pop()
    else if (type === 'list_item_open') {
      const number = counters.pop() ?? null
      counters.push(number === null ? null : number + 1)
      bullet = `${'  '.repeat(counters.length - 1)}${number === null ? '•' : `${number}.`} `
      gap = '\n'
    } else if (type === 'tr_open') gap = '\n'
    else if (/^t[hd]_close$/.test(type) && gap === '\n\n') gap = ' · '
    else if (type === 'table_close') gap = '\n\n'
    else if (type === 'inline' && tokens[at - 1]?.type === 'heading_open') {
      const heading = wordsOf(content)
      if (at > 1 || !isTitle(heading)) say(heading)
      gap = '\n'
    } else if (content.trim()) {
      if (type === 'inline') say(wordsOf(content))
      else if (type === 'html_block') say(parser.utils.unescapeAll(withoutTags(content)).trim())
      else say(content.trimEnd())
      onlyHeadings = false
    }
  }
  return { sections: [...sections, section].filter(Boolean), comments }
}
