/** A note's properties, as the top of its page. */
import { isPictureFile } from '../../shared/notes'
import { propertyTable } from '../export/vault/stamp'
import { isForTheGm, mentionsTheGm } from '../world/markdown/marks'
import type { Property } from './properties'

type Row = [name: string, value: string]

export function asSecret(text: string): string {
  return `> [!secret]\n${text.replace(/^/gm, '> ')}`
}

/** A portrait and a table. What is for the GM has tables of its own, and so holds nothing else back. */
export function propertyBlocks(properties: Property[]): string[] {
  const pictures = new Set<string>()
  const [open, mentioning, secret]: [Row[], Row[], Row[]] = [[], [], []]
  for (const [name, values] of properties) {
    const value = values.join(', ')
    const file = /^!?\[\[([^|]+?)(\|.*)?\]\]$/.exec(value)?.[1] ?? value
    if (!value) continue
    if (isForTheGm(name)) secret.push([name, value])
    else if (isPictureFile(file) && !/^\w+:|[\n,]/.test(file)) pictures.add(`![[${file}]]`)
    else (mentionsTheGm(value) ? mentioning : open).push([name, value])
  }
  const held = secret.length > 0 ? asSecret(propertyTable(secret)) : ''
  const blocks = [[...pictures].join('\n'), propertyTable(open), propertyTable(mentioning), held]
  return blocks.filter(Boolean)
}
