import type { OpenQuestion } from '../../ui/fields/choice'
import type { Reach } from '../world/filing/use-filing'

/** The options of a question that is answered with text. */
export interface TextOptions<Kind extends string = string> {
  /** The key of its draft. */
  draft: string
  /** The draft outlasts the answer, because a later question needs it and then drops it. */
  keepsDraft?: boolean
  /** The text as it stands in the game. A phone may change it while the GM types. */
  said?: () => string | undefined
  /** That text starts out selected, so that typing replaces it. */
  isSelected?: boolean
  /** The keys of the leftovers that it may start from. A cancel saves its text under the last. */
  leftovers?: string[]
  /** Ready-made answers. A click sends one. */
  offers?: string[]
  /** How to ask the question again after a reload. */
  open?: OpenQuestion
  placeholder?: string
  /** The kinds that the GM can choose between, with their labels. */
  kinds?: Record<Kind, string>
  /** The kind that is chosen at first. */
  kind?: NoInfer<Kind>
  /** A hint for each kind, in place of the heading's. */
  hints?: Partial<Record<Kind, string>>
  /** Called with the text when ↑ is pressed on the first kind. */
  onAboveFirst?: (text: string) => void
  /** Set if the text goes into the World. The GM is then shown on which page. */
  reach?: Reach
  /** Gives advice on the text as it is typed. */
  advise?: (text: string) => string
}
