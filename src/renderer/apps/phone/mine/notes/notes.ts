/** The player's notes. Every edit is stored on the phone until the host has saved the note. */
import { computed, reactive, watch } from 'vue'
import type { KnownPage, OwnNote } from '../../../../../shared/phones/mine'
import { connection, request } from '../../connection/connection'
import { seat } from '../../common/seat'
import { persisted } from '../../common/storage'

/** Empty text deletes the note. `base` is the host's text at the time that the edit began. */
interface Unsaved extends OwnNote {
  device: string
  base: string
}

export interface Note extends OwnNote {
  isUnsaved?: boolean
  /** Why the host refused it. */
  problem?: string
}

const stored = persisted('notes', { unsaved: [] as Unsaved[] })
const fetched = reactive({ device: '', notes: [] as OwnNote[] })
const problems = reactive(new Map<string, string>())
/** The ids of the notes that are being edited. Each is sent when its form closes. */
export const openNotes = reactive(new Set<string>())
let isSending = false

const unsaved = computed(() => stored.unsaved.filter(({ device }) => device === seat.value?.device))
const saved = computed(() => (fetched.device === seat.value?.device ? fetched.notes : []))

/** Newest first. A note keeps its place while it is edited. */
export const notes = computed((): Note[] => {
  const changed = new Map(
    unsaved.value.map((note) => [
      note.id,
      { ...note, isUnsaved: true, problem: problems.get(note.id) },
    ]),
  )
  const added = [...changed.values()].filter(({ id }) => !saved.value.some((it) => it.id === id))
  const all = [...added.reverse(), ...saved.value.map((note) => changed.get(note.id) ?? note)]
  return all.filter(({ id, text }) => text.trim() || openNotes.has(id))
})

export function writeNote(id: string, text: string, page: KnownPage | null): void {
  const old = unsaved.value.find((each) => each.id === id)
  const device = seat.value?.device ?? ''
  const time = new Date().toISOString()
  const base = saved.value.find((each) => each.id === id)?.text ?? ''
  problems.delete(id)
  if (old) old.text = text
  else stored.unsaved.push({ device, id, text, page, time, base })
}

async function fetchNotes(): Promise<void> {
  const device = seat.value?.device ?? ''
  const reply = await request('notes', {})
  if (reply.ok) Object.assign(fetched, { device, notes: reply.value })
}

/** Returns false if the host could not be reached. */
async function send({ id, text, page, base }: Unsaved): Promise<boolean> {
  const on = page ? { is: page.is, id: page.id } : undefined
  const reply = await request('saveNote', { id, text, page: on, base })
  if (!reply.ok) {
    if (reply.code === 'lost' || reply.code === 'too-fast') return false
    problems.set(id, reply.message)
    return true
  }
  // The list is fetched before the local copy is dropped, or the note would blink.
  await fetchNotes()
  const now = unsaved.value.find((each) => each.id === id)
  if (now?.text === text) stored.unsaved = stored.unsaved.filter((each) => each !== now)
  else if (now) now.base = text.trim()
  return true
}

const nextToSend = computed(() =>
  unsaved.value.find(({ id }) => !openNotes.has(id) && !problems.has(id)),
)

async function flush(): Promise<void> {
  if (isSending) return
  isSending = true
  while (nextToSend.value && connection.status === 'online' && (await send(nextToSend.value)));
  isSending = false
}

watch([nextToSend, () => connection.view, () => connection.status], flush)
watch([() => seat.value?.mine?.notesRevision, () => connection.status], ([revision, status]) => {
  if (revision && status === 'online' && !isSending) void fetchNotes()
})
// A refused note is tried again after a reconnection, or when the number of notes changes.
watch([() => saved.value.length, () => connection.status], () => problems.clear())
