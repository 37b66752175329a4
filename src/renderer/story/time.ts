/** Times as the GM's system writes them. Making a format is slow, so each is made once. */
function shownAs(options: Intl.DateTimeFormatOptions): (iso: string) => string {
  const format = new Intl.DateTimeFormat(undefined, options)
  return (iso) => format.format(new Date(iso))
}

export const timeOfDay = shownAs({ timeStyle: 'short' })
export const timeToTheSecond = shownAs({ timeStyle: 'medium' })
export const day = shownAs({ dateStyle: 'medium' })
export const dayAndTime = shownAs({ dateStyle: 'medium', timeStyle: 'short' })
