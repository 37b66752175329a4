/** Converts between fractions of a picture and screen pixels. */
import type { Frame, Point } from '../../../shared/world/maps'

export interface Size {
  width: number
  height: number
}

/** As a `Frame`, but in pixels. */
export type Rect = Frame

/** The picture's rectangle when it is fitted and centred in the box. */
export function fitted(picture: Size, box: Size): Rect {
  const scale = Math.min(box.width / picture.width, box.height / picture.height)
  const width = picture.width * scale
  const height = picture.height * scale
  return { x: (box.width - width) / 2, y: (box.height - height) / 2, width, height }
}

export function onScreen({ x, y }: Point, picture: Rect): Point {
  return { x: picture.x + x * picture.width, y: picture.y + y * picture.height }
}

export function frameOnScreen(frame: Frame, picture: Rect): Rect {
  const width = frame.width * picture.width
  const height = frame.height * picture.height
  return { ...onScreen(frame, picture), width, height }
}

export function clamped(value: number, least = 0, most = 1): number {
  return Math.max(least, Math.min(most, value))
}

/** A point beside the picture counts as its nearest edge. */
export function onPicture({ x, y }: Point, picture: Rect): Point {
  return {
    x: clamped((x - picture.x) / picture.width),
    y: clamped((y - picture.y) / picture.height),
  }
}

export function between(a: Point, b: Point): Frame {
  const x = Math.min(a.x, b.x)
  const y = Math.min(a.y, b.y)
  return { x, y, width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) }
}

/** The area that two rectangles share. */
export function overlap(a: Rect, b: Rect): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(0, width) * Math.max(0, height)
}

/** For an element that is positioned absolutely. */
export function placedAt({ x, y }: Point): Record<string, string> {
  return { left: `${x}px`, top: `${y}px` }
}

export function styleOf(rect: Rect): Record<string, string> {
  return { ...placedAt(rect), width: `${rect.width}px`, height: `${rect.height}px` }
}

export function naturalSize({ target }: Event): Size {
  const { naturalWidth: width, naturalHeight: height } = target as HTMLImageElement
  return { width, height }
}
