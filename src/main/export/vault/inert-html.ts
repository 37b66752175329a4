/** Disarms HTML in the GM's Markdown that could run or fetch something. The rest stays as typed. */
import type { Span } from '../../../shared/world'
import { descendants, parse, spanOf } from '../../world/markdown/parse'

/**
 * After a `<`, it makes text of a tag. `&lt;` would too, but it would break YAML, and an import
 * could not tell it from the GM's own.
 */
const WORD_JOINER = '\u2060'
const TAG_START = /<(?=[a-z/?]|!(?!--))/gi
const FORMATTING =
  /^(a|abbr|[biusqp]|em|strong|span|font|mark|small|big|su[bp]|code|kbd|del|ins|center|img|w?br|hr|[uod]l|li|d[td]|t(able|head|body|foot|[dhr])|h[1-6]|div|section|aside|blockquote|summary|details|figure|figcaption|caption|cite|strike)$/i
const TAG = /<\/?([a-z\d]+)((?:[ \t][^<>\n]*)?)\/?>/iy
const ATTRIBUTE = /[ \t]+([a-z-]+)(?:="([^"]*)"|='([^']*)'|=([\w#%.-]+))?/iy
/** Disarming a tag can change which parts are code, so the text is parsed again. */
const MOST_ROUNDS = 3

function isHarmless(name: string, value: string): boolean {
  if (name === 'href') return /^(https?:\/\/|#)/i.test(value)
  if (name === 'src') return /^(?![\s/])[^:&\\]*$/.test(value)
  if (name === 'style')
    return /^[\w\s:;#%.,!'()-]*$/.test(value) && !/(?<!rgba?|hsla?|var)\(/i.test(value)
  return /^(class|title|alt|align|color|size|face|width|height|(col|row)span|open|hidden|dir|lang)$/.test(
    name,
  )
}

function onlyFormats(text: string, at: number): boolean {
  TAG.lastIndex = at
  const [, name = '', typed = ''] = TAG.exec(text) ?? []
  const attributes = typed.replace(/\/$/, '').trimEnd()
  for (ATTRIBUTE.lastIndex = 0; ATTRIBUTE.lastIndex < attributes.length;) {
    const [, key, ...values] = ATTRIBUTE.exec(attributes) ?? []
    if (!key || !isHarmless(key.toLowerCase(), values.join(''))) return false
  }
  return FORMATTING.test(name)
}

/** Disarms tags anywhere in the text, even in code. */
export function withInertTags(text: string): string {
  return text.replace(TAG_START, (sign, at: number) =>
    onlyFormats(text, at) ? sign : sign + WORD_JOINER,
  )
}

/** A viewer that does not know `[[links]]` reads their content as Markdown. */
function inertOnce(text: string): string {
  const nodes = descendants(parse(text))
  const spans: Span[] = nodes.some((node) => node.type === 'wikiLink' && node.value.includes('`'))
    ? [[0, text.length]]
    : nodes.flatMap((node) => (/^(html|wikiLink)$/.test(node.type) ? [spanOf(node)] : []))
  let done = ''
  let at = 0
  for (const [start, end] of spans) {
    if (start < at) continue
    done += text.slice(at, start) + withInertTags(text.slice(start, end))
    at = end
  }
  return done + text.slice(at)
}

/** Tags that only format text are kept. So is code, as no viewer takes it for HTML. */
export function withInertHtml(markdown: string): string {
  if (withInertTags(markdown) === markdown) return markdown
  let text = markdown
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const next = inertOnce(text)
    if (next === text) return text
    text = next
  }
  return withInertTags(text)
}
