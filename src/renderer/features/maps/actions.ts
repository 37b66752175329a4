/** Opening a picture, and putting a map up or taking it down. */
import {
  isInside,
  type Frame,
  type GmPicture,
  type MapStatus,
  type Point,
} from '../../../shared/world/maps'
import { useDialogs } from '../../client/stores/dialogs'
import { useHost } from '../../client/stores/host'
import { useTable } from '../../client/stores/table'

/** `pageId` is the page that the picture was opened from. */
export function openPicture(id: string, pageId?: string): void {
  useDialogs().show({ name: 'picture', id, element: pageId })
}

/** Undefined for a plain picture, which has no pin, no marker and no part that was shown. */
export function findMap(picture: string | undefined): MapStatus | undefined {
  return useTable().game.maps?.find((each) => each.picture === picture)
}

/** Puts a map on the display, replacing whatever else the GM has put there. */
export async function putUp({ picture, page }: GmPicture, frame?: Frame): Promise<boolean> {
  const host = useHost()
  const { game } = useTable()
  if (!(await host.play({ type: 'showMap', picture, frame, element: page?.id }))) return false
  return !game.stage.exhibit || host.change('exhibit', { kind: 'play' })
}

export function takeDown(): Promise<boolean> {
  return useHost().play({ type: 'takeDownMap' })
}

/** Whether a place lies in a part of the picture that the table has. */
export function isOnAPart({ parts }: GmPicture, place: Point | null): boolean {
  return parts.some(({ frame }) => place && isInside(place, frame))
}
