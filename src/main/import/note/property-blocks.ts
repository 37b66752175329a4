/** Writes a note's properties as the Markdown blocks at the top of its page. */
import { isPictureFile } from '../../../shared/world/import'
import { capitalized } from '../../../shared/text/prose'
import { propertyTable } from '../../export/vault/stamp'
import { asSecret } from '../../world/document'
import { isGmOnlyProperty, mentionsTheGm, saysNo } from '../../world/markdown/gm-only/marks'
import { nameIn } from '../../world/markdown/tree'
import { hidesNote } from '../../world/markdown/note/flags'
import { valuesOf, type Property, type Records } from '../../world/markdown/note/properties'

type Row = [name: string, value: string]

function pictureIn({ values }: Property): string | undefined {
  const value = values.join(', ')
  const isLink = /^!?\[\[/.test(value) && value.endsWith(']]')
  const [file = ''] = isLink ? value.slice(value.indexOf('[') + 2, -2).split('|') : [value]
  return isPictureFile(file) && !/^\w+:|[\n,]/.test(file) ? file : undefined
}

/**
 * Returns a test for GM-only properties. With `statblock: true`, all but a portrait are GM only.
 */
export function gmOnlyPropertyTest(all: Property[]): (property: Property) => boolean {
  const isStatBlock = valuesOf(all, /^statblock$/).some((value) => !saysNo(value))
  return (property) => {
    const { name, records } = property
    if (isStatBlock && name !== '' && !pictureIn(property)) return true
    return (
      isGmOnlyProperty(name) ||
      (records?.fields ?? []).some((each) => isGmOnlyProperty(each.name) || hidesNote(each))
    )
  }
}

/**
 * Closes an open `%%`. Otherwise it would pair with the start of the text's first comment, and
 * expose that comment.
 */
function closeComment(value: string): string {
  return value.split('%%').length % 2 === 0 ? `${value} %%` : value
}

function recordTable(name: string, { entries }: Records): string {
  const rows = entries.map(([called, words]): Row => [
    called && `**${closeComment(called)}**`,
    closeComment(words),
  ])
  return propertyTable(rows, capitalized(name.replaceAll('_', ' ')))
}

/**
 * Returns a portrait and tables. The portrait is left out if it is also the text's `firstPicture`.
 * GM-only properties get tables of their own, so that the others can be shown.
 */
export function propertyBlocks(
  properties: Property[],
  isSecret: (property: Property) => boolean,
  firstPicture = '',
): string[] {
  const pictures = new Set<string>()
  const open: Row[] = []
  const mentioning: Row[] = []
  const secret: Row[] = []
  const lists: string[] = []
  const secretLists: string[] = []
  for (const property of properties) {
    const { name, values, records } = property
    const value = closeComment(values.join(', '))
    const picture = pictureIn(property)
    if (!value) continue
    if (records) (isSecret(property) ? secretLists : lists).push(recordTable(name, records))
    else if (isSecret(property)) secret.push([name, value])
    else if (picture) pictures.add(`![[${picture}]]`)
    else (mentionsTheGm(value) ? mentioning : open).push([name, value])
  }
  if (
    pictures.size === 1 &&
    (pictures.has(`![[${firstPicture}]]`) || pictures.has(`![[${nameIn(firstPicture)}]]`))
  )
    pictures.clear()
  const gmOnlyTables = [propertyTable(secret), ...secretLists].filter(Boolean).join('\n\n')
  const tables = [propertyTable(open), propertyTable(mentioning), ...lists]
  return [[...pictures].join('\n'), ...tables, gmOnlyTables && asSecret(gmOnlyTables)].filter(
    Boolean,
  )
}
