/** The events of format 4, as they differ from those of format 3. Frozen once it is released. */
import * as format3 from './format-3'
import { pageEvents } from './format-4-pages'

const old = format3.events

export const events = {
  ...old,
  ...pageEvents,
}
