/** Everything that a window can ask of the app. Both ends take their types from this table. */
import { z } from 'zod'
import type { PipeEvent, PipeRequest } from '../dice/bluetooth'
import type { Command } from '../commands'
import type { AmendableRow, CorrectionPreview } from './corrections'
import { LIMITS, PLAYS } from '../game'
import type { Catalog } from './library'
import type { Named } from '../world/links'
import type { LogResults, Recap } from '../log'
import type { LooseEnds } from '../world/loose-ends'
import type { GmPicture, ListedMap } from '../world/maps'
import type { ImportReport, NoteFolder, NoteSource } from '../world/import'
import type { RollView } from '../procedures/roll'
import {
  exhibitRequest,
  exportOptions,
  id,
  limit,
  listQuery,
  logQuery,
  noteFile,
  importRequest,
  pageRef,
  serialChanges,
  traySettings,
} from './queries'
import type { Address } from '../phones/seats'
import { TURNS } from '../view/stage'
import type { TrayLine, TrayPort } from '../dice/readers'
import type { View } from '../view'
import type { Listing, Pad, TieMap, WikiPage } from '../world'

const nothing = z.strictObject({})
const name = z.string().max(LIMITS.text)
/** The dispatcher checks each command, since it must do so for scripts too. */
const commands = z.array(z.custom<Command>()).min(1).max(500)
const prompt = z.string().max(100)
const count = z.int().min(0).max(LIMITS.dice)

/** This schema is kept apart from its type, so that the renderer need not load zod. */
export const pipeEvent: z.ZodType<PipeEvent> = z.strictObject({
  device: z.string().max(200),
  is: z.enum(['linked', 'unreached', 'stranger', 'lost', 'said']),
  bytes: z.array(z.int().min(0).max(255)).max(512).optional(),
})

export const payloads = {
  view: nothing,
  /** The table display's view, for the small preview in the GM's window. */
  displayView: nothing,
  /** A table display reports that it is open. */
  showing: nothing,
  play: z.strictObject({ commands, prompt, request: z.string().min(1).max(100) }),
  previewRoll: z.strictObject({ commands }),
  deusOdds: z.strictObject({
    character: id.optional(),
    entry: id.optional(),
    late: z.boolean().optional(),
    subtract: z.boolean(),
    outside: z.strictObject({ value: z.int(), target: z.int(), under: z.boolean() }).optional(),
  }),
  /** With no `entry`, the accepted rows of the open Group Challenge. */
  amendable: z.strictObject({ entry: id.optional() }),
  previewCorrection: z.strictObject({ commands }),
  highlight: z.strictObject({ character: id }),

  log: logQuery,
  recap: z.strictObject({ session: logQuery.shape.session }),
  exhibit: exhibitRequest,
  turnDisplay: z.strictObject({ degrees: z.literal(TURNS) }),
  previewExport: exportOptions,
  cancelJob: z.strictObject({ id: z.int() }),

  names: nothing,
  elements: listQuery,
  page: pageRef,
  /** The page as the table would see it after these commands. */
  previewPage: pageRef.extend({ commands: commands.optional(), player: id.optional() }),
  history: z.strictObject({ id, limit }),
  mentions: pageRef.extend({ limit }),
  map: z.strictObject({ around: pageRef.optional() }),
  /** The maps that the table has been shown. (`map` is the chart of Ties.) */
  maps: nothing,
  wholePicture: z.strictObject({ id, element: id.optional() }),
  looseEnds: z.strictObject({ limit }),
  pad: z.strictObject({ limit }),
  /** Notes are sent a batch at a time, under an id of the window's choosing, and then imported. */
  readNotes: z.strictObject({
    id,
    folder: z.string().optional(),
    files: z.array(noteFile).max(1000),
  }),
  /** Reads a folder on this computer, instead of notes sent with `readNotes`. */
  openNotes: z.strictObject({ id, path: z.string().min(1).max(4000) }),
  noteFolders: z.strictObject({ id }),
  noteSource: nothing,
  importNotes: importRequest,

  catalog: nothing,
  createCampaign: z.strictObject({ name, plays: z.enum(PLAYS).optional() }),
  openSample: nothing,
  openCampaign: z.strictObject({ id }),
  closeCampaign: nothing,
  renameCampaign: z.strictObject({ id, name }),
  duplicateCampaign: z.strictObject({ id }),
  removeCampaign: z.strictObject({ id }),
  /** Brings back a removed campaign, or a backup as a campaign of its own. */
  restoreCampaign: z.strictObject({ id }),
  /** Opens a copy of a damaged campaign, up to the damage. */
  recoverCampaign: z.strictObject({ id }),
  /** Opens a new volume that continues from a campaign's current state. */
  continueCampaign: z.strictObject({ id }),

  seatsAddresses: nothing,
  seatsOpen: z.strictObject({
    host: z.string().max(100).optional(),
    port: z.int().min(0).max(65535).optional(),
  }),
  seatsClose: nothing,
  seatsAdmit: z.strictObject({ id }),
  seatsRemove: z.strictObject({ id }),
  seatsBring: z.strictObject({ id }),
  seatsLower: z.strictObject({ id }),
  seatsPortrait: z.strictObject({ id }),

  trayPorts: nothing,
  readerAdd: traySettings,
  readerChange: z.strictObject({ reader: id, changes: serialChanges }),
  readerOwner: z.strictObject({ reader: id, player: id.nullable() }),
  readerRemove: z.strictObject({ reader: id }),
  trayMonitor: z.strictObject({ reader: id.optional() }),
  diceSearch: z.strictObject({ on: z.boolean() }),
  /**
   * For a browser page with Bluetooth dice: it polls for what to send them, and reports their
   * events.
   */
  diceOrders: z.strictObject({ held: z.array(z.string().max(200)).max(100) }),
  diceHeard: pipeEvent,
  throwVirtual: z.strictObject({ d8: count, d6: count }),
  /**
   * Puts a loose throw into the highlighted roll, after `first`. `dice`
   * picks from any loose throws instead, and says the size of those whose reader did not.
   */
  pullThrow: z.strictObject({
    id: z.int(),
    prompt,
    dice: z
      .array(z.strictObject({ id: z.int(), at: z.int().min(0), sides: z.literal([6, 8]) }))
      .optional(),
    first: commands.optional(),
  }),
  dropThrow: z.strictObject({ ids: z.array(z.int()) }),

  /**
   * Unfinished text, by activity or field. `campaign` stops a late save from reaching another
   * campaign.
   */
  drafts: z.strictObject({ campaign: id }),
  saveDraft: z.strictObject({
    campaign: id,
    key: id,
    text: z
      .string()
      .max(8 * LIMITS.text)
      .nullable(),
  }),

  reportError: z.strictObject({ message: z.string().max(LIMITS.text) }),
}

