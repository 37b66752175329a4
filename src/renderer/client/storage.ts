/** Objects in `localStorage`. A browser may block it, or it may be full, and neither is an error. */

export function readStored(key: string): object {
  try {
    return JSON.parse(localStorage.getItem(key) ?? '{}') as object
  } catch {
    return {}
  }
}

export function writeStored(key: string, value: object): void {
  const json = JSON.stringify(value)
  try {
    if (json === '{}') localStorage.removeItem(key)
    else localStorage.setItem(key, json)
  } catch {
    // The value lasts until the page is closed.
  }
}
