/**
 * The shape in docs/log-export.schema.json. Every field is named here, so that a change to what
 * the screens use cannot change what other programs read.
 */
import type { ShownDie } from '../../../shared/dice'
import type { Entry, Passage, OutsideRollView } from '../../../shared/log'
import type { TextChunks } from '../../../shared/work'
import type { PageView, FactView } from '../../../shared/world'
import { linksOf } from '../../audience'
import { entriesOf, type ExportContext } from '../context'

function dieJson(die: ShownDie): object {
  const { sides, face, source, by, was, pressure, assister, struck, read } = die
  const earlier = was.map((each) => ({ face: each.face, source: each.source }))
  return { sides, face, source, ...(by && { by }), was: earlier, pressure, assister, struck, read }
}

function passageJson({ headline, texts, dice, outcome, details, changes }: Passage): object {
  const written = texts.flatMap(({ field, label, text }) => (text ? [{ field, label, text }] : []))
  return { headline, texts: written, dice: dice.map(dieJson), outcome, details, changes }
}

function outsideRollJson({ by, value, target, under, modifier, shifted }: OutsideRollView): object {
  return { by, value, target, under, ...(shifted ? { shifted } : { modifier }) }
}

function outsideDieJson({ sides, face, source }: OutsideRollView['dice'][number]): object {
  return {
    sides,
    face,
    source,
    was: [],
    pressure: false,
    assister: null,
    struck: false,
    read: false,
  }
}

function entryJson(entry: Entry): object {
  const { id, session, time, zone, kind, players, element, starred, gmOnly, struck } = entry
  const { outsideRoll } = entry
  const parts = entry.parts.map(passageJson)
  return {
    id,
    session,
    time,
    zone,
    kind,
    players,
    ...passageJson(entry),
    ...(kind === 'outside' && outsideRoll && { dice: outsideRoll.dice.map(outsideDieJson) }),
    outside: outsideRoll && outsideRollJson(outsideRoll),
    parts,
    element,
    starred,
    gmOnly,
    to: entry.to,
    struck,
  }
}

function factJson(fact: FactView): object {
  const { entry, text, markdown, pictures, credit, session, secret, from, shown, isPrivate } = fact
  return {
    entry,
    text,
    markdown,
    pictures,
    credit,
    session,
    secret,
    from,
    shown,
    private: isPrivate,
  }
}

function pageJson({ finder }: ExportContext, page: PageView): object {
  const { id, kind, name, shownAs, aliases, tags, character, wording, retired, secret } = page
  return {
    id,
    kind,
    name,
    shownAs,
    aliases,
    tags,
    character,
    wording,
    retired,
    secret,
    links: linksOf(finder, page),
    facts: page.facts.map(factJson),
    history: page.history,
  }
}

/** Writes an array field one item at a time, laid out as `JSON.stringify` would. */
function* arrayField<T>(name: string, items: Iterable<T>, shape: (item: T) => object): TextChunks {
  let gap = ''
  yield `,\n  "${name}": [`
  for (const item of items) {
    yield `${gap}\n${JSON.stringify(shape(item), null, 2)}`.replaceAll('\n', '\n    ')
    gap = ','
  }
  yield gap ? '\n  ]' : ']'
}

export function* toJson(context: ExportContext): TextChunks {
  const head = {
    format: 'commonpool-log',
    version: 1,
    title: context.title,
    session: context.session,
    gmNotes: context.gmNotes,
    player: context.queries.mine?.player,
    cast: context.cast,
    players: context.players.map(({ id, name, gm, retired }) => ({ id, name, gm, retired })),
    characters: context.characters.map(({ id, name, player, retired, secret }) => ({
      id,
      name,
      player,
      retired,
      ...(secret && { secret }),
    })),
  }
  yield JSON.stringify(head, null, 2).slice(0, -'\n}'.length)
  yield* arrayField('entries', entriesOf(context), entryJson)
  yield* arrayField('world', context.pages, (page) => pageJson(context, page))
  yield '\n}\n'
}
