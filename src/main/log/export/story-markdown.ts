import { OUTCOME_NAMES } from '../../../shared/game'
import { longDate } from './time'
import { NOTHING_YET, worldHeading, type Book } from './book'
import { MarkdownGazetteer } from './handout'
import { escaped, line, type Linker } from './markdown-text'
import { headingOf, talesOf, type Beat, type Line, type Tale } from './tale'

function lineBlocks(told: Line, linker: Linker): string[] {
  switch (told.is) {
    case 'attempt':
      return [`*${escaped(told.text, linker)}*`]
    case 'prose':
      return [escaped(told.text, linker)]
    case 'said':
      return [`${line(told.label)}: ${escaped(told.text, linker)}`]
    case 'throw': {
      const faces = told.dice.map(({ face, struck, pressure }) =>
        struck ? `~~${face}~~` : pressure ? `Pressure ${face}` : `${face}`,
      )
      const result = [faces.join(', '), told.outcome && `**${OUTCOME_NAMES[told.outcome]}**`]
      return [`${told.who && `${line(told.who)}: `}${result.filter(Boolean).join(' → ')}`]
    }
    case 'inside':
      return [beatBlocks(told.beat, linker).join('\n\n').replace(/^/gm, '> ').replace(/ $/gm, '')]
  }
}

function beatBlocks({ is, head, lines, starred, secret }: Beat, linker: Linker): string[] {
  const blocks = lines.flatMap((each) => lineBlocks(each, linker))
  const title = [starred && '★', secret && 'For the GM only:', head && `**${line(head)}**`]
  const lead = title.filter(Boolean).join(' ')
  if (is === 'wordless' || !head)
    return [[lead, ...blocks].filter(Boolean).join(head ? ' · ' : ' ')]
  return [lead, ...blocks]
}

function taleBlocks(tale: Tale, linker: Linker): string[] {
  return [
    `## ${line(headingOf(tale))}`,
    `*${line([longDate(tale.time), ...tale.cast].join(' · '))}*`,
    tale.summary && `> ${escaped(tale.summary, linker)}`,
    ...tale.beats.flatMap((beat) => {
      if (beat.is !== 'scene') return beatBlocks(beat, linker)
      return beat.head ? `### ${line(beat.head)}` : '⁂'
    }),
  ]
}

export function storyMarkdown(book: Book): string {
  const tales = talesOf(book)
  const isWhole = book.session === null && tales.length > 0
  const scenes = (beats: Beat[]): string[] =>
    beats.flatMap(({ is, head }) => (is === 'scene' && head) || [])
  const world = new MarkdownGazetteer(book)
  world.slug(book.title)
  if (isWhole) world.slug('Contents')
  const contents = tales.map((tale) => {
    const anchor = world.slug(headingOf(tale))
    for (const scene of scenes(tale.beats)) world.slug(scene)
    return `- [${line(headingOf(tale))}](#${anchor})`
  })
  const anchor = world.slug(worldHeading(book))
  const gazetteer = world.blocks(3)
  if (gazetteer.length > 0) contents.push(`- [${worldHeading(book)}](#${anchor})`)

  const blocks = [
    `# ${line(book.title)}`,
    ...(isWhole ? ['## Contents', contents.join('\n')] : []),
    tales.length === 0 ? NOTHING_YET : '',
    ...tales.flatMap((tale) => taleBlocks(tale, world.linker(undefined, new Set()))),
    ...(gazetteer.length > 0 ? [`## ${worldHeading(book)}`, ...gazetteer] : []),
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}
