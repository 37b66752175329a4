/** Helpers for building events and states without changing the originals. */
import { impossible } from './rule'

export function omitUndefined<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, each]) => each !== undefined)) as T
}

export function replaceById<T extends { id: string }>(list: T[], item: T): T[] {
  return list.map((each) => (each.id === item.id ? item : each))
}

export function replaceOrAdd<T extends { id: string }>(list: T[], item: T): T[] {
  return list.some(({ id }) => id === item.id) ? replaceById(list, item) : [...list, item]
}

export function swapId(id: string, one: string, other: string): string {
  return id === one ? other : id === other ? one : id
}

export function addUnique<T extends { id: string }>(list: T[], item: T): T[] {
  if (list.some(({ id }) => id === item.id)) impossible(`the id “${item.id}” is taken`)
  return [...list, item]
}
