/** `[[` offers the World's pages, and `#` after a page's name offers its headings. */
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  type CompletionSource,
} from '@codemirror/autocomplete'
import type { Extension } from '@codemirror/state'
import type { EditorView } from '@codemirror/view'
import { byAlphabet } from '../../../../../shared/world/links'
import { folded } from '../../../../../shared/text/words'
import { contextOf } from '../context'

const MAX_OPTIONS = 30

function apply(view: EditorView, { label }: Completion, from: number, to: number): void {
  const [rest = ''] = /^[^[\]\n]*\]\]/.exec(view.state.sliceDoc(to, to + 200)) ?? []
  // An existing `#heading` or `|label` is kept.
  const insert = label + (/(#|\\?\|).*/.exec(rest)?.[0] ?? ']]')
  view.dispatch({
    changes: { from, to: to + rest.length, insert },
    selection: { anchor: from + insert.length },
    userEvent: 'input.complete',
  })
}

function completePageName(context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/\[\[[^[\]|#\n]*/)
  if (!typed) return null
  const words = folded(typed.text.slice(2))
  const rank = (label: string): number => {
    const name = folded(label)
    return [name === words, name.startsWith(words), name.includes(words)].indexOf(true)
  }
  const options = contextOf(context.state)
    .names()
    .filter(({ retired }) => !retired)
    .flatMap(({ name, aliases }) =>
      [name, ...aliases].map((label) => {
        return { label, apply, rank: rank(label), detail: label === name ? undefined : name }
      }),
    )
    .filter(({ label, rank }) => label && rank >= 0)
    .sort((a, b) => a.rank - b.rank || byAlphabet(a.label, b.label))
    .slice(0, MAX_OPTIONS)
  return { from: typed.from + 2, options, filter: false }
}

/** A page is fetched whole for its headings, so they are kept while one link is being typed. */
function headingSource(): CompletionSource {
  let link: { from: number; name: string; headings: Promise<string[]> } | null = null
  return async (context) => {
    const typed = context.matchBefore(/\[\[[^[\]|#\n]*#[^[\]|#^\n]*/)
    if (!typed) {
      link = null
      return null
    }
    const [name = '', words = ''] = typed.text.slice(2).split('#')
    if (link?.from !== typed.from || link.name !== name)
      link = { from: typed.from, name, headings: contextOf(context.state).headingsOf(name) }
    const options = (await link.headings)
      .filter((heading) => folded(heading).includes(folded(words)))
      // These signs would end the link. It finds its heading without them.
      .map((heading) => ({ label: heading.replace(/[\s[\]|#^]+/g, ' ').trim(), apply }))
      .slice(0, MAX_OPTIONS)
    return { from: context.pos - words.length, options, filter: false }
  }
}

export function completion(): Extension {
  return autocompletion({
    override: [completePageName, headingSource()],
    icons: false,
    activateOnTypingDelay: 0,
    interactionDelay: 0,
  })
}
