/** What the GM can do to a page, besides writing it and showing it. */
import { computed, type ComputedRef } from 'vue'
import { picturesIn } from '../../../../shared/markdown'
import { sentences } from '../../../../shared/text/prose'
import type { WikiPage } from '../../../../shared/world'
import { useDialogs } from '../../../client/stores/dialogs'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import type { MenuItem } from '../../../ui/fields/menu'
import { holdKeysDuring } from '../../../ui/keys/type-ahead'
import { findMap, openPicture } from '../../maps/actions'
import { begin } from '../../play/threads/flow'
import { invite } from '../../procedures/invite/flow'
import { propose } from '../../procedures/proposal/flow'
import { isOnTheTv, showFact, takePictureDown } from '../show/show-fact'
import type { EditorHandle } from '../document/use-editor'

type OptionalItems = (MenuItem | false)[]

function pictureItems({ about, document }: WikiPage, editing: EditorHandle | null): OptionalItems {
  const all = document?.facts.flatMap(({ body }) => picturesIn(body)) ?? []
  const newest = editing?.newestPicture
  // The newest picture, or else the portrait.
  const picture = newest && editing.text.doc.toString().includes(newest) ? newest : all[0]
  if (!picture) return []
  async function show(): Promise<void> {
    const saved = await editing?.text.settle()
    const fact = saved?.document?.facts.find(({ body }) => picturesIn(body).includes(picture ?? ''))
    if (fact) await showFact(fact, picture)
  }
  const open = (): void => openPicture(picture, about.id)
  // A map is opened instead, so that the GM can choose which part to show.
  const run = findMap(picture) ? open : () => holdKeysDuring(show())
  return [
    { label: 'Open the picture', shortcut: 'openPicture', run: open },
    isOnTheTv(picture)
      ? {
          label: 'Take the picture down',
          shortcut: 'showPicture',
          run: () => takePictureDown(picture),
        }
      : { label: 'Show the picture', shortcut: 'showPicture', run },
  ]
}

/** Uses the table's id for the page, which may differ from the GM's. */
async function putOnTheTv({ about }: WikiPage): Promise<void> {
  const host = useHost()
  const tablePage = await host.lookUp('previewPage', { is: about.is, id: about.id })
  if (tablePage) await host.change('exhibit', { kind: 'element', id: tablePage.about.id })
}

/** A rewording starts from what the table has, and never from the GM's text. */
async function reword({ about }: WikiPage): Promise<void> {
  const tablePage = await useHost().lookUp('previewPage', { is: about.is, id: about.id })
  const wording = sentences(tablePage?.element?.facts.map(({ words }) => words) ?? [])
  await begin('propose', 'Proposal', () => propose(about, wording))
}

function playerItems(page: WikiPage): OptionalItems {
  const { about, element: pageView, document } = page
  const { game, plays } = useTable()
  if (!game.session || !plays.pools || about.secret || about.retired) return []
  const hasWording =
    pageView?.facts.length || document?.facts.some(({ state }) => state !== 'unshown')
  return [
    {
      label: 'A player proposes a fact',
      shortcut: 'propose',
      run: () => begin('propose', 'Proposal', () => propose(about)),
    },
    Boolean(hasWording) && { label: 'A player proposes a rewording', run: () => reword(page) },
    {
      label: 'A player asks about it',
      shortcut: 'invite',
      run: () => begin('invite', 'Invite', () => invite(about)),
    },
  ]
}

function pageItems(page: WikiPage): OptionalItems {
  const { about, element: pageView, document } = page
  const host = useHost()
  const { game } = useTable()
  const { show } = useDialogs()
  const planned = game.tonight.plan.map(({ id }) => id)
  const merge = { label: 'Merge…', run: () => show({ name: 'merge', from: about }) }
  if (!pageView) return [about.is === 'character' && merge]
  const mayPlan = about.name !== '' && !about.retired && !planned.includes(about.id)
  return [
    {
      label: 'Kind, aliases and tags…',
      shortcut: 'editElement',
      run: () => show({ name: 'element', page, element: pageView }),
    },
    about.kind === 'other' &&
      about.name !== '' &&
      !about.character && {
        label: 'Make a character',
        run: () => host.play({ type: 'editElement', element: about.id, kind: 'character' }),
      },
    mayPlan && {
      label: 'Add to the plan',
      run: () => host.play({ type: 'setPlan', elements: [...planned, about.id] }),
    },
    merge,
    { label: 'History', run: () => show({ name: 'history', id: about.id }) },
    Boolean(document?.hideable && !about.secret) && {
      label: 'Hide the whole page',
      run: () => host.play({ type: 'editElement', element: about.id, secret: true }),
    },
  ]
}

/** The items of the page's More menu, in groups. */
export function usePageActions(
  page: () => WikiPage,
  editing: () => EditorHandle | null,
  choosePicture: () => void,
): ComputedRef<MenuItem[][]> {
  const host = useHost()
  return computed(() => {
    const { about, element: pageView } = page()
    const forTheTable: OptionalItems = [
      { label: 'Add a picture…', run: choosePicture },
      ...pictureItems(page(), editing()),
      Boolean(pageView && host.view?.display.open && !about.secret) && {
        label: 'Put it on the table display',
        shortcut: 'exhibit',
        run: () => putOnTheTv(page()),
      },
    ]
    return [forTheTable, playerItems(page()), pageItems(page())]
      .map((group) => group.filter((item) => item !== false))
      .filter((group) => group.length > 0)
  })
}
