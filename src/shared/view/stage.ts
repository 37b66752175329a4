/** What the table display shows besides the prompt, including what the GM puts on it. */
import type { Entry, Recap } from '../log'
import type { ShownMap } from '../world/maps'
import type { MarkdownNode } from '../markdown'
import type { Slide } from './slide'
import type { TieMap } from '../world'

export type Exhibit =
  | { kind: 'blank' | 'join' | 'rules' }
  | { kind: 'map'; map: TieMap }
  | { kind: 'recap'; recap: Recap }
  /** `facts` is plain text, and `body` is the same to render. Both are cut to fit one screen. */
  | { kind: 'element'; over: string; name: string; facts: string[]; body: MarkdownNode[] }
  | { kind: 'picture'; id: string; name: string }
  | { kind: 'entry'; entry: Entry; slide: Slide }

export const TURNS = [0, 90, 180, 270] as const
export type Turn = (typeof TURNS)[number]

/** Nothing in a Stage is secret. */
export interface Stage {
  /** The open session's latest scene heading, or empty. */
  scene: string
  /** The first picture on the scene's page that the table may see. */
  picture: string | null
  /** What the latest entry established or revealed, if that has Markdown or pictures. */
  news: MarkdownNode[]
  /** A title that replaces a bookkeeping headline. It is the page's name, or empty. */
  newsTitle?: string
  /** What last happened in the story. Null while nothing has in the open session. */
  slide: Slide | null
  /** The last session's recap, until something has happened in this one. */
  recap: Recap | null
  /** The map that is up. It stays through procedures, until the GM takes it down. */
  map: ShownMap | null
  /** What the GM has put on the display in place of play. */
  exhibit: Exhibit | null
}
