/** Bringing a page's facts in step with its note. The last import tells which side has changed. */
import { isDeepStrictEqual } from 'node:util'
import { groupBy } from '../../shared/lists'
import { given } from '../engine/pages'
import type { Content, EventOf, GameEvent, NoteRecord, RecordedPart } from '../engine/types'
import { shownSum, sumOf } from '../export/vault/stamp'
import type { Element } from '../world/element'
import { wordsIn } from '../world/entries'
import type { OwnFact as Fact } from '../world/fact'
import { plainWords, treeOf } from '../world/markdown/tree'
import { contentOf, type TiedPart } from './contents'
import { newWords, pairedByWords, wordsOf } from './likeness'
import { newId } from './sources'

/** More new words than this are news to the table, and no correction of what it was told. */
const CORRECTION_WORDS = 3

export interface Terms {
  element: string
  /** The page as it is, if there is one. */
  page: Element | undefined
  base: Pick<NoteRecord, 'id' | 'parts' | 'public'>
  /** The page is secret, or is about to be. */
  isHidden: boolean
  /** The table may know what is new. */
  tellsAll: boolean
  /** The note has become secret, and its page cannot. */
  hidesAll: boolean
  homeOf(fact: string): Element | undefined
  remark(why: string): void
}

type Edit = Omit<EventOf<'factEdited'>, 'type' | 'entry' | 'of' | 'element'>

function wordsOfPart({ text }: TiedPart): string {
  return plainWords(treeOf(text))
}

export class FactSync {
  readonly events: GameEvent[] = []
  readonly parts: RecordedPart[] = []
  readonly counts = { added: 0, changed: 0, removed: 0, hidden: 0, moved: 0 }
  /** The table cannot see some fact that the note does not mark as a secret. */
  withholds = false
  /** The fact that the next one follows. With none, it goes last. */
  private after: string | null | undefined
  /** Words may have been moved into a secret, out of a fact that would otherwise stay. */
  private readonly gainedSecret: boolean

  constructor(
    parts: TiedPart[],
    private readonly terms: Terms,
  ) {
    const pairs = this.paired(parts)
    const places = new Map(terms.base.parts.map((old, at) => [old, at]))
    const order = parts.flatMap((part) => places.get(pairs.get(part) as RecordedPart) ?? [])
    const isReordered = order.some((place, at) => place < (order[at - 1] ?? 0))
    this.gainedSecret = parts.some((part) => part.secret && !pairs.get(part)?.secret)
    if (terms.base.parts.length > 0) this.after = null
    for (const part of parts) {
      const old = pairs.get(part)
      if (old) this.update(part, old, isReordered)
      else this.add(part)
    }
    const kept = new Set(pairs.values())
    for (const old of terms.base.parts) if (!kept.has(old)) this.drop(old)
  }

  private factOf({ fact }: RecordedPart): Fact | undefined {
    return this.terms.homeOf(fact)?.fact(fact)
  }

  /** By their text, then by their headings, then by their words. */
  private paired(parts: TiedPart[]): Map<TiedPart, RecordedPart> {
    const [pairs, free] = [new Map<TiedPart, RecordedPart>(), new Set(this.terms.base.parts)]
    const keys: ((part: Omit<RecordedPart, 'fact'>) => string)[] = [
      ({ sum, secret }) => `${sum}${secret}`,
      ({ sum }) => sum,
      ({ heading, secret }) => (secret ? '' : heading),
    ]
    for (const keyOf of keys) {
      const olds = groupBy([...free].reverse(), keyOf)
      for (const part of parts) {
        const old = !pairs.has(part) && keyOf(part) && olds.get(keyOf(part))?.pop()
        if (old && free.delete(old)) pairs.set(part, old)
      }
    }
    const oldWords = ({ fact }: RecordedPart): string => {
      const entry = this.terms.page?.entries.find(({ id }) => id === fact)
      return entry ? wordsIn(entry) : ''
    }
    const rest = parts.filter((part) => !pairs.has(part))
    return new Map([...pairs, ...pairedByWords([rest, wordsOfPart], [[...free], oldWords], 0.5)])
  }

  private record({ sum, heading, secret }: TiedPart, fact: string, shown?: string): void {
    this.parts.push(given({ fact, sum, heading, secret, shown }))
  }

