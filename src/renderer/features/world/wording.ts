import { Compass, Link2, MapPin, Shapes, User, VenetianMask } from '@lucide/vue'
import type { Component } from 'vue'
import { PAGE_KIND_NAMES, type PageKind } from '../../../shared/game'
import { nodesIn, type MarkdownNode } from '../../../shared/markdown'
import type { Listed } from '../../../shared/world'

const KIND_ICONS: Record<PageKind, Component> = {
  location: MapPin,
  relationship: Link2,
  character: VenetianMask,
  position: Compass,
  other: Shapes,
}

export function iconOf({ kind, character }: Listed): Component {
  return kind && !character ? KIND_ICONS[kind] : User
}

export function kindOf({ kind, character }: Listed): string {
  return kind && !character ? PAGE_KIND_NAMES[kind] : 'Character'
}

export function titleOf({ name, excerpt }: Listed): string {
  return name || excerpt || 'Not written down yet'
}

const HOLDS_WORDS = new Set(['paragraph', 'heading', 'tableCell', 'code'])

/** The plain text of these nodes, on one line. */
export function wordsIn(body: readonly MarkdownNode[]): string {
  const wordsOf = (block: MarkdownNode): string =>
    nodesIn([block])
      .map(({ type, value = ' ', children }) =>
        type === 'inlineFootnote' ? ' ' : children || type === 'picture' ? '' : value,
      )
      .join('')
  return nodesIn(body)
    .flatMap((node) => (HOLDS_WORDS.has(node.type) && wordsOf(node).trim()) || [])
    .join(' · ')
}
