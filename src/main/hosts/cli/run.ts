/** `commonpool run`: plays a script, and answers each command once it is on disk. */
import { createReadStream, fstatSync, openSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ok, refuse, type Result } from '../../../shared/result'
import { Campaign } from '../../campaign/campaign'
import { Pictures } from '../../campaign/pictures/store'
import { SCRIPT } from '../../engine/actors'
import { rulesOf } from '../../engine/procedures'
import { hasSubject } from '../../engine/narrative/subject'
import { summarize } from '../../engine/summary'
import type { GameEvent, State } from '../../engine/types'
import { ReadModel } from '../../log/read-model'
import { EXTENSION, safeFileName } from '../../platform/disk/file-names'
import { diskRefusal, tryOnDisk, writeNew } from '../../platform/disk/files'
import { STOP_SIGNALS } from './app-options'
import { fail, warn } from './errors'
import { parseScript } from './parse-script'

type Ids = Partial<
  Record<'entry' | 'player' | 'character' | 'element' | 'thread' | 'clock', string>
>

/** The ids of what a command made, for later commands to refer to. */
function idsOf(before: State, events: readonly GameEvent[]): Ids {
  const ids: Ids = {}
  for (const event of events) {
    if ('entry' in event && event.entry !== null) ids.entry = event.entry
    if (event.type === 'playerAdded') ids.player = event.player.id
    if (event.type === 'characterAdded') ids.character = event.character.id
    if ('subject' in event) ids.element = event.subject.element
    if ('element' in event && event.element !== undefined) ids.element = event.element
    if (event.type === 'clockSet') ids.clock = event.clock.id
    if (event.type === 'threadSetAside') ids.thread = event.thread
    const { tool } = before
    if (hasSubject(tool) && rulesOf(tool).settledBy === event.type) ids.element = tool.element
  }
  return ids
}

function openScript(path: string): Result<AsyncIterable<Buffer>> {
  if (path === '-') return ok(process.stdin)
  return tryOnDisk('read the script', path, () => {
    const fd = openSync(path, 'r')
    return fstatSync(fd).isDirectory()
      ? refuse('not-a-file', `“${path}” is a folder, not a script.`)
      : ok(createReadStream(path, { fd }))
  })
}

/** Waits until the reply is written, so that play never runs ahead of the output. */
function print(reply: object): Promise<Error | null | undefined> {
  return new Promise((done) => process.stdout.write(`${JSON.stringify(reply)}\n`, done))
}

/** If the campaign's file has lost steps, saves the game beside it. It would be lost at exit. */
function rescue(campaign: Campaign): void {
  if (!campaign.path || !campaign.orphaned) return
  const stem = join(dirname(campaign.path), safeFileName(`${campaign.name} (rescued)`))
  let path = stem + EXTENSION
  let written = writeNew(stem + EXTENSION, campaign.toBytes())
  if (!written.ok && written.code === 'exists') {
    path = `${stem} ${Date.now()}${EXTENSION}`
    written = writeNew(path, campaign.toBytes())
  }
  if (written.ok && campaign.pictures) new Pictures(path).adopt(campaign.pictures)
  warn(written.ok ? `The file has lost steps, so the game is saved as “${path}”.` : written.message)
}

async function play(script: AsyncIterable<Buffer>, campaign: Campaign): Promise<number> {
  let exitCode = 0
  for await (const command of parseScript(script)) {
    const before = campaign.state
    const result = command.ok ? campaign.dispatch([command.value], { actor: SCRIPT }) : command
    if (!result.ok) exitCode = 1
    const reply = result.ok ? { ok: true, ids: idsOf(before, result.value) } : result
    if (await print({ ...reply, state: summarize(campaign.state) })) return 2
  }
  return exitCode
}

export async function runCommand(path: string, flags: { campaign?: string }): Promise<number> {
  // The script comes first, so that a mistyped one leaves no empty campaign behind.
  const script = openScript(path)
  if (!script.ok) return fail(script.message)
  const opened =
    flags.campaign === undefined
      ? ok(Campaign.inMemory(new ReadModel()))
      : Campaign.open(flags.campaign, new ReadModel(), { create: true })
  if (!opened.ok) return fail(opened.message)

  const campaign = opened.value
  for (const notice of campaign.notices) warn(notice)
  const close = (): void => {
    rescue(campaign)
    campaign.close()
  }
  // A closed pipe ends the process in mid-script, and the exit code must not report success.
  const onEarlyExit = (): void => {
    close()
    if (campaign.path) process.exitCode = fail('The output was closed, so the script stopped.')
  }
  process.once('exit', onEarlyExit)
  for (const signal of STOP_SIGNALS) {
    process.once(signal, () => {
      close()
      process.kill(process.pid, signal)
    })
  }
  try {
    return await play(script.value, campaign)
  } catch (error) {
    return fail(diskRefusal('read the script', path, error).message)
  } finally {
    process.off('exit', onEarlyExit)
    close()
  }
}
