/**
 * Makes the edits that a page has had in the note that it was imported from. This undoes the import:
 * the tables at the top become properties again, and filled-in values become their widgets.
 */
import { diffIndices } from 'node-diff3'
import { isPictureFile } from '../../../shared/world/import'
import type { OriginalNote } from '../../audience'
import { NoteBody } from '../../world/markdown/note/body'
import {
  FENCED,
  keyOf,
  parseFrontMatter,
  type Property,
} from '../../world/markdown/note/properties'
import { outlineOf, spansOf } from '../../world/markdown/gm-only/outline'
import { clipSpans, removeSpans } from '../../world/markdown/spans'
import { escapeLine } from '../formats/markdown/escape'
import { NoteProperties, type Field } from './note-properties'
import { isPlainProperty, tidied } from './stamp'

export interface EditedNote {
  text: string
  /** What was added at the end of a note that is otherwise exactly as it came. */
  added: string
  /** Set if the page's name, aliases or tags are not the note's. */
  isRefiled: boolean
  /** An import might find something in it that the table was not shown on the page. */
  mayShowMore: boolean
}

const TABLE_HEAD = /^(?:> \[!secret\]\n> \| \| \|\n> |\| \| \|\n)\| - \| - \|(?=\n)/
const ROW = /^(?:> )?\| ?((?:\\\||[^|])*)\|((?:\\\||[^|])*)\|\s*$/

function rowIn(line: string): [name: string, value: string] {
  const [, name = '', value = ''] = ROW.exec(line) ?? []
  const typed = (cell: string): string => cell.trim().replaceAll('\\|', '|')
  return [typed(name), typed(value).replaceAll('<br>', '\n')]
}

/** The names of the properties that an import would have made this block from. */
function propertiesIn(block: string, all: Property[]): string[] {
  const isTable = /^(> \[!secret\]\n> )?\|.*\| \|\n(> )?\| - \| - \|\n/.test(block)
  const keys = new Set(isTable ? block.split('\n').map((line) => keyOf(rowIn(line)[0])) : [])
  const pictures = /^(!\[\[[^\n]+\]\]\n?)+$/.test(block) ? block.split('\n') : []
  const isPictured = ([value = '']: string[]): boolean => {
    const [file = ''] = value.replace(/^!?\[\[|\]\]$/g, '').split('|')
    return isPictureFile(file) && pictures.includes(`![[${file}]]`)
  }
  const isRow = (name: string): boolean => block.includes(`| ${name.replaceAll('|', '\\|')} |`)
  return all.flatMap(({ name, values, records }) =>
    (records ? keys.has(keyOf(name)) : isTable && isRow(name)) || isPictured(values) ? name : [],
  )
}

/** Moves a table's rows into the properties. Returns a table of the rows that cannot be one. */
function takeRows(old: string, now: string, names: string[], properties: NoteProperties): string {
  const head = TABLE_HEAD.exec(now)?.[0] ?? ''
  const oldLines = new Set(old.split('\n'))
  const unseen = new Set(names)
  const taken = new Set(properties.all.map(({ name }) => name))
  const left = now
    .slice(head.length + 1)
    .split('\n')
    .filter((line) => {
      const [name, value] = rowIn(line)
      const isKnown = unseen.delete(name)
      if (isKnown && oldLines.has(line)) return false
      // As a property, a new row of a secret table would be secret no longer.
      const isNew = !head.startsWith('>') && !taken.has(name) && isPlainProperty(name, value)
      if (!isKnown && !(isNew && value)) return true
      taken.add(name)
      properties.set(name, value)
      return false
    })
  for (const name of unseen) properties.set(name, null)
  return left.length > 0 ? [head, ...left].join('\n') : ''
}

/** For each block, whether a GM-only mark that begins above it covers it. */
function coveredBlocks(blocks: string[]): boolean[] {
  const { marks } = outlineOf(blocks.join('\n\n'), { remember: false })
  const marked = spansOf(marks)
  let end = 0
  return blocks.map(({ length }) => {
    const start = end
    end += length + 2
    return start > 0 && clipSpans(marked, [start - 1, start]).length > 0
  })
}

/** Takes out of `blocks` what the import made of the properties, and changes those to match. */
function takeProperties(made: string[], blocks: string[], properties: NoteProperties): void {
  if (made.length === 0) return
  const { all } = properties
  // A table that has been moved into a GM-only part stays there, as a property would be open.
  const covered = coveredBlocks(blocks)
  const isRows = (block: string): boolean =>
    block
      .replace(TABLE_HEAD, '')
      .split('\n')
      .slice(1)
      .every((line) => /^(> )?\|/.test(line) && rowIn(line)[0] !== '-')
  const edited = made.filter((block) => {
    const at = blocks.findIndex((each, index) => each === block && !covered[index])
    if (at >= 0) blocks[at] = ''
    return at < 0
  })
  for (const block of edited) {
    const names = propertiesIn(block, all)
    const head = isRows(block) && TABLE_HEAD.exec(block)?.[0]
    const at = blocks.findIndex(
      (each, index) =>
        !covered[index] &&
        TABLE_HEAD.exec(each)?.[0] === head &&
        isRows(each) &&
        propertiesIn(each, all).some((name) => names.includes(name)),
    )
    if (at >= 0) blocks[at] = takeRows(block, blocks[at] ?? '', names, properties)
    else for (const name of names) properties.set(name, null)
  }
}

