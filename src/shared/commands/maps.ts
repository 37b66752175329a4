/** The commands for maps. Places and frames are in fractions of the whole picture. */
import { z } from 'zod'
import { command, id, picture } from './fields'
import { SMALLEST_FRAME } from '../world/maps'

const fraction = z.number().min(0).max(1)
const point = { x: fraction, y: fraction }
const side = z.number().min(SMALLEST_FRAME).max(1)
const frame = z.strictObject({ ...point, width: side, height: side }).optional()

export const mapCommandSchemas = [
  command('showMap', { picture, frame, element: id.optional() }),
  command('takeDownMap', {}),
  command('hideMap', { picture, frame }),
  command('addPin', { id: id.optional(), picture, ...point, element: id }),
  command('movePin', { pin: id, ...point }),
  command('showPin', { pin: id }),
  command('hidePin', { pin: id }),
  command('removePin', { pin: id }),
  command('placeParty', { picture, ...point }),
  command('removeParty', {}),
] as const
