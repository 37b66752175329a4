/** A campaign's file, opened to be read by one audience. It is never locked, repaired or written. */
import { ok, type Result } from '../../shared/result'
import { CampaignReader, type Audience } from '../audience'
import { Campaign } from '../campaign/campaign'
import type { Pictures } from '../campaign/pictures/store'
import { Story } from '../log/story'

export function readCampaign(
  path: string,
  audience: Audience,
): Result<{ reader: CampaignReader; title: string; notices: string[]; pictures: Pictures | null }> {
  const story = new Story()
  const read = Campaign.read(path, story)
  if (!read.ok) return read
  const { state, name: title, notices, pictures } = read.value
  return ok({ reader: new CampaignReader({ story, state }, audience), title, notices, pictures })
}
