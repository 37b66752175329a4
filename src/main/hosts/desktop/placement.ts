/** Decides which screen each window goes on. It does not import Electron, so tests can call it. */
import type { Display, Rectangle } from 'electron'

export type Screen = Pick<Display, 'bounds' | 'workArea' | 'internal'>
/** The primary screen comes first. */
export type Screens = [Screen, ...Screen[]]

export interface Place {
  /** Where the window is while it is neither maximized nor full screen. */
  bounds: Rectangle
  state: 'normal' | 'maximized' | 'fullScreen'
}

const GM_SIZE = { width: 1366, height: 800 }
/** Small enough to leave most of the GM's window in sight, where they share a screen. */
const DISPLAY_SIZE = { width: 640, height: 360 }
/** Room for the frame, which Linux does not count in a window's size. */
const MARGIN = 32

type Size = typeof GM_SIZE

function screenOf({ x, y, width, height }: Rectangle, screens: Screens): Screen | undefined {
  const across = x + width / 2
  const down = y + height / 2
  return screens.find(
    ({ bounds }) =>
      across >= bounds.x &&
      across < bounds.x + bounds.width &&
      down >= bounds.y &&
      down < bounds.y + bounds.height,
  )
}

function laptopOf(screens: Screens): Screen {
  return screens.find(({ internal }) => internal) ?? screens[0]
}

/** Fits a window on a screen. `share` is its position, from 0 to 1, where 0.5 is the centre. */
function fitOnScreen({ workArea: room }: Screen, size: Size, share = 0.5): Rectangle {
  const width = Math.min(size.width, room.width)
  const height = Math.min(size.height, room.height - MARGIN)
  return {
    x: room.x + Math.round((room.width - width) * share),
    y: room.y + Math.round((room.height - MARGIN - height) * share),
    width,
    height,
  }
}

/** A remembered place, if its screen is still there and still large enough. */
function restorePlace(last: Place | undefined, screens: Screens): Place | undefined {
  const home = last && screenOf(last.bounds, screens)
  if (!last || !home) return undefined
  const { width, height } = last.bounds
  const fits = width <= home.workArea.width && height <= home.workArea.height
  return fits ? last : { ...last, bounds: fitOnScreen(home, last.bounds) }
}

export function placeGm(last: Place | undefined, screens: Screens): Place {
  const bounds = fitOnScreen(laptopOf(screens), last?.bounds ?? GM_SIZE)
  return restorePlace(last, screens) ?? { bounds, state: last?.state ?? 'normal' }
}

/** Where the display was last time. It never comes back full screen over the GM's window. */
export function restoreDisplay(last: Place | undefined, gm: Rectangle, screens: Screens): Place {
  const place = restorePlace(last, screens)
  const isApart = place && screenOf(place.bounds, screens) !== screenOf(gm, screens)
  if (place && (isApart || place.state === 'normal')) return place
  return { bounds: fitOnScreen(laptopOf(screens), DISPLAY_SIZE, 1), state: 'normal' }
}

/** Where the display goes when the GM asks for it: to a TV, if it is not on one already. */
export function placeDisplay(last: Place | undefined, gm: Rectangle, screens: Screens): Place {
  const place = restoreDisplay(last, gm, screens)
  const others = screens.filter((each) => each !== screenOf(gm, screens))
  const tv = others.find(({ internal }) => !internal) ?? others[0]
  const isOnOne = place === last && others.some((each) => each === screenOf(last.bounds, screens))
  return tv && !isOnOne ? { bounds: fitOnScreen(tv, DISPLAY_SIZE), state: 'fullScreen' } : place
}
