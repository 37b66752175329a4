/** The command line's entry. Each command is loaded only when it is called, to start quickly. */
import { version } from '../../../package.json'
import { causeOf } from '../../shared/result'
import { COMMANDS, usage, type CommandName } from './usage'

type Run = (args: string[]) => Promise<number>

const LOADERS: Record<CommandName | 'launch', () => Promise<Run>> = {
  launch: async () => (await import('./launch')).launchCommand,
  serve: async () => (await import('./serve')).serveCommand,
  run: async () => (await import('./run')).runCommand,
  export: async () => (await import('./export')).exportCommand,
  import: async () => (await import('./import')).importCommand,
  tray: async () => (await import('./tray')).trayCommand,
}

function isCommand(word: string | undefined): word is CommandName {
  return word !== undefined && Object.hasOwn(COMMANDS, word)
}

function isUsageError(error: unknown): boolean {
  return error instanceof Error && 'code' in error && /^ERR_PARSE_ARGS/.test(String(error.code))
}

async function main(args: string[]): Promise<number> {
  const command = isCommand(args[0]) ? args[0] : null
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args
  if (flags.includes('--help') || flags.includes('-h')) {
    console.log(usage(command))
    return 0
  }
  if (flags.includes('--version')) {
    console.log(version)
    return 0
  }
  try {
    const run = await LOADERS[command ?? 'launch']()
    return await run(command ? args.slice(1) : args)
  } catch (error) {
    console.error(`commonpool: ${causeOf(error)}`)
    if (isUsageError(error)) console.error(`\n${usage(command)}`)
    return 2
  }
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` that has seen enough is no failure.
  if (error.code === 'EPIPE') process.exit(0)
  console.error(`commonpool: cannot write the output: ${error.message}`)
  process.exit(2)
})

process.exitCode = await main(process.argv.slice(2))
