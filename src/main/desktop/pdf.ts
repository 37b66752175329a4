import { app as electron, BrowserWindow } from 'electron'
import { paperFor } from './names'
import { SANDBOXED, withStaticPage } from './security'

export function printPdf(html: string): Promise<Buffer> {
  return withStaticPage(html, async (url) => {
    const window = new BrowserWindow({ show: false, webPreferences: SANDBOXED })
    try {
      await window.loadURL(url)
      // The margins come from the page's own @page rule.
      return await window.webContents.printToPDF({
        pageSize: paperFor(electron.getLocaleCountryCode()),
        printBackground: true,
      })
    } finally {
      // Left alone, a hidden window would keep the app running.
      if (!window.isDestroyed()) window.destroy()
    }
  })
}
