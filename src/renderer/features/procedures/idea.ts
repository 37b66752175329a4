/** Asking for the words of a Proposal or an Invite, and for where in the World they go. */
import type { Command, CommandOf } from '../../../shared/commands'
import { PAGE_KIND_NAMES, type PageKind } from '../../../shared/game'
import type { Named } from '../../../shared/world/links'
import { useDrafts } from '../../client/stores/drafts'
import { useHost } from '../../client/stores/host'
import type { Heading } from '../../ui/fields/choice'
import { write } from '../questions/questions'
import type { TextOptions } from '../questions/text-options'
import { about, showNameCommands } from '../world/filing/commands'
import { confirmShowName } from '../world/filing/namesakes'

type Subject = Pick<CommandOf<'propose'>, 'element' | 'character' | 'kind' | 'name'>

/** If no page is given, the typed words decide which page the idea is about. */
export async function writeIdea(
  heading: Heading,
  given: Named | undefined,
  command: (text: string, subject: Subject) => Command,
  writing: Omit<TextOptions<PageKind>, 'kinds' | 'kind'>,
): Promise<void> {
  /** An idea about a secret page waits until the GM has agreed to show that page's name. */
  const waiting: { secret: Named; idea: Command }[] = []
  const filing = given ? { reach: undefined } : ({ kinds: PAGE_KIND_NAMES, kind: 'other' } as const)
  await write(
    heading,
    (typed, kind, filed) => {
      const page = given ?? filed?.element
      const subject = page ? about(page) : { kind, ...(filed?.name && { name: filed.name }) }
      const idea = command(filed?.text ?? typed, subject)
      if (!page?.secret) return useHost().play(idea)
      waiting.push({ secret: page, idea })
      return true
    },
    { ...writing, ...filing, keepsDraft: true },
  )
  for (const { secret, idea } of waiting) {
    await confirmShowName(secret)
    if (!(await useHost().play(...showNameCommands(secret), idea))) return
  }
  useDrafts().set(writing.draft, null)
}
