// Plays the part of the Electron program: `node boot.js APP_FOLDER [ARGS]`.
import { readFileSync } from 'node:fs'
import { register } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { becomeReady, manifest } from './core.js'

const standIn = new URL('./main.js', import.meta.url).href
const hook = `export const resolve = (specifier, context, next) =>
  next(specifier === 'electron' ? ${JSON.stringify(standIn)} : specifier, context)`
register(`data:text/javascript,${encodeURIComponent(hook)}`)

process.argv.splice(1, 1)
process.defaultApp = true
process.on('disconnect', () => process.exit(1))

const root = process.argv[1]
Object.assign(manifest, JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')))
// As in Electron, a top-level await of `whenReady` never ends.
await import(pathToFileURL(join(root, manifest.main)).href)
await becomeReady()
