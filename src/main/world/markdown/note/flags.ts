/** The properties that make a whole note GM only. */
import { isGmOnlyLabel, saysNo } from '../gm-only/marks'
import { keyOf, type Property } from './properties'

const YES = /^\W*(true|yes|y|on|1)\W*$/i
const HIDES = /^(is)?(secret|private|hidden|[gd]m(only)?)$/
const SHOWS =
  /^(is|dg)?(publish(ed)?|public|share[ds]?|visible|revealed|(player|pc)s?(visible|facing|known)|(visible|known|show)toplayers)$/
const AUDIENCE = /^(visibility|audience|access|for|privacy|cssclass(es)?)$/
const FLAG_LINE = /^[ \t>*_-]{0,12}([\w -]{2,30}?)[*_]{0,3} ?(?:::?|=)[ *_]{0,6}(\S{1,12}) *$/gm

export function hidesNote({ name, values }: Property): boolean {
  const key = keyOf(name)
  const value = values.join()
  if (HIDES.test(key)) return !saysNo(value)
  if (SHOWS.test(key)) return saysNo(value) || isGmOnlyLabel(value)
  if (AUDIENCE.test(key)) return isGmOnlyLabel(value)
  return (key === 'draft' || isGmOnlyLabel(name)) && YES.test(value)
}

/** Whether the property only says who may see the note. */
export function isFlag({ name, values }: Property): boolean {
  const key = keyOf(name)
  const value = values.join()
  const isAboutAudience = SHOWS.test(key) || key === 'draft' || isGmOnlyLabel(name)
  return isAboutAudience && (YES.test(value) || saysNo(value))
}

/** Whether a line of the text is a flag such as `secret: true`. */
export function hasStrayFlag(prose: string): boolean {
  return [...prose.matchAll(FLAG_LINE)].some(([, name = '', value = '']) => {
    const property = { name, values: [value] }
    return isFlag(property) && hidesNote(property)
  })
}
