/** The editor of a fact. It is loaded when it is first needed, and never on a phone. */
import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  type CompletionSource,
} from '@codemirror/autocomplete'
import { defaultKeymap, history, historyKeymap, insertNewline } from '@codemirror/commands'
import { markdownKeymap, markdownLanguage } from '@codemirror/lang-markdown'
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { EditorView, keymap, placeholder } from '@codemirror/view'
import { tags } from '@lezer/highlight'
import { byAlphabet, type Named } from '../../../../shared/links'
import { folded } from '../../../../shared/words'
import { isOneLine } from '../wording'

const MOST_OFFERED = 30

const LOOKS = HighlightStyle.define([
  { tag: tags.heading, color: 'var(--brass)', fontWeight: '650' },
  { tag: tags.strong, fontWeight: '700' },
  { tag: [tags.emphasis, tags.quote], fontStyle: 'italic' },
  { tag: tags.strikethrough, textDecoration: 'line-through' },
  { tag: tags.link, color: 'var(--brass)' },
  { tag: tags.monospace, fontFamily: 'ui-monospace, monospace', fontSize: '0.8em' },
  { tag: tags.processingInstruction, color: 'var(--soft)' },
])

function offering(names: () => readonly Named[]): CompletionSource {
  return (context) => {
    const typed = context.matchBefore(/\[\[[^\]|#\n]*/)
    if (!typed) return null
    const words = folded(typed.text.slice(2))
    const closing = context.state.sliceDoc(context.pos, context.pos + 2) === ']]' ? '' : ']]'
    const options = names()
      .flatMap(({ name, aliases, secret, retired }) =>
        retired
          ? []
          : [name, ...aliases].map((label) => ({
              label,
              secret,
              at: folded(label).indexOf(words),
            })),
      )
      .filter(({ label, at }) => label && at >= 0)
      .sort((a, b) => Math.sign(a.at) - Math.sign(b.at) || byAlphabet(a.label, b.label))
      .slice(0, MOST_OFFERED)
      .map(({ label, secret }) => ({
        label,
        apply: label + closing,
        detail: secret ? 'secret' : undefined,
      }))
    return { from: typed.from + 2, options, filter: false }
  }
}

export interface Editing {
  text: string
  label: string
  names: () => readonly Named[]
  changed: (text: string) => void
  save: () => void
  leave: () => void
}

export function openEditor(
  parent: Element,
  { text, label, names, changed, save, leave }: Editing,
): EditorView {
  const always = (run: () => void) => (): boolean => (run(), true)
  return new EditorView({
    parent,
    doc: text,
    selection: { anchor: text.length },
    extensions: [
      keymap.of([
        {
          key: 'Enter',
          run: ({ state }) => isOneLine(state.doc.toString()) && always(save)(),
          shift: insertNewline,
        },
        { key: 'Mod-Enter', run: always(save) },
        { key: 'Tab', run: acceptCompletion },
        { key: 'Escape', run: (view) => closeCompletion(view) || always(leave)() },
        ...markdownKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      history(),
      markdownLanguage,
      syntaxHighlighting(LOOKS),
      autocompletion({
        override: [offering(names)],
        icons: false,
        activateOnTypingDelay: 0,
        interactionDelay: 0,
      }),
      placeholder(label),
      EditorView.lineWrapping,
      EditorView.perLineTextDirection.of(true),
      EditorView.contentAttributes.of({ 'aria-label': label }),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && changed(state.doc.toString()),
      ),
    ],
  })
}
