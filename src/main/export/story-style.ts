import { markup } from './markup'

/** On top of the ledger's. The inner margin of a printed page leaves room for a binding. */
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
.pause { margin: 1.5rem 0; color: var(--accent); text-align: center; }
.beat { margin: 1.1rem 0; }
.beat p + p { margin-top: 0.15rem; }
.who { color: var(--soft); font: 600 0.7rem/1.6 var(--sans); letter-spacing: 0.08em; text-transform: uppercase; }
.attempt { font-style: italic; }
.label { font-size: 0.75rem; }
.cast-dice { display: inline-block; white-space: normal; }
.cast-dice .die { vertical-align: middle; }
.cast-dice .die svg { width: 1.35rem; height: 1.35rem; transform: none; }
.cast-dice .outcome { margin-left: 0.3rem; font-size: 0.7rem; line-height: 1; }
.beat.wordless { margin: 0.3rem 0; }
.beat .beat { margin: 0.5rem 0; padding-left: 1rem; border-left: 1px solid var(--line); }
.beat.deus { padding-left: 1rem; border-left: 3px double var(--accent); }
.beat.deus > .who, .beat.reveal > .who { color: var(--accent); }
.beat.reveal { margin: 1.5rem 2rem; text-align: center; }
.beat.secret { padding: 0.5rem 0.9rem; border: 1px dashed var(--accent); }
.shelf h4 { margin-top: 1.2rem; font-size: 1.15rem; }
@page { margin: 22mm 24mm 24mm; }
@page :right { margin-left: 32mm; }
@page :left { margin-right: 32mm; }
@media print {
  body { max-width: none; font-size: 11.5pt; }
  body > header:has(+ nav) { padding-top: 70mm; break-after: page; }
  body > header:has(+ nav) h1 { font-size: 34pt; }
  .chapters { display: block; margin: 0; break-after: page; }
  .chapter { margin: 0; padding: 12mm 0 0; border: 0; }
  .beat:not(:has(.beat)) { break-inside: avoid; }
  .who:not(:last-child), h4 { break-after: avoid; }
  a { text-decoration-color: #bbb; }
}
`
