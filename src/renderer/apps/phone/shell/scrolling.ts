/** Only the middle of the page scrolls, so that the tabs and warnings stay in reach. */
import { nextTick, shallowRef, watch } from 'vue'
import { connection } from '../connection/connection'
import { place, type Place } from './navigation'
import { queriesSettled } from '../connection/queries'

const MARGIN = 8

export const scroller = shallowRef<HTMLElement | null>(null)

export function focusedField(): HTMLElement | null {
  const field = document.activeElement as HTMLElement | null
  return field?.matches('textarea, input:not([type=checkbox], [type=file])') ? field : null
}

/** Scrolls down to the bottom of `last`, but never past the top of `first`. */
export function scrollIntoView(first: Element, last = first): void {
  const pane = scroller.value
  if (!pane) return
  const { top, bottom } = pane.getBoundingClientRect()
  const overhang = last.getBoundingClientRect().bottom - bottom + MARGIN
  pane.scrollTop += Math.min(first.getBoundingClientRect().top - top - MARGIN, overhang)
}

/**
 * A scroll position. It includes the first `data-anchor` in view, as entries may be added above it.
 */
interface Bookmark {
  top: number
  anchor?: { id?: string; y: number }
}

function anchors(pane: HTMLElement): HTMLElement[] {
  return [...pane.querySelectorAll<HTMLElement>('[data-anchor]')]
}

function bookmark(pane: HTMLElement): Bookmark {
  const top = pane.scrollTop
  const edge = pane.getBoundingClientRect().top
  const first = top > 0 && anchors(pane).find((each) => each.getBoundingClientRect().bottom > edge)
  if (!first) return { top }
  return { top, anchor: { id: first.dataset.anchor, y: first.getBoundingClientRect().top - edge } }
}

function returnTo(pane: HTMLElement, { top, anchor }: Bookmark): void {
  const found = anchor && anchors(pane).find((each) => each.dataset.anchor === anchor.id)
  if (!found) return pane.scrollTo(0, top)
  pane.scrollBy(0, found.getBoundingClientRect().top - pane.getBoundingClientRect().top - anchor.y)
}

/** A new place opens at its top. Going back, or resuming a tab, restores its scroll position. */
export function restoreScrollPositions(): void {
  const bookmarks = new Map<string, Bookmark>()
  const keyOf = ({ tab, page, from }: Place): string => [tab, page?.id, from].join()
  watch(place, async (now, before) => {
    const pane = scroller.value
    if (!pane || keyOf(now) === keyOf(before)) return
    bookmarks.set(keyOf(before), bookmark(pane))
    const mark = (now.depth < before.depth || now.isResumed) && bookmarks.get(keyOf(now))
    await nextTick()
    if (!mark) return pane.scrollTo(0, 0)
    // There is nothing to scroll until the content has loaded.
    await queriesSettled()
    await new Promise(requestAnimationFrame)
    if (place.value === now) returnTo(pane, mark)
  })
}

/** Keeps the focused field at the same place on the screen when content above it changes. */
export function keepFieldStill(): void {
  watch(
    () => connection.view,
    async () => {
      const field = focusedField()
      const top = field?.getBoundingClientRect().top ?? 0
      await nextTick()
      if (field?.isConnected) scroller.value?.scrollBy(0, field.getBoundingClientRect().top - top)
    },
  )
}
