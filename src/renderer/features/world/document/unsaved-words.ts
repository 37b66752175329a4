/** Words that the host has not taken yet. The window keeps them, as the host may be what is down. */
import type { PageRef } from '../../../../shared/queries'

export interface UnsavedWords {
  page: PageRef
  /** The page has yet to be made. */
  isNew: boolean
  /** The host's text that they were written on. */
  base: string
  text: string
  /** A text that was sent, and never answered. */
  sent?: string
}

function prefixOf(campaign: string): string {
  return `unsaved ${JSON.stringify(campaign)} `
}

function keyOf(campaign: string, { is, id }: PageRef): string {
  return `${prefixOf(campaign)}${is} ${id}`
}

function read(key: string): UnsavedWords | null {
  return JSON.parse(localStorage.getItem(key) ?? 'null') as UnsavedWords | null
}

/** Gives false if there is no room for them. */
export function keepWords(campaign: string, words: UnsavedWords): boolean {
  try {
    localStorage.setItem(keyOf(campaign, words.page), JSON.stringify(words))
    return true
  } catch {
    return false
  }
}

export function dropWords(campaign: string, page: PageRef): void {
  localStorage.removeItem(keyOf(campaign, page))
}

export function wordsKeptIn(campaign: string): UnsavedWords[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefixOf(campaign)))
    .flatMap((key) => read(key) ?? [])
}
