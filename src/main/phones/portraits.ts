/**
 * Portraits that players offer. An offer stays out of the campaign until the GM accepts it. They
 * have a file of their own, as the seats' file is rewritten at every hand.
 */
import { imageSize } from 'image-size'
import { z } from 'zod'
import type { Command } from '../../shared/commands'
import { ok, refuse, type Result } from '../../shared/result'
import { PORTRAIT_LIMITS, type HandView, type OwnPortrait } from '../../shared/phones/seats'
import { scale } from '../campaign/pictures/scale'
import { checkPicture, pictureId } from '../campaign/pictures/store'
import { GM } from '../engine/actors'
import { SidecarFile } from '../platform/disk/json-file'
import { isPlayed } from './hands'
import { newId } from './store'
import type { Table } from './table'

const { bytes: mostBytes, side } = PORTRAIT_LIMITS
const NOT_YOURS = refuse('not-allowed', 'A portrait is offered only for your own character.')
const NO_OFFER = refuse('unknown-hand', 'That portrait is no longer on offer.')
const TOO_LARGE = refuse(
  'too-large',
  `A portrait is ${mostBytes / 1000} KB and ${side} pixels a side at most.`,
)
const NO_PICTURE = refuse('not-a-picture', 'That is no picture in JPEG or PNG, or it is damaged.')

const offerSchema = z.object({
  id: z.string(),
  player: z.string(),
  /** The id by which the table knows the character. */
  character: z.string(),
  /** The picture's id. */
  picture: z.string(),
  /** The picture, as a JPEG. */
  base64: z.base64(),
  /** The step that accepted it. It is on offer again if that step is undone. */
  brought: z.object({ depth: z.int(), events: z.string() }).nullable(),
})
type Offer = z.infer<typeof offerSchema>

/**
 * Encoding it again proves that the picture is whole, and drops metadata such as a photo's
 * location.
 */
async function reencode(bytes: Uint8Array<ArrayBuffer>): Promise<Result<Uint8Array<ArrayBuffer>>> {
  if (bytes.length > mostBytes) return TOO_LARGE
  const type = checkPicture('', bytes)
  if (!type.ok && type.code === 'too-large') return TOO_LARGE
  if (!type.ok || !['jpg', 'png'].includes(type.value)) return NO_PICTURE
  const { width, height } = imageSize(bytes)
  if (Math.max(width, height) > side) return TOO_LARGE
  const id = await pictureId(bytes, type.value)
  const scaled = await scale({ id, size: 'page' }, () => Promise.resolve(ok(bytes)))
  return scaled.ok ? ok(scaled.value.bytes) : NO_PICTURE
}

export class Portraits {
  /** One for each character. An accepted one stays, so that undo can put it back on offer. */
  private offers: Offer[]
  private readonly file: SidecarFile<{ offers: Offer[] }>

  constructor(
    private readonly table: Table,
    path: string,
  ) {
    this.file = new SidecarFile(path, z.object({ offers: z.array(offerSchema) }), table.campaign)
    this.offers = this.file.read()?.offers ?? []
  }

  /** Takes over the offers of the same game in another file. Without its `whole` history, only those that wait. */
  adopt(old: Portraits, whole: boolean): void {
    const offers = whole ? old.offers : old.waiting()
    if (offers.length > 0) this.save(offers)
  }

  async offer(player: string, character: string, base64: string): Promise<Result<null>> {
    if (!this.characterOf({ player, character })) return NOT_YOURS
    const bytes = await reencode(new Uint8Array(Buffer.from(base64, 'base64')))
    if (!bytes.ok) return bytes
    const picture = await pictureId(bytes.value, 'jpg')
    if (this.table.queries.world.characterPortrait(character) === picture)
      return refuse('no-change', 'That is their portrait already.')
    // A new id, so that the GM cannot accept another picture than the one that they looked at.
    const offer = {
      id: newId(),
      player,
      character,
      picture,
      base64: Buffer.from(bytes.value).toString('base64'),
      brought: null,
    }
    this.save([...this.offers.filter((each) => each.character !== character), offer])
    return ok(null)
  }

  has(id: string): boolean {
    return this.find(id) !== undefined
  }

  /** The offered picture as a data URL. */
  preview(id: string): Result<string> {
    const offer = this.find(id)
    if (!offer) return NO_OFFER
    return ok(`data:image/jpeg;base64,${offer.base64}`)
  }

  /** It goes at the top of the character's page, where the first shown picture is the portrait. */
  async accept(id: string, writer: unknown): Promise<Result<null>> {
    const { table } = this
    const offer = this.find(id)
    if (!offer || !table.campaign.pictures) return NO_OFFER
    const stored = await table.campaign.pictures.add(
      offer.picture,
      Buffer.from(offer.base64, 'base64'),
    )
    if (!stored.ok) return stored
    // A second click may have been quicker.
    if (!this.has(id)) return NO_OFFER
    const { character, picture } = offer
    const shown: Command = {
      type: 'establish',
      character,
      by: offer.player,
      text: '',
      pictures: [picture],
      after: null,
    }
    const command = table.queries.command(shown)
    const played = command.ok ? table.play([command.value], { actor: GM, writer }) : command
    if (!played.ok) return played
    offer.brought = table.campaign.bookmark
    this.save(this.offers)
    return played
  }

  drop(isGone: (offer: Pick<Offer, 'id' | 'player'>) => boolean): void {
    if (this.offers.some(isGone)) this.save(this.offers.filter((offer) => !isGone(offer)))
  }

  hands(): HandView[] {
    return this.waiting().map((offer) => ({
      id: offer.id,
      player: offer.player,
      title: `A portrait of ${this.characterOf(offer)?.name}`,
      text: '',
      obstacle: null,
      start: null,
      replaces: false,
      isPortrait: true,
    }))
  }

  of(player: string): OwnPortrait[] {
    const own = this.waiting().filter((offer) => offer.player === player)
    return own.map(({ id, character, picture }) => ({ id, character, picture }))
  }

  private save(offers: Offer[]): void {
    const missed = (this.file.readMissed()?.offers ?? []).filter(
      (old) => !offers.some(({ character }) => character === old.character),
    )
    this.offers = [...missed, ...offers]
    const saved = this.file.write({ offers: this.offers })
    if (!saved.ok)
      this.table.notify(`Offered portraits will not outlast a restart. ${saved.message}`)
  }

  private waiting(): Offer[] {
    return this.offers.filter((offer) => !isPlayed(this.table, offer) && this.characterOf(offer))
  }

  private find(id: string): Offer | undefined {
    return this.waiting().find((offer) => offer.id === id)
  }

  private characterOf(own: Pick<Offer, 'player' | 'character'>): { name: string } | undefined {
    const { queries } = this.table
    return queries
      .withStandIns(queries.state.characters)
      .find(({ id, player, retired }) => id === own.character && player === own.player && !retired)
  }
}
