/** Long enough for a browser that first asks where to save. */
const KEEP_URL_MS = 5 * 60_000

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS)
}
