/** Raw HTML is never run or passed on. Only its words and its pictures are kept. */
import { Parser } from 'htmlparser2'

const BREAKS = /^(br|p|div|li|tr|h\d|section|blockquote|summary|details|hr)$/
const UNREAD = /^(script|style|template)$/

export function htmlParts(html: string): ({ text: string } | { picture: string })[] {
  const parts: ReturnType<typeof htmlParts> = []
  let isUnread = false
  const add = (text: string): void => {
    const last = parts.at(-1)
    if (last && 'text' in last) last.text += text
    else parts.push({ text })
  }
  new Parser({
    onopentag(name, { src }) {
      isUnread ||= UNREAD.test(name)
      if (name === 'img' && src) parts.push({ picture: src })
      else if (BREAKS.test(name)) add('\n')
      else if (name === 'td' || name === 'th') add(' ')
    },
    onclosetag: (name) => void (isUnread &&= !UNREAD.test(name)),
    ontext: (text) => void (isUnread || add(text)),
  }).end(html)
  return parts
}
