/** Parses the links in the editor's text, and finds where they lead. */
import { syntaxTree } from '@codemirror/language'
import type { EditorState } from '@codemirror/state'
import type { SyntaxNode } from '@lezer/common'
import { isHeicFile, isNoteFile, isPictureFile } from '../../../../shared/world/import'
import { PICTURE_ID } from '../../../../shared/world/pictures'
import type { PageRef } from '../../../../shared/requests/queries'
import type { Span } from '../../../../shared/world'
import { contextOf, type Destination } from './context'
import { factsField } from './facts'

export interface WrittenLink {
  target: string
  heading: string
  /** The range of the link's visible text. */
  label: Span
  embeds: boolean
}

export function decodeUrl(url: string): string {
  const bare = url.replace(/^<(.*)>$/, '$1')
  try {
    return decodeURIComponent(bare)
  } catch {
    return bare
  }
}

function splitAddress(address: string): Pick<WrittenLink, 'target' | 'heading'> {
  const [target = '', ...headings] = address.split('#').map((part) => part.trim())
  return { target, heading: headings.filter(Boolean).join('#') }
}

export function linkOf(state: EditorState, node: SyntaxNode): WrittenLink | null {
  const source = state.sliceDoc(node.from, node.to)
  const embeds = source.startsWith('!')
  if (node.name === 'WikiLink') {
    const start = embeds ? 3 : 2
    const end = source.length - 2
    const bar = source.indexOf('|')
    const address = source.slice(start, bar < 0 ? end : bar).replace(/\\$/, '')
    const bare = address.startsWith('#') ? start + 1 : start
    const from = bar < 0 || bar + 1 === end ? bare : bar + 1
    return { ...splitAddress(address), label: [node.from + from, node.from + end], embeds }
  }
  const url = node.getChild('URL')
  const [open, close] = node.getChildren('LinkMark')
  if (!url || !open || !close) return null
  const address = decodeUrl(state.sliceDoc(url.from, url.to))
  const place = hasScheme(address) ? { target: address, heading: '' } : splitAddress(address)
  return { ...place, label: [open.to, close.from], embeds }
}

export function hasScheme(target: string): boolean {
  return /^([a-z][a-z\d+.-]*:\/\/|mailto:|data:)/i.test(target)
}

export function pictureOf(state: EditorState, target: string): string | undefined {
  const [, is, id] = state.field(factsField).links.find(([each]) => each === target) ?? []
  if (is === 'picture') return id
  return PICTURE_ID.test(target) ? target : undefined
}

/** A link that has not been saved yet is resolved by name. */
export function destinationOf(state: EditorState, { target, heading }: WrittenLink): Destination {
  const context = contextOf(state)
  const [, is, id = ''] = state.field(factsField).links.find(([each]) => each === target) ?? []
  if (is) return is === 'picture' ? { is, id } : { is, id, heading }
  const name = target.replace(/^.*\/|\.md$/g, '')
  const [named] = [target, name].flatMap((each) => context.finder().exactly(each))
  const page: PageRef | undefined = target ? named : context.page()
  return page ? { is: page.is, id: page.id, heading } : name
}

/** The message for a link to a file that the campaign lacks. Clicking such a link makes no page. */
export function missingFile(state: EditorState, link: WrittenLink): string | undefined {
  const { target, embeds } = link
  const isPicture = isPictureFile(target) || isHeicFile(target)
  const isFile = isPicture || (embeds && /\.[a-z]\w{1,9}$/i.test(target) && !isNoteFile(target))
  if (!isFile || hasScheme(target) || pictureOf(state, link.target)) return undefined
  const name = destinationOf(state, link)
  if (typeof name !== 'string') return undefined
  return isPicture
    ? `The picture “${name}” is missing`
    : `The file “${name}” is not in the campaign`
}

export function destinationAt(state: EditorState, at: number): Destination | undefined {
  for (const side of [1, -1] as const) {
    let node: SyntaxNode | null = syntaxTree(state).resolveInner(at, side)
    while (node && node.name !== 'WikiLink' && node.name !== 'Link') node = node.parent
    const link = node && linkOf(state, node)
    if (link && missingFile(state, link)) return undefined
    if (link && !hasScheme(link.target) && !(link.embeds && pictureOf(state, link.target)))
      return destinationOf(state, link)
  }
  const line = state.doc.lineAt(at)
  let end = line.from
  for (const { text, targets } of contextOf(state).finder().segments(line.text, true)) {
    end += text.length
    if (targets[0] && end - text.length <= at && at <= end) return targets[0]
  }
  return undefined
}
