import { homedir } from 'node:os'
import { isAbsolute, join, resolve } from 'node:path'

/** Where the library lives. It is not Electron's `userData`, parts of which Chromium clears. */
export function defaultDataDir(env = process.env, platform = process.platform): string {
  if (env.COMMONPOOL_DATA) return resolve(env.COMMONPOOL_DATA)
  if (platform === 'win32') {
    return join(env.APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Commonpool Library')
  }
  if (platform === 'darwin') {
    return join(homedir(), 'Library', 'Application Support', 'Commonpool Library')
  }
  const xdg = env.XDG_DATA_HOME
  return join(xdg && isAbsolute(xdg) ? xdg : join(homedir(), '.local', 'share'), 'commonpool')
}
