import type { ShortcutName } from '../keys/shortcuts'

export interface MenuItem {
  label: string
  /** It works while the menu is closed too. */
  shortcut?: ShortcutName
  run: () => unknown
}
