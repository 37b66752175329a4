/** `commonpool import`: Markdown notes into a campaign's World, as one step. */
import { existsSync } from 'node:fs'
import { tally, type Remark } from '../../../shared/notes'
import { ok, refuse, type Result } from '../../../shared/result'
import { finish } from '../../../shared/work'
import { Campaign } from '../../campaign/campaign'
import { SCRIPT } from '../../engine/actors'
import { printable } from '../../export/book'
import { readFromDisk } from '../../import/folder'
import { planImport } from '../../import/import'
import type { Pile } from '../../import/pile'
import { Story } from '../../log/story'

const PROGRESS_EVERY = 250

function showProgress(done: number, of: number): void {
  if (of < PROGRESS_EVERY || (done % PROGRESS_EVERY > 0 && done < of)) return
  const staysOnLine = process.stderr.isTTY && done < of
  process.stderr.write(`Read ${done} of ${of} files${staysOnLine ? '\r' : '\n'}`)
}

function lines(lead: string, remarks: Remark[]): string[] {
  return remarks.map(({ path, why }) => printable(`${lead} “${path}”: ${why}.`))
}

function play(file: string, pile: Pile, isPublic: boolean): Result<string[]> {
  const [story, isNew] = [new Story(), !existsSync(file)]
  const opened = Campaign.open(file, story, { create: true })
  if (!opened.ok) return opened
  const campaign = opened.value
  try {
    for (const notice of campaign.notices) console.error(`commonpool: ${notice}`)
    const { batches, report } = finish(planImport(story.world, pile, isPublic))
    const commands = batches.flat()
    const played = commands.length > 0 ? campaign.dispatch(commands, { actor: SCRIPT }) : ok(null)
    if (!played.ok) return played
    const who = isPublic ? 'The table can see them.' : 'They are secret until you reveal them.'
    return ok([
      ...lines('Skipped', report.skipped),
      ...lines('Imported', report.remarks),
      ...(isNew ? [`Made the campaign “${file}”.`] : []),
      `${tally(report)}.${commands.length > 0 ? ` ${who}` : ''}`,
    ])
  } finally {
    campaign.close()
  }
}

function run(file: string, path: string, values: { public?: boolean }): Result<string[]> {
  const pile = finish(readFromDisk([path], showProgress))
  if (!pile.ok) return pile
  if (pile.value.notes.length > 0) return play(file, pile.value, values.public ?? false)
  const skipped = lines('Skipped', pile.value.skipped)
  return refuse('missing', [`“${path}” has no note to import.`, ...skipped].join('\n'))
}

export function importCommand(...args: Parameters<typeof run>): Promise<number> {
  const done = run(...args)
  if (done.ok) console.log(done.value.join('\n'))
  else console.error(`commonpool: ${done.message}`)
  return Promise.resolve(done.ok ? 0 : 2)
}
