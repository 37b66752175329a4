import { z } from 'zod'
import type { FileOrder, Payload, Reply, RequestName } from './requests'
import { refuse, type Result } from './result'
import type { View } from './view'

/** What the native menu can ask of the page. */
export type MenuAction =
  'undo' | 'redo' | 'library' | 'export' | 'saveCopy' | 'saveCleanCopy' | 'tray' | 'keys'

/** A page's way to its host: the preload on the desktop, a WebSocket in a browser. */
export interface Bridge {
  host: 'desktop' | 'web'
  /** Never rejects: a failure comes back as a refusal. */
  request<Name extends RequestName>(
    name: Name,
    payload: Payload<Name>,
  ): Promise<Result<Reply<Name>>>
  onView(listener: (view: View) => void): void
  onMenu(listener: (action: MenuAction) => void): void
  /** Called with the reason when the host goes out of reach, and with null when it is back. */
  onLost(listener: (reason: string | null) => void): void
  /** Gives the saved file's name, or null if the GM cancelled. */
  saveFile(order: FileOrder): Promise<Result<string | null>>
  /** Lets the GM choose a campaign file, and opens it. */
  openFile(): Promise<Result<null>>
  openDisplay(): Promise<Result<null>>
  copyText(text: string): Promise<Result<null>>
}

/** What the preload puts on `window.commonpool`. */
export type DesktopBridge = Omit<Bridge, 'host' | 'onLost'>

/** The IPC channels that a page may invoke, and those that it may listen to. */
export type Invoked = 'request' | 'saveFile' | 'openFile' | 'openDisplay' | 'copyText'
export type Pushed = 'view' | 'menu'

/** The web host's paths, besides the page's own files. Each needs a token. */
export const ROUTES = {
  socket: '/socket',
  access: '/access',
  download: '/download',
  upload: '/upload',
} as const

/** The header that carries a file's name, URI-encoded, on an upload or a download. */
export const FILE_NAME_HEADER = 'commonpool-file-name'

export const MAX_MESSAGE_BYTES = 4 * 1024 * 1024
export const MAX_UPLOAD_BYTES = 256 * 1024 * 1024

export interface SocketRequest {
  id: number
  name: string
  payload?: unknown
}

export type SocketMessage =
  | { kind: 'welcome'; displayToken: string }
  | { kind: 'view'; view: View }
  | { kind: 'reply'; id: number; result: Result<unknown> }

export const GM_ONLY = refuse('read-only', 'The table display only shows the game.')
export const UPLOAD_TOO_LARGE = refuse(
  'too-large',
  `That file is over ${MAX_UPLOAD_BYTES / 1024 / 1024} MiB, which is more than a campaign can be.`,
)

const envelope = z.object({ id: z.int(), name: z.string(), payload: z.unknown().optional() })

export function readRequest(data: unknown): SocketRequest | null {
  try {
    return envelope.parse(JSON.parse(String(data)))
  } catch {
    return null
  }
}
