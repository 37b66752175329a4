/** One table: a row for each entry, each contribution to a Group Challenge and each element. */
import { stringify } from 'csv-stringify/sync'
import { ELEMENT_KIND_NAMES, OUTCOME_NAMES } from '../../../shared/game'
import { ENTRY_KIND_NAMES, type Entry, type Passage } from '../../../shared/log'
import type { WorldElement } from '../../../shared/world'
import { diceInWords, mainOf, printable, stepOf, type Book } from './book'
import { sortableTime } from './time'

const COLUMNS = [
  'Session',
  'Time',
  'Kind',
  'Players',
  'Headline',
  'Text',
  'Other texts',
  'Dice',
  'Outcome',
  'Details',
  'Changes',
  'Starred',
  'GM only',
  'Id',
] as const
type Row = Partial<Record<(typeof COLUMNS)[number], string | number>>

/** A spreadsheet would turn these into a number, a date or a truth value: "007", "3/4". */
const LIKE_A_VALUE = /^(?:[\s.,:/%$€£()]*\d[\d\s.,:/%$€£()e+-]*|true|false)$/i

/**
 * A spreadsheet that splits at semicolons or tabs does not see our quotes, so for it a new cell
 * begins after each of those, and after each line break.
 */
const INNER_FORMULA = /(?<=[;\t\n][ "]*)[=+\-@＝＋－＠]/g

function cell(text: string): string {
  return LIKE_A_VALUE.test(text) ? `'${text}` : printable(text).replace(INNER_FORMULA, "'$&")
}

function passageCells(passage: Passage): Row {
  const others = passage.texts.filter(({ main, text }) => !main && text)
  const dice = diceInWords(
    passage.dice,
    ({ face, struck }) => `${face}${struck ? ' removed' : ''}`,
    String,
  )
  return {
    Headline: cell(passage.headline),
    Text: cell(mainOf(passage)),
    'Other texts': cell(others.map(({ label, text }) => `${label}: ${text}`).join('\n')),
    Dice: cell(dice),
    Outcome: passage.outcome ? OUTCOME_NAMES[passage.outcome] : '',
    Details: cell(passage.details.join(' ')),
    Changes: cell(passage.changes.join(' · ')),
  }
}

function entryRows(entry: Entry, names: Map<string, string>): Row[] {
  const common = { Session: entry.session, Time: sortableTime(entry.time), Id: cell(entry.id) }
  return [
    ...entry.parts.map((part) => ({ ...common, Kind: 'Contribution', ...passageCells(part) })),
    {
      ...common,
      Kind: ENTRY_KIND_NAMES[entry.kind],
      Players: cell(entry.players.map((id) => names.get(id) ?? id).join(', ')),
      ...passageCells(entry),
      ...(entry.struck && { Headline: cell(`Struck: ${entry.headline}`) }),
      Starred: entry.starred ? 'yes' : '',
      'GM only': entry.gmOnly ? 'yes' : '',
    },
  ]
}

function elementRow(element: WorldElement): Row {
  const { id, kind, name, aliases, wording, retired, secret, facts, history } = element
  return {
    Kind: 'World',
    Headline: ELEMENT_KIND_NAMES[kind] + (retired ? ' (retired)' : ''),
    Text: cell(wording),
    'Other texts': cell(
      [name && `Name: ${name}`, ...aliases.map((alias) => `Alias: ${alias}`)]
        .filter(Boolean)
        .join('\n'),
    ),
    'GM only': secret ? 'yes' : facts.some((fact) => fact.secret) ? 'partly' : '',
    Details: cell(history.map(stepOf).join('\n')),
    Id: cell(id),
  }
}

export function toCsv({ players, chapters, world }: Book): string {
  const names = new Map(players.map(({ id, name }) => [id, name]))
  const entries = chapters.flatMap((chapter) => chapter.entries)
  return stringify(
    [...entries.flatMap((entry) => entryRows(entry, names)), ...world.map(elementRow)],
    {
      header: true,
      columns: COLUMNS,
      // Without a byte order mark, Excel does not read the file as UTF-8.
      bom: true,
      record_delimiter: 'windows',
      quoted_match: /[\n;\t]/,
      escape_formulas: true,
    },
  )
}
