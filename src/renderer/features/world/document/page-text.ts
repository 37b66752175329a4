/** One page's text while it is being edited. It saves itself, and merges in the host's changes. */
import { ChangeSet, Text } from '@codemirror/state'
import { ref } from 'vue'
import type { Command } from '../../../../shared/commands'
import { NOTE_LIMITS } from '../../../../shared/world/import'
import type { PageRef } from '../../../../shared/requests/queries'
import { refuse, type Result } from '../../../../shared/result'
import type { PageDocument, WikiPage } from '../../../../shared/world'
import { about } from '../filing/commands'
import { changesBetween } from './changes'
import type { UnsavedText } from './unsaved-text'

const PAUSE_MS = 600
const LONGEST_UNSAVED_MS = 5000
/** After a longer break, writing is a new undo step. */
const UNDO_GROUP_MS = 120_000
const HOST_UNREACHABLE = 'They will be saved once Commonpool is back.'
const AFTER_THE_LINE = 'They will be saved once you leave this line.'
const TOO_LONG = 'A page holds about a million characters. Move some of this to another page.'

export interface PageHost {
  play(command: Command): Promise<Result<unknown>>
  page(page: PageRef): Promise<Result<WikiPage | null>>
  /** Stores unsaved text in the window. Returns false if that failed. */
  keep(unsaved: UnsavedText): boolean
  drop(page: PageRef): void
  /** Reports that an edit has taken this many facts back from the table. */
  tookBack(facts: number): void
}

function countCopies(page: Result<WikiPage | null>): number | null {
  const document = page.ok && page.value?.document
  if (!document) return null
  return (
    document.facts.filter(({ state }) => state !== 'unshown').length + document.leftBehind.length
  )
}

export class PageText {
  /** The text in the editor. */
  doc: Text
  /** The changes from the host's text to `doc`. */
  unsaved: ChangeSet
  /** The host's last document, or null once its offsets no longer match the host's text. */
  document: PageDocument | null = null
  /** Why the text is not saved, or empty. */
  readonly problem = ref('')
  /**
   * Set by the open editor. `changes` come from the host, and have already been applied to `doc`.
   */
  onAnswer: ((changes: ChangeSet) => void) | null = null

  private readonly page: PageRef
  private base: string
  private isNew: boolean
  private sent: { text: string; since: ChangeSet } | null
  /** The host's next document includes our own write, so any conflict is already marked in it. */
  private hasWritten = false
  /** The caret is still in the line that was last changed, so its words may be half typed. */
  private isInLine = false
  /** A save was postponed, because it would have taken facts back from the table. */
  private isPostponed = false
  private queue: Promise<unknown> = Promise.resolve()
  private pause?: ReturnType<typeof setTimeout>
  private deadline?: ReturnType<typeof setTimeout>
  private savedAt = -Infinity

  constructor(
    private readonly host: PageHost,
    { page, isNew, base, text, sent }: UnsavedText,
  ) {
    this.page = page
    this.isNew = isNew
    this.base = base
    this.doc = Text.of(text.split('\n'))
    this.unsaved = changesBetween(base, text)
    this.sent = sent === undefined ? null : { text: sent, since: changesBetween(sent, text) }
  }

  get isSaved(): boolean {
    return this.unsaved.empty
  }

  edit(changes: ChangeSet, doc: Text, isInLine = false): void {
    this.isInLine = isInLine
    this.doc = doc
    this.unsaved = this.unsaved.compose(changes)
    if (this.sent) this.sent.since = this.sent.since.compose(changes)
    clearTimeout(this.pause)
    this.pause = setTimeout(() => this.autosave(), PAUSE_MS)
    this.deadline ??= setTimeout(() => this.autosave(), LONGEST_UNSAVED_MS)
  }

  leaveLine(): void {
    this.isInLine = false
    if (this.isPostponed) this.autosave()
  }

  /**
   * Takes a fetched page. If its text differs, it may predate our last write, so it is fetched
   * again.
   */
  offer({ document }: WikiPage): Promise<unknown> {
    return this.enqueue<unknown>(() =>
      document?.text === this.base && !this.sent ? this.adopt(document) : this.refresh(),
    )
  }

  /** Call this after restoring unsaved text, because the host may have received some of it. */
  resume(): Promise<unknown> {
    return this.enqueue(() => this.refresh())
  }

  /** Returns whether everything is saved. */
  save(): Promise<boolean> {
    return this.enqueue(() => this.write())
  }

  /** Creates the page, unless it exists already. The name may be empty. Returns whether it did. */
  create(name: string): Promise<boolean> {
    return this.enqueue(() => this.isNew && this.write(name))
  }

  /** Saves, and returns the saved page, or null if saving failed. */
  settle(): Promise<WikiPage | null> {
    return this.enqueue(async () => ((await this.write()) ? this.refresh() : null))
  }

