import { program } from '../../src/main/hosts/cli/program'

const helpOn = (command) => command.helpInformation() + command.commands.map(helpOn).join('')

/** What `--help` prints for the program, and for each of its commands. */
export const allHelp = () => helpOn(program)
