import type { Bridge, DesktopBridge } from '../../../shared/bridge'
import { desktopBridge } from './desktop'
import { webBridge } from './web'

declare global {
  interface Window {
    commonpool?: DesktopBridge
  }
}

/** Call it once: in a browser, each call opens a socket. */
export function connectBridge(): Bridge {
  return window.commonpool ? desktopBridge(window.commonpool) : webBridge()
}