  /** Saves, and makes the next edit a new undo step. */
  leave(): Promise<boolean> {
    return this.save().finally(() => (this.savedAt = -Infinity))
  }

  /** Stores the unsaved text so that it survives a reload. Returns false if that failed. */
  keep(): boolean {
    if (this.isSaved) {
      this.host.drop(this.page)
      return true
    }
    const { page, isNew, base } = this
    const text = this.doc.toString()
    const sent = this.sent?.text
    return this.host.keep({ page, isNew, base, text, sent: sent === text ? undefined : sent })
  }

  private autosave(): void {
    void this.enqueue(() => this.write(undefined, true))
  }

  private enqueue<T>(task: () => T | Promise<T>): Promise<T> {
    const done = this.queue.then(task)
    this.queue = done.catch(() => undefined)
    return done
  }

  private async write(name?: string, canWait = false): Promise<boolean> {
    this.isPostponed = false
    clearTimeout(this.pause)
    clearTimeout(this.deadline)
    this.deadline = undefined
    // An unanswered write may have arrived. Sent again, it would conflict with itself.
    if (this.sent) await this.refresh()
    if (this.sent) return this.fail(HOST_UNREACHABLE)
    if (name === undefined && (this.isSaved || (this.isNew && this.doc.length === 0))) return true
    const text = this.doc.toString()
    const sent = (this.sent = { text, since: ChangeSet.empty(text.length) })
    const isHalfTyped = canWait && this.isInLine
    let result = await this.send(text, { name, keepShown: true })
    if (!result.ok && result.code === 'takes-back') {
      if (isHalfTyped) return this.postpone()
      result = await this.takeBack(text)
    }
    if (result.ok || result.code === 'no-change') {
      this.confirm(sent.text, sent.since)
      this.savedAt = Date.now()
      this.hasWritten = true
      if (!result.ok) await this.refresh()
      return true
    }
    if (result.code === 'lost') return this.fail(HOST_UNREACHABLE)
    this.sent = null
    return this.fail(result.message)
  }

  /**
   * Waits for the caret to leave the line, because `## Secret` may be the start of `## Secretary`.
   */
  private postpone(): false {
    this.sent = null
    this.isPostponed = true
    if (!this.isInLine) this.autosave()
    return this.keep() ? false : this.fail(AFTER_THE_LINE)
  }

  private async takeBack(text: string): Promise<Result<unknown>> {
    const before = countCopies(await this.host.page(this.page)) ?? 0
    const result = await this.send(text, {})
    const after = countCopies(await this.host.page(this.page)) ?? before
    if (result.ok && after < before) this.host.tookBack(before - after)
    return result
  }

  private fail(reason: string): false {
    this.problem.value = this.keep()
      ? `Not saved yet, but your words are kept in this window. ${reason}`
      : `Not saved. Copy your words before you close this window. ${reason}`
    return false
  }

  private async send(
    text: string,
    { name, keepShown }: { name?: string; keepShown?: boolean },
  ): Promise<Result<unknown>> {
    if (text.length > NOTE_LIMITS.noteBytes) return refuse('too-large', TOO_LONG)
    if (this.isNew)
      return this.host.play({ type: 'writePage', id: this.page.id, name: name || undefined, text })
    const continues = Date.now() - this.savedAt < UNDO_GROUP_MS
    const { base } = this
    return this.host.play({
      type: 'writePage',
      ...about(this.page),
      text,
      base,
      continues,
      keepShown,
    })
  }

  /** Records that the host has saved `text`. `since` is what has been typed after it. */
  private confirm(text: string, since: ChangeSet): void {
    if (text !== this.base) this.document = null
    this.base = text
    this.unsaved = since
    this.sent = null
    this.isNew = false
    this.problem.value = ''
    this.keep()
  }

  private async refresh(): Promise<WikiPage | null> {
    const fetched = await this.host.page(this.page)
    if (!fetched.ok) return null
    const document = fetched.value?.document ?? null
    if (document?.text === this.doc.toString()) {
      this.confirm(document.text, ChangeSet.empty(this.doc.length))
    } else if (this.sent && document?.text === this.sent.text) {
      this.confirm(this.sent.text, this.sent.since)
    }
    this.sent = null
    if (fetched.value) this.adopt(document)
    return fetched.value
  }

  private adopt(document: PageDocument | null): void {
    const text = document?.text ?? ''
    this.isNew = false
    // Both sides have changed the text. The host merges them, and marks any conflict.
    if (text !== this.base && !this.isSaved && !this.hasWritten) return this.autosave()
    const theirs = changesBetween(this.base, text)
    const changes = theirs.map(this.unsaved)
    this.unsaved = this.unsaved.map(theirs, true)
    this.doc = changes.apply(this.doc)
    this.base = text
    this.document = document
    this.hasWritten = false
    this.onAnswer?.(changes)
  }
}
