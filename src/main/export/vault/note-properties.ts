/** Changes the properties of an imported note: its front matter, and its `key:: value` lines. */
import { isMap, isSeq, type Document } from 'yaml'
import { nameKey } from '../../../shared/world/links'
import type { OriginalNote } from '../../audience'
import { keyOf, untabbed, type Property } from '../../world/markdown/note/properties'
import { parseYaml } from '../../world/markdown/records'

export interface Field {
  property: Property
  line: string
}

export class NoteProperties {
  isChanged = false
  /** Parsed at the first change. Until then, the front matter stays exactly as it was typed. */
  private parsed: Document | undefined

  constructor(
    private readonly yaml: string,
    private readonly inFront: Property[],
    private fields: Field[],
  ) {}

  /** The properties as they came. */
  get all(): Property[] {
    return [...this.inFront, ...this.fields.map(({ property }) => property)]
  }

  get frontMatter(): string {
    const style = { lineWidth: 0, flowCollectionPadding: false, verifyAliasOrder: false }
    const { parsed } = this
    const isEmpty = isMap(parsed?.contents) && parsed.contents.items.length === 0
    const yaml = isEmpty ? '' : (parsed?.toString(style).replace(/\n$/, '') ?? this.yaml)
    return yaml && `---\n${yaml}\n---\n`
  }

  get fieldLines(): string {
    return this.fields.map(({ line }) => line).join('\n')
  }

  /** A null removes the property. */
  set(name: string, value: string | string[] | null): void {
    this.isChanged = true
    const field = this.fields.find(({ property }) => property.name === name)
    if (field) {
      if (value === null) this.fields = this.fields.filter((each) => each !== field)
      else field.line = `${field.line.split('::')[0]}:: ${[value].flat().join(', ')}`
      return
    }
    this.parsed ??= parseYaml(untabbed(this.yaml))
    const { parsed } = this
    const path = parsed.hasIn(name.split(' › ')) ? name.split(' › ') : [name]
    const old = parsed.getIn(path, true)
    if (value === null) return void (old && parsed.deleteIn(path))
    const isList = isSeq(old) && this.inFront.some((each) => each.name === name && each.values[1])
    const values = isList && typeof value === 'string' ? value.split(', ') : value
    const flow = isSeq(old) && old.flow === true
    parsed.setIn(path, typeof values === 'string' ? values : parsed.createNode(values, { flow }))
  }

  /** A label that a folder or the text gives cannot be taken away here. */
  relabel(name: 'aliases' | 'tags', { gained, lost }: OriginalNote['tags']): void {
    const labelKey = (label: string): string => nameKey(label.replace(/^#/, ''))
    const gone = new Set(lost.map(labelKey))
    const keys = name === 'tags' ? /^tags?$/ : /^alias(es)?$/
    const property = this.all.find((each) => keys.test(keyOf(each.name)))
    const { name: key, values, isList }: Property = property ?? { name, values: [] }
    const old = isList ? values : values.flatMap((value) => value.split(/, ?|\s(?=#)/))
    const kept = old.filter((label) => !gone.has(labelKey(label)))
    const added = name === 'tags' ? gained.map((tag) => tag.replace(/\s+/g, '-')) : gained
    if (kept.length < old.length || added.length > 0) this.set(key, [...kept, ...added])
  }
}
