/** The connected dice readers. Each may belong to a player. */
import { randomUUID } from 'node:crypto'
import { basename } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { DiceCount } from '../../../shared/game'
import type { SerialChanges, TraySettings } from '../../../shared/requests/queries'
import { ok, refuse, type Result } from '../../../shared/result'
import { MOST_READERS, type TrayLine } from '../../../shared/dice/readers'
import type { ReaderView, TrayView } from '../../../shared/view'
import { Radio, type Antenna } from '../../readers/pixels/radio'
import { DiceReader, type Throw } from '../../readers/dice-reader'
import type { JsonFile } from '../../platform/disk/json-file'
import { readersFile, type SavedReader } from '../saved/readers'
import type { ThrowOrigin } from './throws'

const NO_READER = refuse('not-found', 'That reader is no longer connected.')

interface Reader extends SavedReader {
  tray: DiceReader
}

export interface ReaderListener {
  thrown(thrown: Throw, from: ThrowOrigin): void
  /** The reader's last `count` throws were repeats of an earlier one, or may have been. */
  repeated(from: ThrowOrigin, count: number, isCertain: boolean): void
  changed(): void
  notice(message: string): void
  /** Whether this player sits at the open campaign's table. */
  isSeated(player: string): boolean
}

/** Identifies the hardware, so that the same reader is not added twice. */
function deviceOf(settings: TraySettings): string {
  if (settings.kind === 'serial') return settings.path
  return settings.kind === 'pixels' ? settings.device : settings.kind
}

/** The name that the reader reports, or else its port. */
function ownName({ settings, tray }: Reader): string {
  return tray.status.name ?? ('name' in settings ? settings.name : basename(deviceOf(settings)))
}

/** The reader whose status the header shows. */
function worstOf(readers: ReaderView[]): ReaderView | undefined {
  function severity({ state, problem, settings }: ReaderView): number {
    // A Bluetooth die that is unused tonight must not hide the status of a working reader.
    if (settings.kind === 'pixels' && (state === 'connecting' || problem?.code === 'asleep'))
      return 0
    if (state === 'lost' || state === 'off') return 5
    return problem ? 4 : { connecting: 3, moving: 2, ready: 1 }[state]
  }
  return readers.toSorted((a, b) => severity(b) - severity(a))[0]
}

export class Readers {
  readonly radio: Radio
  private readonly file: JsonFile<SavedReader[]>
  private all: Reader[]
  private asked: DiceCount = { d8: 0, d6: 0 }
  /** Changes are queued, so that a double click adds only one reader. */
  private queue: Promise<unknown> = Promise.resolve()

  constructor(
    dataDir: string,
    antenna: Antenna,
    private readonly listener: ReaderListener,
  ) {
    this.radio = new Radio(antenna, () => listener.changed())
    this.file = readersFile(dataDir)
    this.all = (this.file.read() ?? []).map((each) => this.createReader(each))
  }

  get view(): Omit<TrayView, 'loose' | 'next'> {
    const readers = this.all.map((reader): ReaderView => {
      const { settings, tray } = reader
      const { id, name, owner: player } = this.originOf(reader)
      return { ...tray.status, id, name, settings, player, battery: tray.battery }
    })
    const worst = worstOf(readers)
    const { found, problem } = this.radio
    return {
      state: worst?.state ?? 'off',
      name: worst?.name ?? null,
      problem: worst?.problem ?? null,
      readers,
      found: found.filter(({ device }) => !this.readerAt(device)),
      bluetoothProblem: problem?.message ?? null,
    }
  }

  /** Connects the saved readers. */
  async start(readers = this.all): Promise<void> {
    for (const reader of readers) {
      const connected = await reader.tray.connect(reader.settings)
      if (!connected.ok) this.notify(reader, connected.message)
    }
  }

  /** If the reader is already connected, its settings are replaced. */
  add(settings: TraySettings): Promise<Result<null>> {
    return this.enqueue(async () => {
      const known = this.readerAt(deviceOf(settings))
      if (!known && this.all.length >= MOST_READERS) {
        return refuse('too-many', `There are ${MOST_READERS} readers already. Remove one first.`)
      }
      const id = randomUUID().slice(-12)
      return this.connect(known ?? this.createReader({ id, settings, player: null }), settings)
    })
  }

