/** One player's own story: all that they know, and their notes. */
import { underName } from '../../shared/world/links'
import type { OwnNote } from '../../shared/phones/mine'
import { sentences } from '../../shared/text/prose'
import { ok, refuse, type Result } from '../../shared/result'
import { collected } from '../../shared/work'
import type { PageView, FactView } from '../../shared/world'
import type { CampaignQueries } from '../audience'
import type { Campaign } from '../campaign/campaign'
import { playerName } from '../engine/lookup'
import { safeFileName } from '../platform/disk/file-names'
import { runInSlices } from '../platform/slices'
import { exporter } from '.'
import { allPictures } from './pictures'

type PlayerNotes = Campaign['playerNotes']

/** The notes of the player that the queries are for, oldest first. The GM and the table have none. */
export function ownNotes({ mine }: CampaignQueries, all: PlayerNotes): OwnNote[] {
  return (mine ? all.of(mine.player) : []).map(({ id, text, page, time }) => ({
    id,
    text,
    page: (page && mine?.page(page)) ?? null,
    time: new Date(time).toISOString(),
  }))
}

/** The player's notes as one more page of their World, so that every format includes them. */
export function notesPage(queries: CampaignQueries, all: PlayerNotes): PageView | undefined {
  const { mine, state } = queries
  const notes = ownNotes(queries, all)
  if (!mine || notes.length === 0) return undefined
  const name = playerName(state, mine.player)
  const session = Math.max(1, state.sessions)
  const facts = notes.map(({ id: entry, text: own, page, time }): FactView => {
    const text = underName(page?.name ?? '', own)
    return {
      entry,
      text,
      markdown: false,
      words: text,
      pictures: [],
      played: true,
      time,
      session,
      body: [{ type: 'paragraph', children: [{ type: 'text', value: text }] }],
      credit: `Noted by ${name}`,
      when: '',
      secret: false,
      revealed: null,
      from: null,
    }
  })
  return {
    id: `notes:${mine.player}`,
    kind: 'other',
    name: `${name}’s own notes`,
    facts,
    aliases: [],
    tags: [],
    character: null,
    retired: false,
    secret: false,
    history: [],
    wording: sentences(facts.map(({ text }) => text)),
  }
}

/** The story as one web page with its pictures. It is written in slices, so play goes on meanwhile. */
export async function playerStory(
  player: CampaignQueries,
  { name: title, pictures, playerNotes }: Pick<Campaign, 'name' | 'pictures' | 'playerNotes'>,
  maxLength: number,
): Promise<Result<{ name: string; html: string }>> {
  const write = exporter(player.state, { format: 'html', style: 'story' })
  if (!write.ok) return write
  const queries = await runInSlices(player.frozen())
  const scaled = await allPictures(queries, pictures, 'page')
  const whose = playerName(queries.state, queries.mine?.player ?? '')
  const source = {
    queries,
    title: `${title}: ${whose}’s story`,
    scaled,
    notes: notesPage(queries, playerNotes),
  }
  const html = await runInSlices(collected(write.value(source), maxLength))
  if (html.length > maxLength) {
    return refuse(
      'too-large',
      'Your story is too long to send to a phone. Ask the GM to export it.',
    )
  }
  return ok({ name: `${safeFileName(`${title} - ${whose}’s story`)}.html`, html })
}
