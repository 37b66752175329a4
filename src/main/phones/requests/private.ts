/** The requests that only a sealed phone may make: its player's private items, notes and story. */
import { z } from 'zod'
import { id } from '../../../shared/commands/fields'
import {
  MINE_LIMITS,
  type OwnNote,
  type PrivateItems,
  type StoryPart,
} from '../../../shared/phones/mine'
import { listQuery, pageRef } from '../../../shared/requests/queries'
import { ok, refuse, type Result } from '../../../shared/result'
import type { PrivateQueries } from '../../audience'
import { ownNotes, playerStory } from '../../export/player-story'
import { digest } from '../../platform/disk/file-names'
import { queriesFor } from '../views/private'
import type { Seats } from '../seats'
import type { Device } from '../store'

const ITEMS_PER_REPLY = 20
const STORY_PART_LENGTH = 200_000

export const NOT_SEALED = refuse(
  'not-sealed',
  'This device is not sealed, so it neither gets nor sends anything private.',
)

export const privatePayloads = {
  mine: z.strictObject({ skip: listQuery.shape.skip }),
  notes: z.strictObject({}),
  /** With no `text`, it is deleted. `base` is the text that the writer started from. */
  saveNote: z.strictObject({
    id,
    text: z.string(),
    page: pageRef.optional(),
    base: z.string().optional(),
  }),
  story: z.strictObject({ part: listQuery.shape.skip }),
}
export type PrivateRequest = keyof typeof privatePayloads
type Payload<Name extends PrivateRequest> = z.infer<(typeof privatePayloads)[Name]>

export function isPrivateRequest(name: string): name is PrivateRequest {
  return Object.hasOwn(privatePayloads, name)
}

/** By device: the story that it is fetching, until it has the last part. */
const stories = new WeakMap<Device, ReturnType<typeof playerStory>>()
const inProgress = new WeakSet<Device>()

export class PrivateRequests {
  constructor(
    private readonly seats: Seats,
    private readonly device: Device,
    private readonly own: PrivateQueries,
  ) {}

  mine({ skip }: Payload<'mine'>): Result<PrivateItems> {
    return ok(this.own.items(ITEMS_PER_REPLY, skip))
  }

  /** Newest first. */
  notes(): Result<OwnNote[]> {
    const { table } = this.seats
    return ok(ownNotes(queriesFor(table, this.device), table.campaign.playerNotes).reverse())
  }

  /** Saving an unchanged note is no error, so that the request can be sent again. */
  saveNote({ id, page, base, text: typed }: Payload<'saveNote'>): Result<null> {
    const { table } = this.seats
    const { own } = this
    const text = typed.trim()
    const notes = table.campaign.playerNotes.of(own.player)
    const old = notes.find((each) => each.id === id)
    // Another of their phones has changed it since, so both wordings are kept.
    const isOvertaken = old !== undefined && base !== undefined && ![base, text].includes(old.text)
    if (isOvertaken && !text) return ok(null)
    const note = {
      id: isOvertaken ? digest(`${id} ${text}`, 16) : id,
      text,
      page: page ?? old?.page,
    }
    if (text === (notes.find((each) => each.id === note.id)?.text ?? '')) return ok(null)
    const saved = table.campaign.saveNote(own.player, note)
    if (saved.ok) table.publish()
    return this.seats.withoutPaths(saved)
  }

  /**
   * Asking for part 0 writes the story anew. It is sent in parts, so that views do not wait behind
   * it.
   */
  async story({ part = 0 }: Payload<'story'>): Promise<Result<StoryPart>> {
    const { table } = this.seats
    const { device } = this
    if (part === 0 && !inProgress.has(device)) {
      const pending = playerStory(
        queriesFor(table, device),
        table.campaign,
        MINE_LIMITS.storyLength,
      )
      inProgress.add(device)
      stories.set(
        device,
        pending.finally(() => inProgress.delete(device)),
      )
    }
    const story = (await stories.get(device)) ?? refuse('not-found', 'Ask for the story again.')
    if (!story.ok) return story
    const { name, html } = story.value
    const end = (part + 1) * STORY_PART_LENGTH
    if (end >= html.length) stories.delete(device)
    return ok({ name, text: html.slice(end - STORY_PART_LENGTH, end), more: end < html.length })
  }
}
