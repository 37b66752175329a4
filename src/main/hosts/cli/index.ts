/** The command line's entry. Whatever goes wrong is told on one line, with exit code 2. */
import { CommanderError } from 'commander'
import { causeOf } from '../../../shared/result'
import { program } from './program'

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` that has seen enough is no failure.
  if (error.code === 'EPIPE') process.exit(0)
  console.error(`commonpool: cannot write the output: ${error.message}`)
  process.exit(2)
})

try {
  await program.parseAsync(process.argv, { from: 'node' })
} catch (error) {
  const isTold = error instanceof CommanderError
  if (!isTold) console.error(`commonpool: ${causeOf(error)}`)
  process.exitCode = isTold && error.exitCode === 0 ? 0 : 2
}
