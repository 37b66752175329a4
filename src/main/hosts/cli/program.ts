/** The commands and their flags. Each command is loaded only when it is called, to start quickly. */
import { existsSync } from 'node:fs'
import { Command, InvalidArgumentError, Option } from 'commander'
import { BAUD } from '../../../../firmware-protocol/codec'
import { version } from '../../../../package.json'
import { EXPORT_FORMATS, EXPORT_STYLES } from '../../../shared/log'
import { describeNoteLimits } from '../../../shared/world/import'
import { nameRefusedByWindows } from '../../platform/disk/file-names'

function numberParser(pattern: RegExp, expected: string, max = Infinity): (text: string) => number {
  return (text) => {
    if (pattern.test(text) && Number(text) <= max) return Number(text)
    throw new InvalidArgumentError(`It takes ${expected}.`)
  }
}

/** A file or folder that the command may make. */
function outputPath(text: string): string {
  if (text === '') throw new InvalidArgumentError('It takes a path.')
  // Node would make some of these all the same, and Explorer could not open or delete them.
  const refused = process.platform === 'win32' && !existsSync(text) && nameRefusedByWindows(text)
  if (refused) throw new InvalidArgumentError(`Windows does not allow the name “${refused}”.`)
  return text
}

function oneOf(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((text) => {
    if (choices.includes(text.toLowerCase())) return text.toLowerCase()
    throw new InvalidArgumentError(`It must be one of ${choices.join(', ')}.`)
  })
}

/** `commonpool` and `commonpool serve` take the same flags, since the first falls back to the second. */
function withAppOptions(command: Command): Command {
  return command
    .argument('[FILE]', 'a campaign to open')
    .option(
      '--port <N>',
      'listen on this port (default: 8686, or any free one)',
      numberParser(/^\d+$/, 'a number from 0 to 65535', 65535),
    )
    .option('--data <DIR>', 'keep campaigns and settings in this folder', outputPath)
    .option('--no-open', 'do not open the browser')
}

function withPortOptions(command: Command): Command {
  const baud = numberParser(/^\d+$/, `a baud rate, such as 9600 or ${BAUD}`)
  return command
    .argument('<PORT>', 'as “tray list” shows it')
    .option('--baud <N>', 'the port’s speed', baud, BAUD)
}

/** Runs a command from the module that `load` returns, and exits with its code. */
function lazily<Args extends unknown[]>(
  load: () => Promise<(...args: Args) => Promise<number>>,
): (...args: Args) => Promise<void> {
  return async (...args) => void (process.exitCode = await (await load())(...args))
}

export const program = withAppOptions(new Command('commonpool'))
  .description(
    'Keeps the books for shared dice pools and teamwork rolls at a tabletop RPG table. With no command, it opens the desktop app, or the browser where that cannot start.',
  )
  .version(version, '--version', 'print the version')
  .enablePositionalOptions()
  .exitOverride()
  .showHelpAfterError()
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error/, 'commonpool')) })
  .action(lazily(async () => (await import('./launch')).launchCommand))

withAppOptions(program.command('serve'))
  .description('Runs the app in a browser on this computer, and prints its address.')
  .action(lazily(async () => (await import('./serve')).serveCommand))

program
  .command('run')
  .description('Plays one JSON command a line, and answers each.')
  .argument('<SCRIPT>', 'a file, or - for standard input')
  .option(
    '--campaign <FILE>',
    'play on this campaign, created if missing (default: in memory)',
    outputPath,
  )
  .action(lazily(async () => (await import('./run')).runCommand))

program
  .command('export')
  .description('Writes a campaign’s log, its World, or a vault of notes for Obsidian.')
  .argument('<FILE>', 'the campaign')
  .addOption(
    oneOf('--format <FORMAT>', 'what to write', [...EXPORT_FORMATS, 'vault']).makeOptionMandatory(),
  )
  .addOption(oneOf('--style <STYLE>', 'for md and html; world is the handout', EXPORT_STYLES))
  .option(
    '--session <N>',
    'only this session (default: all, with the World)',
    numberParser(/^0*[1-9]\d{0,8}$/, 'a number from 1'),
  )
  .option('--gm-notes', 'include GM-only notes and secrets')
  .option('--player <ID>', 'include what only that player knows, and their own notes')
  .option(
    '--out <PATH>',
    'write to this file (default: standard output), or the vault’s folder',
    outputPath,
  )
  .action(lazily(async () => (await import('./export')).exportCommand))

program
  .command('import')
  .description('Adds Markdown notes to a campaign’s World, or syncs them again.')
  .addHelpText('after', () => `\n${describeNoteLimits()}`)
  .argument('<FILE>', 'the campaign, created if missing', outputPath)
  .argument('<PATH>', 'a Markdown file, or a folder of them')
  .option('--public', 'make the table’s copies equal to the notes, this once')
  .option(
    '--exclude <GLOB>',
    'leave out these files or folders; it can be given many times',
    (glob, all: string[] = []) => [...all, glob],
  )
  .option('--dry-run', 'say what would change, and write nothing')
  .option('--details', 'name every file in the report')
  .action(lazily(async () => (await import('./import')).importCommand))

program
  .command('picture')
  .description('Stores a picture with a campaign, and prints the id by which a fact can show it.')
  .argument('<FILE>', 'the campaign')
  .argument('<PATH>', 'the picture')
  .action(lazily(async () => (await import('./picture')).pictureCommand))

const tray = program.command('tray').description('Works with a dice tray.')
tray
  .command('list')
  .description('Lists the serial ports.')
  .action(lazily(async () => (await import('./tray')).listCommand))
withPortOptions(tray.command('listen'))
  .description('Prints one JSON line for each throw on a dice tray.')
  .option('--plain', 'the reader prints plain lines, not the protocol')
  .option('--repeats', 'in plain mode, the reader keeps printing the same throw')
  .option(
    '--pattern <TEXT>',
    'in plain mode, a throw’s line, as in "Die {any}: {face}"',
    (text, all: string[] = []) => [...all, text],
  )
  .action(lazily(async () => (await import('./tray')).listenCommand))
withPortOptions(tray.command('check'))
  .description('Tests a dice tray against the protocol.')
  .option(
    '--wait <SECONDS>',
    'how long to wait for each throw that it asks for',
    numberParser(/^\d+(\.\d+)?$/, 'a number of seconds'),
    20,
  )
  .action(lazily(async () => (await import('./tray')).checkCommand))

for (const command of program.commands) command.version(version, '--version', 'print the version')
