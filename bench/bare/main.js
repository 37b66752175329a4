// What the desktop app is compared with: one sandboxed window of the same size, and nothing else.
import { app, BrowserWindow } from 'electron'

app.setPath('userData', process.env.COMMONPOOL_DATA)
app.whenReady().then(() => {
  new BrowserWindow({ width: 1366, height: 768, useContentSize: true }).loadFile('index.html')
})
