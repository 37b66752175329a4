/** Answers a device's requests. A device reads as the table or as its player, never as the GM. */
import type { z } from 'zod'
import { check, checkCommand } from '../../../shared/commands/check'
import type { Command } from '../../../shared/commands'
import type { Named } from '../../../shared/world/links'
import type { ListedMap, ShownMap } from '../../../shared/world/maps'
import { payloads } from '../../../shared/requests'
import { GM_ONLY } from '../../../shared/requests/bridge'
import { shortened } from '../../../shared/text/prose'
import { ok, refuse, type Result } from '../../../shared/result'
import { SEAT_LIMITS, type SentWords } from '../../../shared/phones/seats'
import type { View } from '../../../shared/view'
import type { Listing, PhonePage } from '../../../shared/world'
import type { CampaignQueries } from '../../audience'
import { playerName } from '../../engine/lookup'
import { recap } from '../../export/recap'
import { digest } from '../../platform/disk/file-names'
import { runInSlices } from '../../platform/slices'
import { checkHand, hasLapsed, isPlayed } from '../hands'
import { seatPayloads, type Payload, type RequestName } from './payloads'
import { isPrivateRequest, PrivateRequests, NOT_SEALED } from './private'
import { queriesFor } from '../views/private'
import type { Seats } from '../seats'
import { keepWords, mayRead, newId, type Device } from '../store'
import { toPhoneLog, namesIn } from './log-page'
import { isSeated } from '../views/device'

const MAX_CACHED_RESULTS = 200
const TOO_LATE = ['stale-prompt', 'vote-closed', 'no-proposal']
/** The most bytes of facts in one reply. The phone asks for the rest when they are wanted. */
const PAGE_BYTES = 48_000
export const NOT_ADMITTED = refuse('no-access', 'The GM has not admitted this device yet.')
const GONE = refuse('retired', 'This device’s player is no longer at the table.')

/** The results of each device's latest requests, by request id. */
const resultCache = new WeakMap<Device, Map<string, Result<unknown>>>()

function isPrivate({ type }: Command): boolean {
  return type === 'whisper' || type === 'share'
}

/** The requests of an admitted player. */
class SeatRequests {
  constructor(
    private readonly seats: Seats,
    private readonly device: Device,
    private readonly player: string,
  ) {}

  private get queries(): CampaignQueries {
    return queriesFor(this.seats.table, this.device)
  }

  private get sender(): { player: string; sealed: boolean } {
    return { player: this.player, sealed: this.device.sealed }
  }

  play(payload: Payload<'play'>): Result<View> {
    return this.once(payload.request, (request) => {
      const { seats, device, player } = this
      const commands: Command[] = []
      for (const input of payload.commands) {
        const command = this.checkSeatCommand(input)
        if (!command.ok) return command
        commands.push(command.value)
      }
      const { tool, challenge, rolls } = seats.table.queries.state
      const about = (tool ?? challenge ?? rolls[0])?.id ?? null
      const actor = { kind: 'seat', player, request } as const
      const played = seats.play(commands, {
        actor,
        request,
        prompt: payload.prompt,
        writer: device,
      })
      // Refused words may have been meant for something else, so no form offers them unasked.
      const kept = commands.filter(
        (each) =>
          !isPrivate(each) && keepWords(seats.seating, this.sender, each, played.ok ? about : null),
      )
      if (kept.length > 0) seats.changed()
      if (!played.ok && TOO_LATE.includes(played.code)) this.reportLateObjection(commands)
      // The journal knows of a request that was taken before a restart.
      return !played.ok && played.code === 'doubled-request' ? ok(null) : played
    })
  }

