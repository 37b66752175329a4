/** Adds the sample campaign to the library, by playing its script. */
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ok, type Result } from '../../../shared/result'
import { Campaign } from '../../campaign/campaign'
import { Pictures } from '../../campaign/pictures/store'
import { SCRIPT } from '../../engine/actors'
import { ReadModel } from '../../log/read-model'
import type { Library } from '../library'
import { BELFRY, HERON, MAP, QUAY, SEXTON } from './pictures'
import { ODO, PIKE, WREN } from './portraits'
import { playSample, SAMPLE_NAME } from './script'

const MINUTE = 60_000
const WEEK = 7 * 24 * 60 * MINUTE

/** Returns its id. If the library has the sample already, that one is left unchanged. */
export async function addSample(library: Library): Promise<Result<string>> {
  const folder = await mkdtemp(join(tmpdir(), 'commonpool-'))
  try {
    const path = join(folder, 'sample')
    const pictures = new Pictures(path)
    for (const { id, bytes } of [QUAY, BELFRY, MAP, HERON, SEXTON, WREN, ODO, PIKE]) {
      const added = await pictures.add(id, bytes)
      if (!added.ok) return added
    }
    const existing = library.catalog().campaigns.find(({ name }) => name === SAMPLE_NAME)
    return existing ? ok(existing.id) : library.upload(SAMPLE_NAME, sampleBytes(pictures), path)
  } finally {
    await rm(folder, { recursive: true })
  }
}

function sampleBytes(pictures: Pictures): Buffer {
  // The first session was a week ago, and the second began within the hour.
  let clock = Date.now() - WEEK
  const campaign = Campaign.inMemory(new ReadModel(), { now: () => Math.min(clock, Date.now()) })
  campaign.name = SAMPLE_NAME
  campaign.pictures = pictures
  playSample((command) => {
    clock += MINUTE
    const step = campaign.dispatch([command], { actor: SCRIPT })
    if (!step.ok) throw new Error(`The sample’s “${command.type}” was refused: ${step.message}`)
    if (command.type === 'endSession') clock = Date.now() - 45 * MINUTE
    return step.value
  })
  return campaign.toBytes()
}
