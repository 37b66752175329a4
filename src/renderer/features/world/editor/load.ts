/** The editor is large, so it is no part of the window's first paint. */
import type * as Editor from './editor'

/** After the screen is up, and before the host of a browser's window is likely to go away. */
const PRELOAD_AFTER_MS = 500

export function loadEditor(): Promise<typeof Editor> {
  return import('./editor')
}

export function preloadEditor(): void {
  // Whoever opens a page hears of a failure.
  setTimeout(() => void loadEditor().catch(() => undefined), PRELOAD_AFTER_MS)
}
