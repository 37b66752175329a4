/** The story as a book: a title page, the contents, a chapter for each session, and the World. */
import { OUTCOME_NAMES } from '../../shared/game'
import type { MarkdownNode } from '../../shared/markdown'
import { longDate } from '../../shared/time'
import type { Pieces } from '../../shared/work'
import { NOTHING_YET, worldHeading, type Book } from './book'
import { htmlGazetteer } from './handout'
import { htmlPage } from './html'
import { drawnDice } from './html-dice'
import { each, flow, markup, type Content, type Flow } from './markup'
import { STORY_STYLE } from './story-style'
import { talesOf, type Beat, type Line, type Tale } from './tale'

type Say = (text: string | MarkdownNode[]) => Content

function thrown({ who, dice, outcome }: Line & { is: 'throw' }): Content {
  return markup`<span class="cast-dice">${who && markup`<span class="label">${who}</span> `}${drawnDice(dice, false)}${outcome && markup` <b class="outcome ${outcome}">${OUTCOME_NAMES[outcome]}</b>`}</span>`
}

function paragraph(line: Line, say: Say): Content {
  switch (line.is) {
    case 'attempt':
    case 'prose':
      return markup`<p class="${line.is}">${say(line.text)}</p>\n`
    case 'said':
      return markup`<p><span class="label">${line.label}</span> ${say(line.text)}</p>\n`
    case 'throw':
      return markup`<p>${thrown(line)}</p>\n`
    case 'drawn':
      return say(line.body)
    case 'inside':
      return passage(line.beat, say)
  }
}

function passage({ is, head, lines, starred, secret }: Beat, say: Say): Content {
  if (is === 'scene')
    return head
      ? markup`<h3><span dir="auto">${head}</span></h3>\n`
      : markup`<p class="pause">⁂</p>\n`
  const star = starred && markup`<span class="star" role="img" aria-label="Starred">★</span> `
  const who = [secret && 'For the GM only', head].filter(Boolean).join(': ')
  // A throw stands on the line of its attempt or its roller, so that the prose runs on.
  const at = lines.findIndex((line) => line.is === 'throw')
  const joined =
    at === 0 || (at === 1 && lines[0]?.is === 'attempt')
      ? (lines[at] as Line & { is: 'throw' })
      : null
  const attempt =
    joined &&
    lines[0]?.is === 'attempt' &&
    markup`<span class="attempt">${say(lines[0].text)}</span> `
  const first = markup`<p class="${attempt ? 'who' : 'who alone'}">${star}${who}${joined && !attempt && [' ', thrown(joined)]}</p>\n`
  return markup`<div class="beat ${is}${secret && ' secret'}">${Boolean(who || star) && first}${attempt && joined && markup`<p>${attempt}${thrown(joined)}</p>\n`}${lines.slice(joined ? at + 1 : 0).map((line) => paragraph(line, say))}</div>\n`
}

function chapter({ number, name, title, time, zone, cast, summary, beats }: Tale, say: Say): Flow {
  return flow`<section class="chapter" id="session-${number}">
<header><p class="over">${title && `${name} · `}${longDate({ time, zone })}</p><h2 dir="auto">${title || name}</h2><p class="cast">${cast.join(' · ')}</p></header>
${summary && markup`<p class="summary">${say(summary)}</p>\n`}${each(beats, (beat) => beat && passage(beat, say))}</section>\n`
}

export function* storyHtml(book: Book): Pieces {
  const tales = talesOf(book)
  const { say, draw, sections } = yield* htmlGazetteer(book, false)
  const world =
    sections &&
    flow`<section class="chapter" id="world"><header><h2>${worldHeading(book)}</h2></header>\n${sections}</section>\n`
  const chapters = each(tales, (tale) => {
    const linked = new Set<string>()
    return chapter(tale, (text) =>
      typeof text === 'string' ? say(text, undefined, linked) : draw(text),
    )
  })
  const isWhole = book.session === null && tales.length > 0
  const contents = each(
    tales,
    ({ number, name, title, time, zone }) =>
      markup`<li><span class="number">${number}</span><a href="#session-${number}">${title || name}</a><span class="date">${longDate({ time, zone })}</span></li>\n`,
  )
  const last =
    world &&
    markup`<li><span class="number"></span><a href="#world">${worldHeading(book)}</a></li>\n`
  yield* htmlPage(
    { ...book, cast: isWhole ? book.cast : [] },
    isWhole ? 'The story' : `Session ${book.session ?? 1}`,
    {
      style: STORY_STYLE,
      nav:
        isWhole &&
        flow`<nav class="chapters" aria-label="Contents"><h2>Contents</h2><ul>${contents}${last}</ul></nav>\n`,
      main: flow`${tales.length > 0 ? chapters : markup`<section><p>${NOTHING_YET}</p></section>\n`}${world}`,
    },
  )
}