  change(id: string, changes: SerialChanges): Promise<Result<null>> {
    return this.enqueue(async () => {
      const reader = this.all.find((each) => each.id === id)
      if (reader?.settings.kind !== 'serial') return NO_READER
      return this.connect(reader, { ...reader.settings, ...changes })
    })
  }

  remove(id: string): Promise<Result<null>> {
    return this.enqueue(async () => {
      const reader = this.all.find((each) => each.id === id)
      if (!reader) return NO_READER
      await reader.tray.disconnect()
      this.all = this.all.filter((each) => each !== reader)
      return this.save()
    })
  }

  giveTo(id: string, player: string | null): Result<null> {
    const reader = this.all.find((each) => each.id === id)
    if (!reader) return NO_READER
    if (player !== null && !this.listener.isSeated(player)) {
      return refuse('unknown-player', `Nobody at this table has the id “${player}”.`)
    }
    reader.player = player
    return this.save()
  }

  /** Tells each reader which dice are awaited. `wanted` gives them for a player, or for anybody. */
  want(wanted: (owner: string | null) => DiceCount): void {
    // Only a change keeps the dice awake, because a roll may be left open overnight.
    const asked = wanted(null)
    if (!isDeepStrictEqual(asked, this.asked)) this.radio.keepAwake()
    this.asked = asked
    for (const reader of this.all) {
      const owner = this.ownerOf(reader)
      // A Bluetooth die with no owner is not signalled, or it would blink at every roll.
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
    await this.queue
    await Promise.all(this.all.map(({ tray }) => tray.disconnect()))
  }

  private readerAt(device: string): Reader | undefined {
    return this.all.find(({ settings }) => deviceOf(settings) === device)
  }

  private ownerOf({ player }: SavedReader): string | null {
    return player !== null && this.listener.isSeated(player) ? player : null
  }

  /** Readers with the same name are numbered. */
  private originOf(reader: Reader): ThrowOrigin {
    const name = ownName(reader)
    const place = this.all.filter((each) => ownName(each) === name).indexOf(reader) + 1
    return {
      id: reader.id,
      name: place > 1 ? `${name} (${place})` : name,
      owner: this.ownerOf(reader),
    }
  }

  private notify(reader: Reader, message: string): void {
    this.listener.notice(`${this.originOf(reader).name}: ${message}`)
  }

  private async connect(reader: Reader, settings: TraySettings): Promise<Result<null>> {
    const connected = await reader.tray.connect(settings)
    if (!connected.ok) return connected
    reader.settings = connected.value
    if (!this.all.includes(reader)) this.all.push(reader)
    return this.save()
  }

  private createReader(saved: SavedReader): Reader {
    const { listener } = this
    const tray = new DiceReader(
      {
        thrown: (thrown) => {
          this.radio.keepAwake()
          listener.thrown(thrown, this.originOf(reader))
        },
        foundAt: (path) => {
          if (reader.settings.kind === 'serial') reader.settings = { ...reader.settings, path }
          this.save()
        },
        repeated: (count, isCertain) => listener.repeated(this.originOf(reader), count, isCertain),
        changed: () => listener.changed(),
        notice: (message) => this.notify(reader, message),
      },
      this.radio,
    )
    const reader: Reader = { ...saved, tray }
    return reader
  }

  /** Connects the saved readers, if their file could not be read at the start and now can. */
  private addMissed(): void {
    const missed = (this.file.readMissed() ?? [])
      .filter(({ settings }) => !this.readerAt(deviceOf(settings)))
      .map((saved) => this.createReader(saved))
    this.all.push(...missed)
    void this.start(missed)
  }

  private save(): Result<null> {
    this.addMissed()
    const all = this.all.map(({ id, settings, player }) => ({ id, settings, player }))
    const result = this.file.write(all)
    if (!result.ok) this.listener.notice(`These readers will not be remembered. ${result.message}`)
    return ok(null)
  }

  private enqueue<T>(task: () => Promise<T>): Promise<T> {
    const done = this.queue.then(task)
    this.queue = done.catch(() => null)
    return done
  }
}
