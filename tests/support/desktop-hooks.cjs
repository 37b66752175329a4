// Loaded into Electron's main process ahead of the app. It answers the system's dialogs, which only
// Linux lets a test reach, and notes what the app asks of the system.
/* eslint-disable @typescript-eslint/no-require-imports */
const { app, dialog, powerSaveBlocker, shell } = require('electron')

process.argv.splice(process.argv.indexOf('-r'), 2)

const hooks = { answers: [], fileDialogs: [], boxes: [], opened: [], blockers: [] }
globalThis.hooks = hooks

const startBlocker = powerSaveBlocker.start.bind(powerSaveBlocker)
powerSaveBlocker.start = (type) => {
  hooks.blockers.push(startBlocker(type))
  return hooks.blockers.at(-1)
}
shell.openPath = async (path) => (hooks.opened.push(path), '')
dialog.showErrorBox = (title, text) => console.error(title, text)

function nextPath(options) {
  hooks.fileDialogs.push(options)
  if (hooks.answers.length === 0) throw new Error('The test has no answer for this dialog.')
  return hooks.answers.shift()
}

if (!process.env.TEST_REAL_DIALOGS) {
  dialog.showSaveDialog = async (_window, options) => {
    const path = nextPath(options)
    return { canceled: !path, filePath: path ?? '' }
  }
  dialog.showOpenDialog = async (_window, options) => {
    const paths = [nextPath(options) ?? []].flat()
    return { canceled: paths.length === 0, filePaths: paths }
  }
  dialog.showMessageBox = (_window, { signal, ...box }) =>
    new Promise((resolve) => {
      const open = {
        box,
        press(response) {
          hooks.boxes = hooks.boxes.filter((each) => each !== open)
          resolve({ response })
        },
      }
      hooks.boxes.push(open)
      signal?.addEventListener('abort', () => open.press(box.cancelId))
    })
}

const { TEST_OPEN_FILE } = process.env
if (TEST_OPEN_FILE) {
  app.on('will-finish-launching', () => app.emit('open-file', new Event('open'), TEST_OPEN_FILE))
}
