import { markup } from './markup'

/** The story's additions to `STYLE`. A printed page's inner margin leaves room for a binding. */
export const STORY_STYLE = markup`
body { max-width: 40rem; font-size: 1.125rem; line-height: 1.55; }
.chapters { margin-top: 3rem; text-align: start; }
.chapters h2 { margin-bottom: 1rem; text-align: center; }
.chapters li { display: flex; align-items: baseline; gap: 0.8rem; padding: 0.3rem 0; border-bottom: 1px dotted var(--line); }
.chapters a { flex: 1; text-decoration: none; }
.number { width: 2rem; color: var(--accent); text-align: end; }
.date { color: var(--soft); font-size: 0.85rem; }
.chapter > header .cast { margin-top: 0.3rem; font-size: 0.9rem; }
.summary { margin: 0 2rem 2rem; font-size: 1.1em; font-style: italic; text-align: center; }
.portraits { margin: 1.4rem 0; text-wrap: balance; --medallion: 6rem; }
.portraits li { display: inline-flex; flex-direction: column; align-items: center; width: 8rem; margin: 0.6rem 0; padding: 0 0.3rem; vertical-align: top; line-height: 1.25; break-inside: avoid; }
.portraits b { margin-top: 0.4rem; font-weight: 600; }
.portraits i { color: var(--soft); font-size: 0.85rem; }
.chapter .portraits { margin: 0.6rem 0 0; --medallion: 4.5rem; }
.chapter .portraits li { width: 7rem; }
.medallion {
  display: grid; place-items: center; width: var(--medallion); height: var(--medallion); overflow: hidden;
  border: 1.5px solid var(--accent); border-radius: 50%; background: var(--card); color: var(--accent);
  font-size: calc(var(--medallion) / 2); line-height: 1;
}
.medallion .picture { width: var(--medallion); height: var(--medallion); object-fit: cover; object-position: 50% 20%; }
[data-initial]::before { content: attr(data-initial); text-transform: uppercase; }
.scene { margin: 2.6rem 0 1.1rem; }
.scene > .picture { display: block; width: 100%; max-height: 21rem; margin-bottom: 0.9rem; border-radius: 0.3rem; object-fit: cover; }
.scene h3 { margin: 0; font-size: 1.45rem; line-height: 1.25; }
.pause { color: var(--accent); text-align: center; }
.beat { margin: 1.1rem 0; }
.beat:has(> .medallion) { position: relative; min-height: var(--medallion); padding-left: calc(var(--medallion) + 0.8rem); --medallion: 2.8rem; }
.beat > .medallion { position: absolute; top: 0.15rem; left: 0; }
.beat .beat:has(> .medallion) { --medallion: 1.9rem; }
.beat.aside > * + * { margin-top: 0.6rem; }
.beat:not(.aside) p + p { margin-top: 0.15rem; }
.who { color: var(--soft); font: 600 0.7rem/1.6 var(--sans); letter-spacing: 0.08em; text-transform: uppercase; }
.audience { color: var(--soft); font: 600 0.7rem var(--sans); letter-spacing: 0.08em; text-transform: uppercase; }
.label { font-size: 0.75rem; }
.brief { display: inline-block; white-space: normal; }
.brief .die { vertical-align: middle; }
.brief .die svg { width: 1.35rem; height: 1.35rem; transform: none; }
.brief .outcome { margin-left: 0.3rem; font-size: 0.7rem; line-height: 1; }
.beat .beat { margin: 0.5rem 0; }
.beat.deus { padding-left: 1rem; border-left: 3px double var(--accent); }
.beat.deus > .who, .beat.inset > .who { color: var(--accent); }
.beat.inset { display: flow-root; margin: 1.4rem 0; padding: 0.7rem 1rem; border: 1px solid var(--line); border-radius: 0.3rem; background: var(--card); }
.beat.inset blockquote { display: flow-root; }
.beat.inset .picture { float: right; max-width: 45%; max-height: 12rem; margin: 0 0 0.3rem 1rem; }
.beat.inset:not(:has(.written, .markdown > :not(.picture, :has(.picture)))) .picture { display: block; float: none; max-width: 100%; max-height: 18rem; margin: auto; }
.beat.secret { padding: 0.5rem 0.9rem; border: 1px dashed var(--accent); }
.page { display: flow-root; }
/* The chapters have had the art large. A place's picture may be a map, which needs the room. */
.page:not(.location) .picture { float: right; clear: right; max-width: 40%; max-height: 10rem; margin: 0 0 0.4rem 1rem; }
.page h4 { margin-top: 1.2rem; font-size: 1.15rem; }
@page { margin: 22mm 24mm 24mm; }
@page :right { margin-left: 32mm; }
@page :left { margin-right: 32mm; }
@media print {
  body { max-width: none; font-size: 11.5pt; }
  body > header:has(+ nav) { padding-top: 45mm; break-after: page; }
  body > header .portraits { margin-top: 25mm; --medallion: 7.5rem; }
  body > header .portraits li { width: 9.5rem; }
  body > header:has(+ nav) h1 { font-size: 34pt; }
  .chapters { display: block; margin: 0; break-after: page; }
  .chapter { margin: 0; padding: 12mm 0 0; border: 0; }
  .scene, .beat:not(.aside, :has(.beat)), .page:has(.picture) { break-inside: avoid; }
  .scene, .who:not(:last-child), h4 { break-after: avoid; }
  a { text-decoration-color: #bbb; }
}
`
