/** Connects a page's editor to the World: following links, adding pictures and showing facts. */
import { onMounted, onUnmounted, proxyRefs, ref, shallowRef, watch } from 'vue'
import { LIMITS } from '../../../../shared/game'
import { nodesIn } from '../../../../shared/markdown'
import type { PageRef } from '../../../../shared/requests/queries'
import type { DocumentFact, WikiPage } from '../../../../shared/world'
import { storePicture } from '../../../client/pictures'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { usePlaces } from '../../../client/stores/places'
import { newPageId, useWorld } from '../../../client/stores/world'
import { leaveFields } from '../../../ui/keys/focus'
import { holdKeysDuring } from '../../../ui/keys/type-ahead'
import { openPicture } from '../../maps/actions'
import type { Destination, FactBox, PageContext } from '../editor/context'
import type { PageEditor } from '../editor/editor'
import { loadEditor } from '../editor/load'
import { savedCaretIn, dropCaret, saveCaret } from './saved-caret'
import type { PageText } from './page-text'
import { usePageTexts } from './page-texts'
import { hideFact, showFact } from '../show/show-fact'
import { useUndoShow } from '../show/use-undo-show'
import { wordsIn } from '../wording'

export interface EditorHandle extends Pick<PageContext, 'show' | 'hide' | 'addPictures'> {
  editor: PageEditor | undefined
  text: PageText
  boxes: FactBox[]
  /** How many batches of pictures are still being stored. */
  pendingPictures: number
  /** The id of the picture that was added last. */
  newestPicture: string | undefined
}

/** The heading to scroll to once its page has opened. */
let pendingHeading: { id: string; heading: string } | null = null

function areSame(boxes: FactBox[], others: FactBox[]): boolean {
  const isSame = (box: FactBox, at: number): boolean =>
    Object.entries(box).every(([field, value]) => others[at]?.[field as keyof FactBox] === value)
  return boxes.length === others.length && boxes.every(isSame)
}

export function useEditor(
  place: () => HTMLElement | null,
  page: () => WikiPage,
  open: (page: PageRef) => void,
): EditorHandle {
  const world = useWorld()
  const messages = useMessages()
  const texts = usePageTexts()
  const host = useHost()
  const places = usePlaces()
  const campaign = (): string => host.view?.game?.id ?? ''
  const text = texts.open(page())
  const editor = shallowRef<PageEditor>()
  const boxes = shallowRef<FactBox[]>([])
  const pendingPictures = ref(0)
  const newestPicture = ref<string>()

  /** What is shown must be what the GM is looking at, so it is saved first. */
  async function withFact(
    at: number,
    act: (fact: DocumentFact, page: WikiPage) => Promise<unknown>,
  ): Promise<void> {
    const { doc } = text
    const saved = await text.settle()
    if (!saved) return
    if (!text.doc.eq(doc)) return messages.refuse('The page has just changed. Look at it again.')
    const fact = editor.value?.factAt(at)
    if (fact) await act(fact, saved)
  }

  function show(at: number, picture?: string, asksWho?: boolean): void {
    void holdKeysDuring(withFact(at, (fact) => showFact(fact, picture, asksWho)))
  }

  function hide(at: number): void {
    void holdKeysDuring(withFact(at, (fact, saved) => hideFact(saved, fact)))
  }

  function jump(heading: string): void {
    const at = editor.value?.startOfPart(heading)
    if (at === undefined) messages.refuse(`This page has no “${heading}”.`)
    else editor.value?.scrollTo(at)
  }

  function go({ is, id, heading }: PageRef & { heading?: string }): void {
    if (heading && id === page().about.id) return jump(heading)
    pendingHeading = heading ? { id, heading } : null
    open({ is, id })
  }

  async function follow(to: Destination): Promise<void> {
    if (typeof to !== 'string')
      return to.is === 'picture' ? openPicture(to.id, page().about.id) : go(to)
    if (to.length > LIMITS.name)
      return messages.refuse(`A page’s name is ${LIMITS.name} characters at most.`)
    const id = newPageId()
    await text.save()
    if (!(await host.play({ type: 'writePage', id, name: to, text: '' }))) return
    texts.justMade = id
    open({ is: 'element', id })
  }

  /** A refused picture does not stop the others. */
  async function addPictures(files: File[]): Promise<void> {
    const problems: string[] = []
    let isFirst = !page().about.picture
    pendingPictures.value++
    for (const file of files) {
      const id = await storePicture(file)
      if (!id.ok) problems.push(id.message)
      else if (!editor.value) problems.push(`“${file.name}” was not added, as its page was closed.`)
      else {
        editor.value.insertPicture(id.value, isFirst)
        newestPicture.value = id.value
        isFirst = false
      }
    }
    await text.save()
    pendingPictures.value--
    if (problems.length > 0) messages.refuse(problems.join(' '))
  }

  async function headingsOf(name: string): Promise<string[]> {
    const about = name.trim() ? world.finder.exactly(name)[0] : page().about
    const found = about && (await host.fetch('page', { is: about.is, id: about.id }))
    const nodes = found?.ok ? (found.value?.document?.facts.flatMap(({ body }) => body) ?? []) : []
    return nodesIn(nodes).flatMap((node) => (node.type === 'heading' && wordsIn([node])) || [])
  }

  const context: PageContext = {
    page: () => page().about,
    names: () => world.names,
    finder: () => world.finder,
    headingsOf,
    follow: (to) => void holdKeysDuring(follow(to)),
    show,
    hide,
    ...useUndoShow(),
    addPictures: (files) => void addPictures(files),
    save: () => void text.save(),
    leave: leaveFields,
    onBoxes(next) {
      if (!areSame(next, boxes.value)) boxes.value = next
    },
  }

  function rememberCaret(): void {
    const at = editor.value?.caret ?? null
    const { is, id } = page().about
    if (at !== null)
      saveCaret({ campaign: campaign(), place: places.current, page: { is, id }, at })
  }

  function restoreCaret(opened: PageEditor): void {
    const caret = savedCaretIn(campaign(), places.current)
    if (caret?.page.id !== page().about.id) return
    opened.focusAt(caret.at)
    // The same page may be open out of sight, in Play.
    if (opened.caret !== null) dropCaret()
  }

  async function mount(): Promise<void> {
    const { PageEditor } = await loadEditor()
    const parent = place()
    if (!parent) return
    editor.value = new PageEditor(parent, text, context)
    // A page that was just created opens ready for typing.
    if (texts.justMade === page().about.id) editor.value.focus()
    else restoreCaret(editor.value)
    texts.justMade = null
    if (pendingHeading?.id === page().about.id) jump(pendingHeading.heading)
    pendingHeading = null
  }

  watch(page, (now) => text.offer(now), { immediate: true })
  watch(
    () => world.finder,
    () => editor.value?.redraw(),
  )
  onMounted(() => holdKeysDuring(mount()))
  addEventListener('pagehide', rememberCaret)
  onUnmounted(() => {
    removeEventListener('pagehide', rememberCaret)
    editor.value?.destroy()
    editor.value = undefined
    void texts.close(text)
  })

  return proxyRefs({
    editor,
    text,
    boxes,
    pendingPictures,
    newestPicture,
    show,
    hide,
    addPictures: context.addPictures,
  })
}
