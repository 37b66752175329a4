/** The latest view, and the functions that send requests to the host. */
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { Command } from '../../../shared/commands'
import { LIMITS } from '../../../shared/game'
import type { FileRequest, Payload, Reply, RequestName } from '../../../shared/requests'
import { causeOf, type Result } from '../../../shared/result'
import type { View } from '../../../shared/view'
import { currentBridge } from '../bridge/current'
import { holdKeysDuring } from '../../ui/keys/type-ahead'
import { useMessages } from './messages'
import { reuseUnchanged } from '../reuse-unchanged'

type Change = { [Name in RequestName]: Reply<Name> extends View ? Name : never }[RequestName]

export const useHost = defineStore('host', () => {
  const bridge = currentBridge()
  const messages = useMessages()
  const view = shallowRef<View | null>(null)
  const lost = ref<string | null>(null)
  /** Views pushed while a change is pending. They are applied with its reply, in a single frame. */
  let queuedViews: View[] | null = null
  let cancels = 0

  function applyView(next: View): void {
    const last = view.value
    if (last && next.revision <= last.revision) return
    view.value = reuseUnchanged(last, next)
    if (next.game?.sitting !== last?.game?.sitting) messages.dismiss()
    const { notice } = next
    if (notice && notice.id !== last?.notice?.id) messages.notify(notice.message, notice)
    else if (!notice?.standing && messages.news?.standing) messages.dismiss()
    // The offer to turn phones on ends once they are on.
    if (next.seats && messages.news?.phones) messages.dismiss()
  }

  function receive(next: View): void {
    if (queuedViews) queuedViews.push(next)
    else applyView(next)
  }

  function showRefusal<T>(result: Result<T>): Result<T> {
    if (result.ok) messages.clear()
    // A damaged campaign has its own notice, which also offers recovery.
    else if (result.code !== 'damaged') messages.refuse(result.message)
    return result
  }

  /** A plain request. Keys do not wait for it, and a refusal is not shown. */
  function fetch<Name extends RequestName>(
    name: Name,
    payload: Payload<Name>,
  ): Promise<Result<Reply<Name>>> {
    return bridge.request(name, payload)
  }

  /** Fetches data for the next question, while keys wait. A refusal is shown, and gives null. */
  async function lookUp<Name extends RequestName>(
    name: Name,
    payload: Payload<Name>,
  ): Promise<Reply<Name> | null> {
    const result = showRefusal(await holdKeysDuring(fetch(name, payload)))
    return result.ok ? result.value : null
  }

  /** Requests a change, while keys wait. A refusal is shown, and gives false. */
  async function change<Name extends Change>(name: Name, payload: Payload<Name>): Promise<boolean> {
    const pushed = (queuedViews ??= [])
    try {
      const result = showRefusal(await holdKeysDuring(fetch(name, payload)))
      if (result.ok) pushed.push(result.value)
      return result.ok
    } finally {
      queuedViews = null
      pushed.splice(0).forEach(applyView)
    }
  }

  /** The commands are one step, and answer the prompt now on the screen. */
  function stepOf(commands: Command[]): Payload<'play'> {
    return { commands, prompt: view.value?.game?.promptId ?? '', request: crypto.randomUUID() }
  }

  function play(...commands: Command[]): Promise<boolean> {
    return change('play', stepOf(commands))
  }

  /** For saving while the GM types. Keys do not wait for it, and a refusal is not shown. */
  async function playInBackground(...commands: Command[]): Promise<Result<View>> {
    const result = await fetch('play', stepOf(commands))
    if (result.ok) receive(result.value)
    return result
  }

  async function saveFile(order: FileRequest): Promise<boolean> {
    const cancelled = cancels
    const earlier = view.value?.notice?.id
    const saved = await bridge.saveFile(order)
    // In a browser, a cancelled download looks like a failure, which need not be shown.
    if (saved.ok || cancels === cancelled) showRefusal(saved)
    // Keep any warning that the host gave about this file.
    const notice = view.value?.notice
    const remark = notice && notice.id !== earlier ? ` ${notice.message}` : ''
    if (saved.ok && saved.value) messages.notify(`Saved “${saved.value}”.${remark}`)
    return saved.ok && saved.value !== null
  }

  function cancelJob(id: number): void {
    cancels++
    void fetch('cancelJob', { id })
  }

  async function copyText(text: string): Promise<void> {
    if (showRefusal(await bridge.copyText(text)).ok) messages.notify('Copied.')
  }

  async function openFile(): Promise<void> {
    const opened = await bridge.openFile()
    if (!opened.ok && opened.message !== messages.news?.message) showRefusal(opened)
  }

  async function openDisplay(): Promise<void> {
    showRefusal(await bridge.openDisplay())
  }

  function report(error: unknown): void {
    console.error(error)
    messages.notify(`Something went wrong on this screen (${causeOf(error)}). Your game is saved.`)
    const details = (error instanceof Error && error.stack) || causeOf(error)
    void fetch('reportError', { message: details.slice(0, LIMITS.text) })
  }

  async function fetchView(): Promise<void> {
    const first = await fetch('view', {})
    if (first.ok) applyView(first.value)
    else lost.value ??= first.message
  }

  // Listening comes first, as a view pushed before that would be lost.
  bridge.onView(receive)
  bridge.onLost((reason) => {
    lost.value = reason
    if (!reason) void fetchView()
  })
  const firstView = fetchView()

  return {
    native: bridge.native,
    firstView,
    view,
    lost,
    fetch,
    lookUp,
    change,
    play,
    playInBackground,
    saveFile,
    cancelJob,
    copyText,
    openFile,
    openDisplay,
    report,
  }
})
