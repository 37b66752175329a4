/** Schemas for a window's queries. The renderer imports only their types, so it needs no zod. */
import { z } from 'zod'
import { PAGE_KINDS, LIMITS } from '../game'
import { ENTRY_KINDS, EXPORT_FORMATS, EXPORT_STYLES } from '../log'
import { NOTE_LIMITS } from '../world/import'
import { PICTURE_ID, PICTURE_LIMITS } from '../world/pictures'
import { MOST_PATTERNS } from '../dice/readers'

export const id = z.string().min(1).max(500)
const search = z.string().max(200).optional()
export const limit = z.int().min(1).max(LIMITS.page)

export const logQuery = z.strictObject({
  search,
  session: z.int().min(1).optional(),
  player: z.string().optional(),
  kind: z.enum(ENTRY_KINDS).optional(),
  starred: z.boolean().optional(),
  /** Only entries whose story is still to be written. */
  untold: z.boolean().optional(),
  /** Only amended Proposals that still lack their final wording. */
  unworded: z.boolean().optional(),
  correctable: z.boolean().optional(),
  /** Leaves out the GM's own notes and unshown writing, unless a search or a filter asks for them. */
  withoutPrep: z.boolean().optional(),
  /** Only entries older than the one with this id. */
  before: z.string().optional(),
  /** With `before`, that entry itself too, whatever the filters say. */
  inclusive: z.boolean().optional(),
  limit,
})
export type LogQuery = z.infer<typeof logQuery>

export const exportOptions = z.strictObject({
  format: z.enum(EXPORT_FORMATS),
  /** For `md` and `html`. Left out: the ledger. */
  style: z.enum(EXPORT_STYLES).optional(),
  /** Left out: the whole campaign. */
  session: z.int().min(1).optional(),
  gmNotes: z.boolean().optional(),
})
export type ExportOptions = z.infer<typeof exportOptions>

export const worldQuery = z.strictObject({
  search,
  kind: z.enum(PAGE_KINDS).optional(),
  retired: z.boolean().optional(),
  limit,
})
export type WorldQuery = z.infer<typeof worldQuery>

export const listQuery = worldQuery.extend({
  only: z.enum(['secret', 'nameless']).optional(),
  tag: search,
  /** How many results to skip. */
  skip: z.int().min(0).optional(),
})
export type ListQuery = z.infer<typeof listQuery>

export const pageRef = z.strictObject({
  is: z.enum(['element', 'character']),
  id,
})
export type PageRef = z.infer<typeof pageRef>

export const exhibitRequest = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal(['play', 'blank', 'map', 'join', 'rules']) }),
  z.strictObject({ kind: z.literal('recap'), session: z.int().min(1).optional() }),
  z.strictObject({ kind: z.literal(['element', 'entry', 'picture']), id }),
])
export type ExhibitRequest = z.infer<typeof exhibitRequest>

export const pictureRequest = z.strictObject({
  id: z.string().regex(PICTURE_ID),
  size: z.enum(['thumb', 'page', 'screen', 'large', 'whole']),
})
export type PictureRequest = z.infer<typeof pictureRequest>

export const noteFile = z.strictObject({
  /** Relative to the folder that is being imported, with `/` between folders. */
  path: z.string().min(1).max(2000),
  size: z
    .int()
    .min(0)
    .max(2 * PICTURE_LIMITS.bytes),
  /** The next chunk of the file. Left out for a file that is skipped for its name or size. */
  base64: z
    .base64()
    .max(2 * NOTE_LIMITS.noteBytes)
    .optional(),
})
export type NoteFile = z.infer<typeof noteFile>

export const importRequest = z.strictObject({
  id,
  public: z.boolean(),
  /** The folders that the GM has unticked. */
  without: z.array(z.string()).optional(),
  preview: z.boolean().optional(),
})
export type ImportRequest = z.infer<typeof importRequest>

/** Opens the system's file chooser. The chosen notes are kept under this id for `importNotes`. */
export const chooseNotesRequest = z.strictObject({ id, folder: z.boolean() })
export type ChooseNotesRequest = z.infer<typeof chooseNotesRequest>

const serialOptions = z.strictObject({
  mode: z.enum(['protocol', 'plain']),
  baud: z.int().min(300).max(2_000_000),
  repeats: z.boolean(),
  /** Identical lines in a row are always taken as separate throws. */
  neverRepeats: z.boolean().optional(),
  /** Line formats that the GM has taught a plain reader. */
  patterns: z.array(z.string().max(300).includes('{face}')).max(MOST_PATTERNS).optional(),
})
export const serialChanges = serialOptions.partial()
export type SerialChanges = z.infer<typeof serialChanges>

export const traySettings = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('virtual') }),
  z.strictObject({
    kind: z.literal('pixels'),
    device: z.string().min(1).max(200),
    name: z.string().max(200),
  }),
  z.strictObject({
    kind: z.literal('serial'),
    path: z.string().trim().min(1).max(500),
    ...serialOptions.shape,
    /** Finds the device again when a replug gives it another path. */
    usb: z
      .strictObject({ vendor: z.string(), product: z.string(), serial: z.string().optional() })
      .optional(),
  }),
])
export type TraySettings = z.infer<typeof traySettings>
export type SerialSettings = Extract<TraySettings, { kind: 'serial' }>
