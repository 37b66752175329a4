/** Web Bluetooth runs only in a page. This code passes bytes between that page and the dice. */

/** The Bluetooth services of Pixels dice: first those shipped up to 2024, then the newer ones. */
export const DICE_SERVICES = [
  {
    service: '6e400001-b5a3-f393-e0a9-e50e24dcca9e',
    notify: '6e400001-b5a3-f393-e0a9-e50e24dcca9e',
    write: '6e400002-b5a3-f393-e0a9-e50e24dcca9e',
  },
  {
    service: 'a6b90001-7a5a-43f2-a962-350c8edc9b5b',
    notify: 'a6b90002-7a5a-43f2-a962-350c8edc9b5b',
    write: 'a6b90003-7a5a-43f2-a962-350c8edc9b5b',
  },
]

export interface PipeRequest {
  device: string
  to: 'link' | 'write' | 'drop'
  bytes?: number[]
}

export interface PipeEvent {
  device: string
  /** A `stranger` offers a die's Bluetooth service but is not a die. `said` carries `bytes`. */
  is: 'linked' | 'unreached' | 'stranger' | 'lost' | 'said'
  bytes?: number[]
}

export interface Choice {
  /** The chosen die's name, or null if nothing was chosen. */
  name: string | null
  /** The system does not let this program use Bluetooth. */
  isDenied: boolean
}

export interface Pipe {
  /** Opens the chooser. */
  choose(): Promise<Choice>
  /** Registers the die that was chosen last under this device id. */
  keep(device: string): void
  order(order: PipeRequest): void
}

interface Characteristic extends EventTarget {
  value: DataView
  startNotifications(): Promise<unknown>
  writeValue(bytes: Uint8Array): Promise<void>
}

interface Service {
  uuid: string
  getCharacteristic(uuid: string): Promise<Characteristic>
}

interface Device {
  name?: string
  ongattserverdisconnected: (() => void) | null
  gatt: {
    connect(): Promise<{ getPrimaryServices(): Promise<Service[]> }>
    disconnect(): void
  }
}

/** The desktop app runs this function's source in a page, so it uses nothing from outside itself. */
export function openPipe(services: typeof DICE_SERVICES, emit: (event: PipeEvent) => void): Pipe {
  const { bluetooth } = navigator as unknown as {
    bluetooth: { requestDevice(options: object): Promise<Device> }
  }
  const devices = new Map<string, Device>()
  const links = new Map<string, { write: Characteristic; over: AbortController }>()
  let chosen: Device | undefined
  // A die takes one request at a time. With a queue each, one that is off blocks no other.
  const queues = new Map<string, Promise<unknown>>()

  function drop(device: string): void {
    const die = devices.get(device)
    links.get(device)?.over.abort()
    links.delete(device)
    if (die) die.ongattserverdisconnected = null
    die?.gatt.disconnect()
  }

  async function link(device: string): Promise<PipeEvent['is']> {
    const die = devices.get(device)
    if (!die) return 'unreached'
    drop(device)
    const offered = await (await die.gatt.connect()).getPrimaryServices()
    const ours = services.findLast(({ service }) => offered.some(({ uuid }) => uuid === service))
    const service = offered.find(({ uuid }) => uuid === ours?.service)
    if (!ours || !service) return 'stranger'
    const notify = await service.getCharacteristic(ours.notify).catch((error: Error) => {
      if (error.name !== 'NotFoundError') throw error
    })
    if (!notify) return 'stranger'
    const write = await service.getCharacteristic(ours.write)
    const over = new AbortController()
    const said = (): void =>
      emit({ device, is: 'said', bytes: [...new Uint8Array(notify.value.buffer)] })
    notify.addEventListener('characteristicvaluechanged', said, { signal: over.signal })
    links.set(device, { write, over })
    await notify.startNotifications()
    die.ongattserverdisconnected = () => emit({ device, is: 'lost' })
    return 'linked'
  }

  async function perform({ device, to, bytes = [] }: PipeRequest): Promise<void> {
    if (to === 'drop') return drop(device)
    if (to === 'write') return links.get(device)?.write.writeValue(new Uint8Array(bytes))
    // Chromium would wait for ever for a die that is out of reach. Disconnecting ends the attempt.
    const timer = setTimeout(() => drop(device), 8000)
    const is = await link(device).catch(() => 'unreached' as const)
    clearTimeout(timer)
    if (is !== 'linked') drop(device)
    emit({ device, is })
  }

  return {
    async choose() {
      const filters = services.map(({ service }) => ({ services: [service] }))
      try {
        chosen = await bluetooth.requestDevice({ filters })
        return { name: chosen.name ?? 'A die', isDenied: false }
      } catch (error) {
        // In Chromium, a denial and a cancelled chooser differ only in their messages.
        return { name: null, isDenied: /denied|blocked/i.test(String(error)) }
      }
    },
    keep: (device) => void (chosen && devices.set(device, chosen)),
    order(order) {
      const done = Promise.resolve(queues.get(order.device)).then(() => perform(order))
      queues.set(
        order.device,
        done.catch(() => undefined),
      )
    },
  }
}
