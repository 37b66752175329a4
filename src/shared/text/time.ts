/** Formats times in the time zone where the session was played. */

export interface Moment {
  /** ISO 8601, UTC. */
  time: string
  /** Defaults to this computer's time zone. */
  zone?: string
}

const formats = new Map<string, Intl.DateTimeFormat>()

/** Swedish writes dates as ISO 8601 does. */
function formatFor(timeZone: string): Intl.DateTimeFormat {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' })
  formats.set(timeZone, format)
  return format
}

export function isKnownZone(zone: string): boolean {
  try {
    return Boolean(formatFor(zone))
  } catch {
    return false
  }
}

/** "2025-03-14 20:14", which spreadsheets read alike in every country. */
export function sortableTime({ time, zone }: Moment): string {
  const date = new Date(time)
  if (zone) return formatFor(zone).format(date)
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000)
  return local.toISOString().slice(0, 16).replace('T', ' ')
}

/** "2025-03-14" */
export function sortableDate(moment: Moment): string {
  return sortableTime(moment).slice(0, 10)
}

/** "20:14" */
export function clockTime(moment: Moment): string {
  return sortableTime(moment).slice(-5)
}

const LONG_DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' })

/** "14 March 2025" */
export function longDate(moment: Moment): string {
  return LONG_DATE.format(new Date(sortableDate(moment)))
}
