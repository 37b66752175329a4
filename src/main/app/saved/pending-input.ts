/**
 * Unfinished text and thrown dice. They are saved outside the campaign's file, so undo does not
 * affect them and copies do not include them.
 */
import { z } from 'zod'
import { SOURCES } from '../../../shared/game'
import type { Refusal } from '../../../shared/result'
import { SidecarFile } from '../../platform/disk/json-file'

/** The longest that a change waits before it is written. */
const WRITE_MS = 300
/** The most recently edited drafts are kept, even of finished activities, which undo may reopen. */
const MAX_DRAFTS = 200

const savedThrow = z.object({
  id: z.int(),
  time: z.number(),
  source: z.enum(SOURCES),
  reader: z.string().optional(),
  player: z.string().optional(),
  /** The throw has been used in a roll, so a later die cannot be a rethrow of its cocked dice. */
  wasLaid: z.boolean().optional(),
  dice: z.array(
    z.object({
      sides: z.int().nullable(),
      face: z.int().nullable(),
      dismissed: z.boolean().optional(),
    }),
  ),
})
export type SavedThrow = z.infer<typeof savedThrow>

const stored = z.object({
  drafts: z.array(z.tuple([z.string(), z.string()])),
  throws: z.array(savedThrow),
  isBlank: z.boolean().default(false),
})

interface Storage {
  path: string
  campaign: { readonly born: number | null }
  failed: (refusal: Refusal) => void
}

export class PendingInput {
  /** Oldest first. Used throws stay, because a cancel or an undo can make them loose again. */
  throws: SavedThrow[]
  drafts: Map<string, string>
  /** The GM has blanked the table display. */
  isBlank: boolean
  private readonly file: SidecarFile<z.infer<typeof stored>> | null
  private timer: NodeJS.Timeout | undefined
  private isFailing = false

  /** With no `storage`, as on the start screen, nothing is saved. */
  constructor(private readonly storage: Storage | null = null) {
    this.file = storage && new SidecarFile(storage.path, stored, storage.campaign)
    const saved = this.file?.read()
    this.throws = saved?.throws ?? []
    this.drafts = new Map(saved?.drafts)
    this.isBlank = saved?.isBlank ?? false
  }

  setDraft(key: string, text: string | null): void {
    this.drafts.delete(key)
    if (text !== null) this.drafts.set(key, text)
    for (const oldest of [...this.drafts.keys()].slice(0, -MAX_DRAFTS)) this.drafts.delete(oldest)
    this.changed()
  }

  /** Adds the drafts and throws that the same game had in another file. */
  adopt({ throws, drafts }: Pick<PendingInput, 'throws' | 'drafts'>): void {
    if (throws.length + drafts.size === 0) return
    this.throws = [...this.throws, ...throws]
    for (const [key, text] of drafts) this.drafts.set(key, text)
    this.changed()
  }

  changed(): void {
    if (this.file) this.timer ??= setTimeout(() => this.flush(), WRITE_MS).unref()
  }

  /** Writes any change that is waiting, or that could not be written before. */
  flush(): void {
    const { storage, file } = this
    if (!storage || !file || !(this.timer || this.isFailing)) return
    clearTimeout(this.timer)
    this.timer = undefined
    const missed = file.readMissed()
    if (missed) {
      this.throws = [...missed.throws, ...this.throws]
      this.drafts = new Map([...missed.drafts, ...this.drafts])
    }
    const { drafts, throws, isBlank } = this
    const written = file.write({ drafts: [...drafts], throws, isBlank })
    if (!written.ok && !this.isFailing) storage.failed(written)
    this.isFailing = !written.ok
  }
}