  raiseHand(payload: Payload<'raiseHand'>): Result<View> {
    return this.once(payload.request ?? newId(), (request) => {
      const { seats, player } = this
      const { table, seating } = seats
      if (seating.requests.includes(request)) return ok(null)
      const command = table.queries.command(payload.command)
      const hand = command.ok ? checkHand(table, player, command.value, payload.seen) : command
      if (!hand.ok) return hand
      const own = seating.hands.filter((each) => each.player === player && !isPlayed(table, each))
      const old = own.find((each) => each.id === payload.id)
      if (payload.id !== undefined && !old)
        return refuse('unknown-hand', 'That hand is no longer up.')
      const others = own.filter((each) => each !== old)
      if (others.length >= SEAT_LIMITS.hands) {
        const lapsed = others.find((each) => hasLapsed(table, each))
        const most = `You have ${SEAT_LIMITS.hands} hands up, which is the most. Lower one first.`
        if (!lapsed) return refuse('too-many', most)
        seating.hands = seating.hands.filter((each) => each !== lapsed)
      }
      const raised = { ...hand.value, ...this.sender, lowered: false, brought: null }
      if (old) Object.assign(old, raised)
      else seating.hands.push({ id: newId(), ...raised })
      keepWords(seating, this.sender, raised.command, raised.about)
      seating.requests.push(request)
      return seats.changed()
    })
  }

  /** Lowering a hand twice is no error, so that the request can be sent again. */
  lowerHand({ id }: Payload<'lowerHand'>): Result<View> {
    const { seats } = this
    const hand = seats.seating.hands.find((each) => each.id === id)
    if (hand && hand.player !== this.player) return refuse('not-allowed', 'That hand is not yours.')
    if (hand && !isPlayed(seats.table, hand)) {
      seats.seating.hands = seats.seating.hands.filter((each) => each !== hand)
      seats.changed()
    }
    if (seats.portraits.of(this.player).some((each) => each.id === id)) seats.lower(id)
    return ok(seats.viewFor(this.device))
  }

  async portrait({ character, base64 }: Payload<'portrait'>): Promise<Result<View>> {
    const { seats } = this
    const offered = await seats.portraits.offer(this.player, character, base64)
    if (!offered.ok) return offered
    seats.table.publish()
    return ok(seats.viewFor(this.device))
  }

  named({ text }: Payload<'named'>): Result<Named[]> {
    return ok(namesIn(this.queries, [text]))
  }

  words(): Result<SentWords[]> {
    const own = this.seats.seating.words.filter(
      (each) => each.player === this.player && mayRead(this.device, each),
    )
    return ok(own.map(({ type, about, text }) => ({ type, about, text })))
  }

  async log(query: Payload<'log'>): Promise<Result<unknown>> {
    const limit = Math.min(query.limit, SEAT_LIMITS.page)
    const { queries } = this
    return ok(toPhoneLog(queries, await runInSlices(queries.log.page({ ...query, limit }))))
  }

  async world(query: Payload<'world'>): Promise<Result<unknown>> {
    const { world } = this.queries
    await runInSlices(world.warmCache())
    const limit = Math.min(query.limit, SEAT_LIMITS.page)
    return ok(world.page({ ...query, limit }))
  }

  async pages(query: Payload<'pages'>): Promise<Result<Pick<Listing, 'listed' | 'more'>>> {
    const { world, wiki } = this.queries
    await runInSlices(world.warmCache())
    const { listed, more } = wiki.list({ ...query, limit: Math.min(query.limit, SEAT_LIMITS.page) })
    return ok({ listed, more })
  }

  async page({ skip = 0, ...ref }: Payload<'page'>): Promise<Result<PhonePage | null>> {
    const { world, wiki, mine } = this.queries
    await runInSlices(world.warmCache())
    const page = wiki.page(ref)
    if (!page) return ok(null)
    const all = page.element?.facts.slice(skip) ?? []
    const facts: PhonePage['facts'] = []
    let left = PAGE_BYTES
    for (const { entry, body, credit, when, isPrivate } of all) {
      if (left < 0) break
      left -= JSON.stringify(body).length
      facts.push({ entry, body, credit, when, isPrivate })
    }
    const ties = page.ties.map((tie) => ({ ...tie, excerpt: tie.name ? '' : tie.excerpt }))
    return ok({
      about: page.about,
      isPrivate: mine?.page(page.about)?.isPrivate || undefined,
      tags: page.element?.tags ?? [],
      facts,
      more: facts.length < all.length,
      ties,
    })
  }

