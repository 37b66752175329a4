/** Turns what the GM has ticked in the Show dialog into commands. */
import { computed, reactive, toRef, watch, type ComputedRef } from 'vue'
import type { Command } from '../../../../shared/commands'
import { NameFinder, nameKey } from '../../../../shared/world/links'
import type { DocumentFact, PageDocument, WikiPage } from '../../../../shared/world'
import type { EmbeddedFacts } from '../../../client/stores/dialogs'
import { useDraft } from '../../../client/stores/drafts'
import { wordsIn } from '../wording'

interface Ticked {
  named: boolean
  /** What the table is to call the page. */
  name: string
  facts: string[]
  aliases: string[]
  tags: string[]
  /** The players who get it privately. Empty for everyone, and null until the GM has chosen. */
  to: string[] | null
}

export function useShowPage(
  { about }: WikiPage,
  { facts, shownName, shownAs }: PageDocument,
  embedded: EmbeddedFacts | undefined,
): {
  ticked: Ticked
  commands: ComputedRef<Command[]>
  realNameIn: (fact: DocumentFact) => string | undefined
  /** Drops the draft of the name, once that has been sent. */
  clear: () => void
} {
  const { form, clear } = useDraft(`showAs:${about.id}`, { name: shownAs ?? about.name })
  const ticked: Ticked = reactive({
    // A name may give something away. So it is not ticked if it is a new name for a known page, or
    // the real name of an embedded one.
    named: !shownName && (!embedded || shownAs !== null),
    name: toRef(form, 'name'),
    // Many secrets are not marked, so one hurried Enter must not show a whole page.
    // Only an embed's updates start ticked.
    facts: facts
      .filter(({ id }) => embedded?.facts.includes(id) && !embedded.excerpts.includes(id))
      .filter(({ state, gmOnly }) => state === 'outdated' && !gmOnly)
      .map(({ id }) => id),
    aliases: [],
    tags: [],
    to: [],
  })
  // The host has only checked the facts against a name that was chosen before this dialog opened.
  const finder = new NameFinder([
    { ...about, aliases: [], shownAs: undefined, unlinked: undefined },
  ])
  const factsWithName = shownAs
    ? []
    : facts.filter(({ body }) => finder.mentioned(wordsIn(body)).length > 0)
  const isDisguised = computed(() => ticked.named && nameKey(ticked.name) !== nameKey(about.name))
  watch(
    isDisguised,
    (is) => {
      if (is)
        ticked.facts = ticked.facts.filter((id) => !factsWithName.some((fact) => fact.id === id))
    },
    { immediate: true },
  )
  const realNameIn = (fact: DocumentFact): string | undefined =>
    fact.realName ?? (isDisguised.value && factsWithName.includes(fact) ? about.name : undefined)
  const commands = computed((): Command[] => {
    const { facts, aliases, tags, to } = ticked
    const pageId = about.id
    const name = ticked.name.trim()
    const named = ticked.named && name !== '' && name !== shownName
    const chosen = name === about.name ? null : name
    // If the name is unticked, one that was chosen earlier is cleared, or it would be shown with
    // the facts.
    const wanted = named ? chosen : shownName === null ? null : shownAs
    const renames = wanted !== shownAs
    const renameCommands: Command[] = renames
      ? [{ type: 'editElement', element: pageId, shownAs: wanted }]
      : []
    if (to?.length !== 0) {
      if (!to || facts.length === 0) return []
      // A new name for a page that the table knows would reach it at once.
      const givesName = named && shownName === null
      const show: Command = { type: 'reveal', element: pageId, facts, named: givesName, to }
      return givesName ? [...renameCommands, show] : [show]
    }
    const hasPieces = facts.length + aliases.length + tags.length > 0
    if (!named && !hasPieces) return []
    // A page that the table knows takes its new name at once.
    if (renames && !hasPieces && shownName !== null) return renameCommands
    return [...renameCommands, { type: 'reveal', element: pageId, facts, aliases, tags, named }]
  })
  return { ticked, commands, realNameIn, clear }
}
