import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'

function canRun(path: string): boolean {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}

function placesFor(name: string): string[] {
  if (isAbsolute(name)) return [name]
  const file = process.platform === 'win32' ? `${name}.exe` : name
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, file))
}

/** The full path of the first of these programs that is installed. A name may be a full path. */
export function findProgram(...names: string[]): string | null {
  return names.flatMap(placesFor).find(canRun) ?? null
}

/** On a user's machine a missing program skips its tests. Under CI that would hide them. */
export function missing(what: string): false {
  if (process.env.CI) throw new Error(`${what} is not installed, and CI must not skip its tests.`)
  process.stderr.write(`Skipping the tests that need ${what}, which is not installed.\n`)
  return false
}

/** For `describe.skipIf(!needs('socat'))`. Check the platform first if it is not on every one. */
export function needs(name: string): boolean {
  return findProgram(name) !== null || missing(name)
}