export type RequestName = keyof typeof payloads
export type Payload<Name extends RequestName> = z.infer<(typeof payloads)[Name]>

interface Replies {
  view: View
  displayView: View
  previewRoll: RollView | null
  /** The chance of an intervention with 1, 2, 3… dice, as far as the Collective Pool goes. */
  deusOdds: number[]
  amendable: AmendableRow[]
  previewCorrection: CorrectionPreview
  log: LogResults
  recap: Recap | null
  names: Named[]
  elements: Listing
  page: WikiPage | null
  previewPage: WikiPage | null
  history: LogResults
  mentions: LogResults
  map: TieMap
  maps: ListedMap[]
  wholePicture: GmPicture | null
  looseEnds: LooseEnds
  pad: Pad
  readNotes: null
  openNotes: null
  noteFolders: NoteFolder[]
  noteSource: NoteSource | null
  importNotes: ImportReport
  previewExport: { content: string; cut: boolean }
  catalog: Catalog
  drafts: [key: string, text: string][]
  saveDraft: null
  seatsAddresses: Address[]
  seatsPortrait: string
  trayPorts: TrayPort[]
  trayMonitor: TrayLine[]
  diceSearch: null
  diceOrders: PipeRequest[]
  diceHeard: null
}

/** A request that changes something answers with the view after the change. */
export type Reply<Name extends RequestName> = Name extends keyof Replies ? Replies[Name] : View

/** A file that the GM wants to save. The host asks where to put it, or downloads it. */
export const fileRequest = z.discriminatedUnion('kind', [
  exportOptions.extend({ kind: z.literal('export') }),
  exportOptions.omit({ format: true }).extend({ kind: z.literal('pdf') }),
  exportOptions.pick({ gmNotes: true }).extend({ kind: z.literal('vault') }),
  z.strictObject({ kind: z.literal('copy'), id }),
  z.strictObject({ kind: z.literal('cleanCopy'), id }),
])
export type FileRequest = z.infer<typeof fileRequest>
