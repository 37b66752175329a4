// Installs the dependencies unless they already match the lock file, so that a fresh clone, or one
// just pulled, needs no step before `npm start` or `npm test`.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {}
}

function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json')
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  )
}

// npm only warns of `engines`, and an older Node then fails with errors that name no cause.
if (!process.features.require_module) {
  console.error(`Commonpool needs Node 20.19, or 22.12 or later. This is ${process.version}.`)
  process.exitCode = 1
} else if (!isInstalled()) {
  console.error('Installing dependencies…')
  // A global install from a git URL hands its own settings down, and they must not apply here.
  const local = '--global=false --location=project --prefix=. --include=dev --dry-run=false'
  // No dependency needs its install script, and our own `prepare` would come back to this file.
  const { status } = spawnSync(
    `npm ci ${local} --ignore-scripts --no-audit --no-fund --loglevel=error`,
    {
      shell: true,
      stdio: ['ignore', process.stderr, process.stderr],
    },
  )
  process.exitCode = status ?? 1
}