/** Gives each line that has not been edited its widgets back. */
function withWidgets(text: string, imported: string, typed: string): string {
  if (!typed.includes('`')) return text
  const linesOf = (each: string): string[] => each.split('\n').filter((line) => line.trim())
  const filled = linesOf(imported)
  const written = linesOf(typed)
  const margin = (line: string): string | undefined => /^[\s>]*/.exec(line)?.[0]
  const originals = [...filled]
  for (const { buffer1, buffer2, buffer2Content } of diffIndices(filled, written)) {
    if (buffer1[1] !== buffer2[1]) continue
    for (const [offset, line] of buffer2Content.entries()) {
      const value = filled[buffer1[0] + offset] ?? ''
      const [start = '', ...rest] = line.split('`')
      const fits = rest.length > 0 && value.startsWith(start) && margin(value) === margin(line)
      if (fits) originals[buffer1[0] + offset] = line
    }
  }
  const byValue = new Map(filled.map((line): [string, string[]] => [line, []]))
  for (const [at, line] of filled.entries()) byValue.get(line)?.push(originals[at] ?? line)
  return text.replace(/^.+/gm, (line) => byValue.get(line)?.shift() ?? line)
}

/** The title and the fields that the import took out of the text, and the text without them. */
function splitBody(
  body: string,
  imported: string,
): { title: string; fields: Field[]; rest: string } {
  const { title, fields } = new NoteBody(body)
  const isKept = (start: string): boolean => `\n${imported}\n`.includes(`\n${start}`)
  const heading = title ? body.slice(...title.span) : ''
  const isDropped = title && !isKept(`${heading}\n`) && /^[^`]*$|file\.name/.test(heading)
  const moved = fields
    .map((field) => ({ ...field, line: body.slice(...field.span) }))
    .filter(({ line }) => !isKept(`${line.split('::')[0]}::`))
  const spans = [...(isDropped ? [title] : []), ...moved].map(({ span }) => span)
  const rest = removeSpans(body, [0, body.length], spans)
  return { title: isDropped ? heading : '', fields: moved, rest }
}

function rewritten(changes: OriginalNote): { text: string; isChanged: boolean } {
  const { imported, document, name, oldName } = changes
  const file = tidied(changes.text)
  const front = parseFrontMatter(file)
  const yaml = front.broken || front.body === file ? '' : (FENCED.exec(file)?.[2] ?? '')
  const { title, fields, rest } = splitBody(front.body, imported)
  const properties = new NoteProperties(yaml, front.properties, fields)

  const old = imported.split('\n\n')
  const isMade = (block: string): boolean =>
    propertiesIn(block, properties.all).length > 0 &&
    imported.split(block).length > rest.split(block).length
  const end = old.findIndex((block) => !isMade(block))
  const blocks = document.trimEnd().split('\n\n')
  const before = [...blocks]
  takeProperties(old.splice(0, end < 0 ? old.length : end), blocks, properties)
  const left = blocks.filter((block, at) => block || !before[at]).join('\n\n')
  const body = withWidgets(left, old.join('\n\n'), rest)

  properties.relabel('aliases', changes.aliases)
  properties.relabel('tags', changes.tags)
  for (const { name: key, values } of properties.all)
    if (/^(title|name)$/.test(keyOf(key)) && values[0] === oldName) properties.set(key, name)
  const heading = title && oldName !== null ? `# ${escapeLine(name)}` : title
  // Parts that stood on adjacent lines still do.
  const meeting = `${fields.at(-1)?.line}\n${body.split('\n', 1)[0]}`
  const afterTitle = file.includes(`${title}\n\n`) ? '\n\n' : '\n'
  const afterFields = file.includes(meeting) ? '\n' : '\n\n'
  const { fieldLines } = properties
  const joined = (heading && heading + afterTitle) + (fieldLines && fieldLines + afterFields) + body
  const gap = properties.frontMatter && front.body.startsWith('\n') ? '\n' : ''
  const text = properties.frontMatter + gap + joined.trimEnd() + file.slice(file.trimEnd().length)
  return {
    text: changes.text.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text,
    isChanged: properties.isChanged,
  }
}

export function editedNote(changes: OriginalNote): EditedNote {
  const { text, imported, document, oldName, aliases, tags } = changes
  const isRefiled =
    oldName !== null || [aliases, tags].some(({ gained, lost }) => gained.length + lost.length > 0)
  if (!isRefiled && (imported === '' || `${document}\n\n`.startsWith(`${imported}\n\n`))) {
    const added = document.slice(imported.length).replace(/^\n+/, '').trimEnd()
    return { text, added, isRefiled, mayShowMore: false }
  }
  const edited = rewritten(changes)
  // A property whose widget was edited away would come back in the table at the top.
  const mayShowMore = isRefiled || edited.isChanged || text.includes('`')
  return { text: edited.text, added: '', isRefiled, mayShowMore }
}
