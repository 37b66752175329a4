/** Teaches the parser `[[links]]` and `![[embeds]]`. */
import type { Extension as TreeExtension } from 'mdast-util-from-markdown'
import type { Code, Extension, State, Tokenizer } from 'micromark-util-types'

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    wikiLink: 'wikiLink'
  }
}

declare module 'mdast' {
  interface WikiLink extends Node {
    type: 'wikiLink'
    /** As it was written, brackets and all. */
    value: string
  }
  interface PhrasingContentMap {
    wikiLink: WikiLink
  }
  interface RootContentMap {
    wikiLink: WikiLink
  }
}

const [BANG, OPEN, CLOSE] = [33, 91, 93]

/** The parser gives the ends of lines as codes below this. */
const LINE_END = -2

const tokenize: Tokenizer = (effects, ok, nok) => {
  const expect =
    (wanted: Code, next: State): State =>
    (code) => {
      if (code !== wanted) return nok(code)
      effects.consume(code)
      return next
    }
  const end: State = (code) => (effects.exit('wikiLink'), ok(code))
  const inside: State = (code) => {
    if (code === CLOSE) return expect(CLOSE, expect(CLOSE, end))(code)
    if (code === null || code < LINE_END || code === OPEN) return nok(code)
    effects.consume(code)
    return inside
  }
  const brackets = expect(OPEN, expect(OPEN, inside))
  return (code) => {
    effects.enter('wikiLink')
    return code === BANG ? expect(BANG, brackets)(code) : brackets(code)
  }
}

export const wikiSyntax: Extension = { text: { [BANG]: { tokenize }, [OPEN]: { tokenize } } }

export const wikiNodes: TreeExtension = {
  enter: {
    wikiLink(token) {
      this.enter({ type: 'wikiLink', value: this.sliceSerialize(token) }, token)
    },
  },
  exit: {
    wikiLink(token) {
      this.exit(token)
    },
  },
}
