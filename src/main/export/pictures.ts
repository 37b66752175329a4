/**
 * Reads pictures for screens and exports. It asks the audience's queries first, so a secret picture never
 * leaves.
 */
import { basename, extname } from 'node:path'
import { check } from '../../shared/commands/check'
import type { PictureSize, Scaled } from '../../shared/world/pictures'
import { pictureRequest } from '../../shared/requests/queries'
import { ok, refuse, type Result } from '../../shared/result'
import { counted, listOf } from '../../shared/text/words'
import { finish, type Progress } from '../../shared/work'
import type { CampaignQueries, PictureSource } from '../audience'
import { scaledFrom } from '../campaign/pictures/scale'
import { pictureId, type Pictures } from '../campaign/pictures/store'
import { runInSlices } from '../platform/slices'

const NO_PICTURE = refuse('not-found', 'There is no such picture.')

/** A map's id stands for a part of a picture. Null if the audience may not see it. */
function sourceOf(queries: CampaignQueries, id: string): PictureSource | null {
  return queries.maps.source(id) ?? (queries.world.pageNameWithPicture(id) === null ? null : { id })
}

export async function pictureFor(
  queries: CampaignQueries,
  pictures: Pictures | null,
  unchecked: unknown,
): Promise<Result<Scaled>> {
  const request = check(pictureRequest, unchecked, 'picture')
  if (!request.ok) return request
  const { id, size } = request.value
  const source = sourceOf(queries, id)
  const isGm = queries.audience === 'gm'
  if (!pictures || !source || (size === 'whole' && !isGm)) return NO_PICTURE
  if (size === 'whole' && !source.frame && !source.id.endsWith('.svg')) {
    const file = await pictures.read(source.id)
    const type = extname(source.id).slice(1).replace('jpg', 'jpeg') as Scaled['type']
    return file.ok ? ok({ type, bytes: file.value }) : file
  }
  const scaled = await scaledFrom(pictures, { ...source, size })
  // The picture may have been hidden meanwhile. A read error names a file, so only the GM gets it.
  return sourceOf(queries, id) && (scaled.ok || isGm) ? scaled : NO_PICTURE
}

/** The scaled pictures, by id. Missing and damaged ones are left out. */
export async function allPictures(
  queries: CampaignQueries,
  pictures: Pictures | null,
  size: PictureSize,
  job: { signal?: AbortSignal; progress?: Progress } = {},
  moreIds: string[] = [],
): Promise<Map<string, Scaled>> {
  const ids = [...(await runInSlices(queries.world.pictures())), ...moreIds]
  const all = new Map<string, Scaled>()
  for (const [at, id] of ids.entries()) {
    job.signal?.throwIfAborted()
    job.progress?.(at / ids.length)
    const source = queries.maps.source(id) ?? { id }
    const scaled = pictures && (await scaledFrom(pictures, { ...source, size }))
    if (scaled?.ok) all.set(id, scaled.value)
  }
  return all
}

export function extensionOf({ type }: Scaled): string {
  return type === 'jpeg' ? 'jpg' : type
}

function pagesWith(queries: CampaignQueries, ids: string[]): string {
  const names = ids
    .slice(0, 20)
    .map((id) => queries.world.pageNameWithPicture(id) || 'a page with no name')
  const pages = [...new Set(names)]
  return listOf(ids.length > 20 || pages.length > 5 ? [...pages.slice(0, 5), 'others'] : pages)
}

/** A warning for the GM, if the campaign's file has been moved without its pictures. */
export function missingPictures(queries: CampaignQueries, pictures: Pictures | null): string[] {
  const stored = new Set(pictures?.ids())
  const lost = finish(queries.world.pictures()).filter((id) => !stored.has(id))
  if (!pictures || lost.length === 0) return []
  return [
    `${counted(lost.length, 'picture is', 'pictures are')} missing, from ${pagesWith(queries, lost)}. Put the folder “${basename(pictures.folder)}” beside the campaign’s file.`,
  ]
}

function describeLost(queries: CampaignQueries, lost: string[]): string[] {
  if (lost.length === 0) return []
  const pages = pagesWith(queries, lost)
  return [
    lost.length === 1
      ? `A picture of ${pages} is missing or damaged. To mend it, add the same file again, or import it again.`
      : `${lost.length} pictures are missing or damaged, from ${pages}. To mend them, add the same files again, or import them again.`,
  ]
}

/** A warning for the GM, if a picture is damaged or is not among the `exported` ones. */
export async function lostPictures(
  queries: CampaignQueries,
  pictures: Pictures | null,
  exported?: Pick<Set<string>, 'has'>,
): Promise<string[]> {
  const lost: string[] = []
  for (const id of await runInSlices(queries.world.pictures()))
    if (exported?.has(id) === false || !(await pictures?.isWhole(id))) lost.push(id)
  return describeLost(queries, lost)
}

/** The picture files of a vault, by id. The GM's vault has the originals, and any other scaled copies. */
export async function vaultPictures(
  queries: CampaignQueries,
  pictures: Pictures | null,
  job?: { signal: AbortSignal; progress: Progress },
): Promise<{ files: Map<string, PictureFile>; warnings: string[] }> {
  const files = new Map<string, PictureFile>()
  if (queries.audience === 'table') {
    for (const [id, scaled] of await allPictures(queries, pictures, 'screen', job)) {
      const name = await pictureId(scaled.bytes, extensionOf(scaled))
      files.set(id, { name, read: () => scaled.bytes })
    }
    return { files, warnings: await lostPictures(queries, pictures, files) }
  }
  const lost: string[] = []
  for (const id of await runInSlices(queries.world.pictures())) {
    if (!pictures || !(await pictures.isWhole(id))) lost.push(id)
    else files.set(id, { name: id, read: () => pictures.readSync(id) })
  }
  return { files, warnings: describeLost(queries, lost) }
}

export interface PictureFile {
  name: string
  read(): Uint8Array
}
