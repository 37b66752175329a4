/** Adds two properties to an imported note, which identify it when it is imported again. */
import { isMap } from 'yaml'
import { untabbed } from '../../world/markdown/note/properties'
import { parseYaml } from '../../world/markdown/records'
import { withInertHtml, withInertTags } from './inert-html'
import { contentSum, NOTE_STAMP, noteStampOf, sumOf, type NoteStamp } from './stamp'

const FRONT_MATTER = /^(---[ \t]*\r?\n(?:[^]*?\n)??)---[ \t]*(?:\r?\n|$)/

/** Where more properties can go in the note's own front matter, if anywhere. */
function endOfProperties(text: string): number | undefined {
  const opening = FRONT_MATTER.exec(text)?.[1]
  if (opening === undefined) return undefined
  const { contents, errors } = parseYaml(`${untabbed(opening)}${NOTE_STAMP}: x\n`)
  return errors.length === 0 && isMap(contents) && contents.has(NOTE_STAMP)
    ? opening.length
    : undefined
}

/**
 * `id` is the page's id, quoted for YAML. `played` is the Markdown of the facts from play, which go
 * last.
 */
export function stampedNote(
  { text, added }: { text: string; added: string },
  page: Pick<NoteStamp, 'document' | 'isShown' | 'refiled'>,
  id: string,
  played: string[],
): string {
  const newline = text.includes('\r\n') ? '\r\n' : '\n'
  const more = [added, ...played].filter(Boolean).join('\n\n')
  const whole = more ? `${text.trimEnd()}${`\n\n${more}\n`.replaceAll('\n', newline)}` : text
  const end = endOfProperties(whole)
  const [head, rest] =
    end === undefined
      ? [`---${newline}`, `---${newline}${withInertHtml(whole)}`]
      : [withInertTags(whole.slice(0, end)), withInertHtml(whole.slice(end))]
  const stamp = noteStampOf({
    content: contentSum(head + rest),
    ...page,
    played: played.flatMap((each) => each.split('\n\n')).map(sumOf),
  })
  // A viewer that does not know front matter reads that as Markdown too.
  return withInertHtml(
    `${head}commonpool: ${id}${newline}${NOTE_STAMP}: "${stamp}"${newline}${rest}`,
  )
}
