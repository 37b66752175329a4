import { challengeCommands } from './challenge'
import { deusCommands } from './deus'
import { inviteCommands } from './invite'
import { proposalCommands } from './proposal'
import { rollCommands } from './roll'

export const procedureCommands = [
  ...proposalCommands,
  ...inviteCommands,
  ...deusCommands,
  ...rollCommands,
  ...challengeCommands,
] as const
