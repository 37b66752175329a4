/** Every reader that is connected, each perhaps with a player who owns it. */
import { randomUUID } from 'node:crypto'
import type { DiceCount } from '../../shared/game'
import type { TraySettings } from '../../shared/queries'
import { ok, refuse, type Result } from '../../shared/result'
import { MOST_READERS, type TrayLine, type TrayStatus } from '../../shared/tray'
import type { ReaderView, TrayView } from '../../shared/view'
import { Radio, type Antenna } from '../readers/pixels/radio'
import { Tray, type Throw } from '../readers/tray'
import { recallReaders, rememberReaders, type RememberedReader } from './remembered-readers'

const NO_READER = refuse('not-found', 'That reader is no longer connected.')
/** The header shows the first of these that any reader is in. */
const URGENCY: TrayStatus['state'][] = ['moving', 'lost', 'ready', 'connecting']

interface Reader extends RememberedReader {
  tray: Tray
}

export interface ReaderListener {
  thrown(thrown: Throw, reader: string, owner: string | null): void
  /** Its last throws were only repeats, or may have been. */
  repeated(reader: string, count: number, isCertain: boolean): void
  changed(): void
  notice(message: string): void
  /** Whether this player sits at the open campaign's table. */
  isSeated(player: string): boolean
}

/** Two settings with one of these are for the same device. */
function deviceOf(settings: TraySettings): string {
  if (settings.kind === 'serial') return settings.path
  return settings.kind === 'pixels' ? settings.device : settings.kind
}

export class Readers {
  readonly radio: Radio
  private all: Reader[]
  /** Changes take turns, so that a double click adds one reader. */
  private turn: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly dataDir: string,
    antenna: Antenna,
    private readonly listener: ReaderListener,
  ) {
    this.radio = new Radio(antenna, () => listener.changed())
    this.all = recallReaders(dataDir).map((each) => this.made(each))
  }

  get view(): Omit<TrayView, 'loose' | 'next'> {
    const readers = this.all.map((reader): ReaderView => {
      const { id, settings, tray } = reader
      const name = tray.status.name ?? ('name' in settings ? settings.name : deviceOf(settings))
      return {
        ...tray.status,
        id,
        name,
        settings,
        player: this.ownerOf(reader),
        battery: tray.battery,
      }
    })
    // Dice spend most of their time asleep in a bag, which is no alarm while another is awake.
    const rank = ({ state, settings }: ReaderView): number =>
      state === 'lost' && settings.kind === 'pixels' ? URGENCY.length : URGENCY.indexOf(state)
    const [first] = readers.toSorted((a, b) => rank(a) - rank(b))
    const { found, isOff } = this.radio
    return {
      state: first?.state ?? 'off',
      name: first?.name ?? null,
      problem: first?.problem ?? null,
      readers,
      found: found.filter(
        ({ device }) => !this.all.some((each) => deviceOf(each.settings) === device),
      ),
      isBluetoothOff: isOff,
    }
  }

  /** Connects those that were remembered. */
  async start(): Promise<void> {
    for (const { tray, settings } of this.all) {
      const connected = await tray.connect(settings)
      if (!connected.ok) this.listener.notice(`A reader is not connected. ${connected.message}`)
    }
  }

  /** Settings for a device that is connected already take the place of its own. */
  add(settings: TraySettings): Promise<Result<null>> {
    return this.inTurn(async () => {
      const known = this.all.find((each) => deviceOf(each.settings) === deviceOf(settings))
      if (!known && this.all.length >= MOST_READERS) {
        return refuse('too-many', `There are ${MOST_READERS} readers already. Remove one first.`)
      }
      const reader = known ?? this.made({ id: randomUUID().slice(-12), settings, player: null })
      const connected = await reader.tray.connect(settings)
      if (!connected.ok) return connected
      reader.settings = connected.value
      if (!known) this.all.push(reader)
      return this.remember()
    })
  }

  remove(id: string): Promise<Result<null>> {
    return this.inTurn(async () => {
      const reader = this.all.find((each) => each.id === id)
      if (!reader) return NO_READER
      await reader.tray.disconnect()
      this.all = this.all.filter((each) => each !== reader)
      return this.remember()
    })
  }

  giveTo(id: string, player: string | null): Result<null> {
    const reader = this.all.find((each) => each.id === id)
    if (!reader) return NO_READER
    if (player !== null && !this.listener.isSeated(player)) {
      return refuse('unknown-player', `Nobody at this table has the id “${player}”.`)
    }
    reader.player = player
    return this.remember()
  }

  /** `wanted` gives what the table waits for from this player, or with null from anybody. */
  want(wanted: (owner: string | null) => DiceCount): void {
    for (const reader of this.all) {
      const owner = this.ownerOf(reader)
      // A die that is nobody's would blink at every roll.
      const isQuiet = owner === null && reader.settings.kind === 'pixels'
      reader.tray.want(isQuiet ? { d8: 0, d6: 0 } : wanted(owner))
    }
  }

  lines(id?: string): TrayLine[] {
    return this.all.find((each) => each.id === (id ?? each.id))?.tray.lines() ?? []
  }

  throwVirtual(dice: DiceCount): Result<null> {
    const reader = this.all.find(({ settings }) => settings.kind === 'virtual')
    return (
      reader?.tray.throwVirtual(dice) ??
      refuse('no-virtual-tray', 'Choose the virtual tray in the tray panel first.')
    )
  }

  reopen(): void {
    for (const { tray } of this.all) tray.reopen()
  }

  async close(): Promise<void> {
    this.radio.antenna.search(false)
    await this.turn
    await Promise.all(this.all.map(({ tray }) => tray.disconnect()))
  }

  private ownerOf({ player }: RememberedReader): string | null {
    return player !== null && this.listener.isSeated(player) ? player : null
  }

  private made(remembered: RememberedReader): Reader {
    const { listener } = this
    const tray = new Tray(
      {
        thrown: (thrown) => listener.thrown(thrown, reader.id, this.ownerOf(reader)),
        repeated: (count, isCertain) => listener.repeated(reader.id, count, isCertain),
        changed: () => listener.changed(),
        notice: (message) => listener.notice(message),
      },
      this.radio,
    )
    const reader: Reader = { ...remembered, tray }
    return reader
  }

  private remember(): Result<null> {
    const all = this.all.map(({ id, settings, player }) => ({ id, settings, player }))
    const kept = rememberReaders(this.dataDir, all)
    if (!kept.ok) this.listener.notice(`These readers will not be remembered. ${kept.message}`)
    return ok(null)
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = this.turn.then(task)
    this.turn = done.catch(() => null)
    return done
  }
}