  recap({ session }: Payload<'recap'>): Result<unknown> {
    return ok(recap(this.seats.table.queries, session))
  }

  maps(): Result<ListedMap[]> {
    return ok(this.queries.maps.list())
  }

  shownMap({ picture }: Payload<'shownMap'>): Result<ShownMap | null> {
    const { maps, world } = this.queries
    const hasIt = (): boolean => world.pageNameWithPicture(picture) !== null
    return ok(maps.shown(picture) ?? (hasIt() ? maps.shownWhole(picture) : null))
  }

  /**
   * A private command goes straight to the rules, which refuse another player's item like an
   * unknown one.
   */
  private checkSeatCommand(input: unknown): Result<Command> {
    const command = checkCommand(input, 'gm')
    if (!command.ok || !isPrivate(command.value)) return this.seats.table.queries.command(input)
    return this.device.sealed ? command : NOT_SEALED
  }

  /** The GM took their silence for agreement, and may want to go back. */
  private reportLateObjection(commands: Command[]): void {
    const { seats, player } = this
    const { state } = seats.table.queries
    const objection = commands.find((each) => each.type === 'withhold')
    const open = state.tool?.kind === 'proposal' ? state.tool : null
    const isCounted = open?.votes.some((each) => each.player === player && each.withholds)
    if (objection?.player !== player || isCounted || (open && !open.givers)) return
    const name = playerName(state, player)
    const counter = shortened(objection.counter ?? '', 200)
    seats.notify(
      counter
        ? `${name} objected after the vote was over: “${counter}”. To count it, undo back to the vote.`
        : `${name} objected after the vote was over. To count it, undo back to the vote.`,
    )
  }

  /**
   * A repeated request gets the first one's result. `work` gets an id that is unique to this
   * device.
   */
  private once(request: string, work: (id: string) => Result<unknown>): Result<View> {
    const { seats, device } = this
    const cache = resultCache.get(device) ?? new Map<string, Result<unknown>>()
    const result = cache.get(request) ?? work(digest(`${device.id} ${request}`, 16))
    resultCache.set(device, cache.set(request, result))
    const [oldest = ''] = cache.keys()
    if (cache.size > MAX_CACHED_RESULTS) cache.delete(oldest)
    return result.ok ? ok(seats.viewFor(device)) : result
  }
}

function isSeatRequest(name: string): name is RequestName {
  return Object.hasOwn(seatPayloads, name)
}

export async function answerSeat(
  seats: Seats,
  device: Device,
  name: string,
  input: unknown,
): Promise<Result<unknown>> {
  if (!isSeatRequest(name)) {
    return Object.hasOwn(payloads, name)
      ? refuse('not-allowed', 'That is only the GM’s to ask.')
      : refuse('unknown-request', 'Commonpool knows no such request.')
  }
  const payload = check(seatPayloads[name] as z.ZodType, input ?? {}, name)
  if (!payload.ok) return payload
  if (name === 'ping') return ok(null)
  if (name === 'view') return ok(seats.viewFor(device))
  if (name === 'leave') return seats.remove(device.id)
  const { player, admitted } = device
  if (!admitted) return NOT_ADMITTED
  if (player === null) return GM_ONLY
  if (!isSeated(seats.table, player)) return GONE
  if (!isPrivateRequest(name))
    return new SeatRequests(seats, device, player)[name](payload.value as never)
  const { mine } = queriesFor(seats.table, device)
  return mine ? new PrivateRequests(seats, device, mine)[name](payload.value as never) : NOT_SEALED
}
