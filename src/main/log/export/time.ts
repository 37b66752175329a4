/** Times for people, in this machine's time zone. */

function two(value: number): string {
  return String(value).padStart(2, '0')
}

/** "20:14" */
export function clockTime(time: string): string {
  const date = new Date(time)
  return `${two(date.getHours())}:${two(date.getMinutes())}`
}

/** "2025-03-14 20:14", which spreadsheets read alike in every country. */
export function sortableTime(time: string): string {
  const date = new Date(time)
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())} ${clockTime(time)}`
}

const MONTHS =
  'January February March April May June July August September October November December'.split(' ')

/** "14 March 2025". `toLocaleDateString` takes a tenth of a millisecond. */
export function longDate(time: string): string {
  const date = new Date(time)
  return `${date.getDate()} ${MONTHS[date.getMonth()]} ${date.getFullYear()}`
}
