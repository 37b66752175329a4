import type { FileOrder, Payload, Reply, RequestName } from './requests'
import type { Result } from './result'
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
