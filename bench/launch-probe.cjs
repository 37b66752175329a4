// Loaded into Electron's main process. It prints a line once the page has painted its prompt.
/* eslint-disable @typescript-eslint/no-require-imports */
const { app } = require('electron')

process.argv.splice(process.argv.indexOf('-r'), 2)

const PAINTED = `new Promise(function look(resolve) {
  const isUp = document.querySelector('main h2') && document.fonts.status === 'loaded'
  requestAnimationFrame(() => (isUp ? setTimeout(resolve) : look(resolve)))
})`

app.once('web-contents-created', (_event, contents) => {
  contents.once('dom-ready', async () => {
    await contents.mainFrame.executeJavaScript(PAINTED)
    console.log('painted')
  })
})
