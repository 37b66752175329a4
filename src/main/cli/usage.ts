/** What `--help` prints, for the whole program and for each command. */
import { NOTE_LIMITS_TEXT } from '../../shared/notes'

export const COMMANDS = {
  serve: `commonpool serve [FILE] [--port N] [--data DIR] [--no-open]
    Runs the app in a browser on this computer, and prints its address.
    --port N      listen on this port (default: 8686, or any free one if that is taken)
    --data DIR    keep campaigns and settings in this folder
    --no-open     do not open the browser`,
  run: `commonpool run SCRIPT [--campaign FILE]
    Plays one JSON command a line, and answers each. SCRIPT may be - for standard input.
    --campaign FILE   play on this campaign, created if missing (default: in memory)`,
  export: `commonpool export FILE --format md|html|csv|json|vault [--style STYLE] [--session N] [--gm-notes] [--out PATH]
    Writes a campaign's log, its World, or a vault of notes for Obsidian.
    --style STYLE for md and html: ledger (default), story, or world for the handout
    --session N   only this session (default: all, with the World)
    --gm-notes    include GM-only notes and secrets
    --out PATH    write to this file (default: standard output), or the vault's folder`,
  import: `commonpool import FILE PATH [--public]
    Adds a Markdown file, or a folder of them, to a campaign's World. FILE is created if missing.
    ${NOTE_LIMITS_TEXT}
    --public   let the table see them (default: secret)`,
  tray: `commonpool tray list
    Lists the serial ports.
commonpool tray listen PORT [--plain] [--repeats] [--pattern TEXT] [--baud N]
    Prints one JSON line for each throw on a dice tray.
    --plain     the reader prints plain lines, not the protocol
    --repeats   in plain mode, the reader keeps printing the same throw
    --pattern   in plain mode, a throw's line, as in "Die {any}: {face}"
    --baud N    the port's speed
commonpool tray check PORT [--baud N] [--wait SECONDS]
    Tests a dice tray against the protocol.
    --wait SECONDS   how long to wait for each throw that it asks for`,
}

export type CommandName = keyof typeof COMMANDS

const OPEN = `commonpool [FILE]
    Opens the desktop app, or the browser where the desktop app cannot start.
    Takes the same options as serve.`

export function usage(command: CommandName | null): string {
  if (command) return COMMANDS[command]
  return [
    'Commonpool keeps the books for shared dice pools and teamwork rolls at a tabletop RPG table.',
    OPEN,
    ...Object.values(COMMANDS),
    'commonpool --help\ncommonpool --version',
  ].join('\n\n')
}