  private add(part: TiedPart, isSecret = false): void {
    const { element, base, isHidden, tellsAll } = this.terms
    const [entry, secret] = [newId(), part.secret || isSecret || !(isHidden || tellsAll)]
    const place = given({ after: this.after, imported: base.id })
    const fact = { entry, element, isNew: false, secret, ...contentOf(part), ...place }
    this.events.push({ type: 'factEstablished', ...fact })
    this.record(part, entry)
    this.withholds ||= secret && !part.secret
    this.counts.added++
    if (this.after !== undefined) this.after = entry
  }

  private edit(fact: Fact, changes: Edit): void {
    const [edit, element] = [given(changes), this.terms.homeOf(fact.id)?.id ?? '']
    if (Object.keys(edit).length === 0) return
    this.events.push({ type: 'factEdited', entry: newId(), of: fact.id, element, ...edit })
    if (edit.secret && !edit.removed) this.counts.hidden++
    if (edit.after !== undefined) this.counts.moved++
  }

  private isShown(fact: Fact): boolean {
    const home = this.terms.homeOf(fact.id)
    return !fact.secret && !(home === this.terms.page ? this.terms.isHidden : home?.secret)
  }

  private isEditedHere(fact: Fact, { sum, shown }: RecordedPart): boolean {
    if (shown) return shownSum(fact.text, fact.content.pictures) !== shown
    if (sum) return sumOf(fact.content.text) !== sum
    return fact.entry.overlays?.some(({ type }) => type !== 'entryFlagged') ?? false
  }

  private isNews(part: TiedPart, { pictures = [] }: Content, fact: Fact): boolean {
    const mayTell = !part.secret && (this.terms.tellsAll || this.terms.base.public)
    if (mayTell || !this.isShown(fact)) return false
    const hasNewPicture = pictures.some((id) => !fact.content.pictures?.includes(id))
    const words = newWords(wordsOf(part.text), wordsOf(fact.content.text))
    return hasNewPicture || words > CORRECTION_WORDS
  }

  private update(part: TiedPart, old: RecordedPart, isReordered: boolean): void {
    const { terms } = this
    const fact = this.factOf(old)
    const isEditedThere = part.sum !== old.sum
    // What the GM has removed stays away, until the note has something else to say.
    if (!fact)
      return isEditedThere && old.sum ? this.add(part) : this.record(part, old.fact, old.shown)

    const hide = (isDue: boolean): true | undefined =>
      (isDue && !fact.secret && !fact.played) || undefined
    const secret = hide((part.secret && !old.secret) || terms.hidesAll)
    const isHere = terms.homeOf(fact.id) === terms.page
    const after = isReordered && isHere ? this.after : undefined
    if (isHere) this.after = fact.id
    const content = contentOf(part, fact.content)
    const isSameText = sumOf(fact.content.text) === part.sum
    const links = (each: Content): unknown => each.links?.toSorted()
    const isStale = isSameText
      ? !old.shown && !isDeepStrictEqual(links(content), links(fact.content))
      : isEditedThere
    const isConflict = isStale && !isSameText && this.isEditedHere(fact, old)
    const isNews = isStale && !secret && this.isNews(part, content, fact)
    if (isConflict || isNews || (isStale && part.secret && fact.played)) {
      terms.remark(
        isConflict
          ? 'a section was changed both here and in the note, so both are kept'
          : 'a section that the table knows has more to say, so its new text is a secret beside it',
      )
      this.edit(fact, { secret: secret ?? hide(this.gainedSecret && this.isShown(fact)), after })
      return this.add(part, fact.secret || isNews)
    }
    const wording = isStale ? { content, was: isSameText ? undefined : fact.text } : {}
    if (isStale) this.counts.changed++
    this.edit(fact, { ...wording, secret, after })
    this.record(part, fact.id, isStale ? undefined : old.shown)
    this.withholds ||= (fact.secret || secret === true) && !part.secret
  }

  private drop(old: RecordedPart): void {
    const fact = this.factOf(old)
    if (!fact || fact.played) return
    const mayHaveMoved = this.gainedSecret || this.terms.hidesAll
    const isTold = this.isShown(fact) && !this.terms.base.public && !mayHaveMoved
    if (isTold || this.isEditedHere(fact, old)) {
      this.terms.remark(
        'a section is gone from it, and stays here because you edited or revealed it',
      )
      return this.edit(fact, { secret: (mayHaveMoved && !fact.secret) || undefined })
    }
    // Its entry leaves the table's log too, as the words may have gone into a secret.
    this.edit(fact, { was: fact.text, removed: true, secret: true })
    this.counts.removed++
  }
}
