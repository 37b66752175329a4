/** The bridge in a browser, where saving is a download and opening is an upload. */
import {
  FILE_NAME_HEADER,
  MAX_UPLOAD_BYTES,
  ROUTES,
  UPLOAD_TOO_LARGE,
  type Bridge,
} from '../../../shared/requests/bridge'
import type { FileRequest, Payload, Reply, RequestName } from '../../../shared/requests'
import type { PictureRequest } from '../../../shared/requests/queries'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import type { Scaled } from '../../../shared/world/pictures'
import { download } from '../download'
import { catchAsRefusal } from './catch-as-refusal'
import { HostSocket } from './socket'
import { displayAddress, post, takeToken } from './token'

async function saveFile(token: string, order: FileRequest): Promise<Result<string>> {
  const response = await post(token, ROUTES.download, JSON.stringify(order))
  if (!response.ok) return (await response.json()) as Refusal
  const name = decodeURIComponent(response.headers.get(FILE_NAME_HEADER) ?? '')
  download(name, await response.blob())
  return ok(name)
}

/** An `<img>` cannot send the token, so pictures are fetched by script. */
async function fetchPicture(token: string, order: PictureRequest): Promise<Result<Scaled>> {
  const response = await post(token, ROUTES.picture, JSON.stringify(order))
  if (!response.ok) return (await response.json()) as Refusal
  const type = response.headers.get('content-type')?.slice('image/'.length) as Scaled['type']
  return ok({ type, bytes: new Uint8Array(await response.arrayBuffer()) })
}

function chooseFile(): Promise<File | undefined> {
  const input = document.createElement('input')
  Object.assign(input, { type: 'file', accept: '.commonpool', hidden: true })
  // Safari may discard an input that is not in the page while its dialog is open.
  document.body.append(input)
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      input.remove()
      resolve(input.files?.[0])
    }
    input.click()
  })
}

async function upload<T>(
  token: string,
  route: string,
  name: string,
  body: BodyInit,
): Promise<Result<T>> {
  const response = await post(token, route, body, { [FILE_NAME_HEADER]: encodeURIComponent(name) })
  return (await response.json()) as Result<T>
}

async function openFile(token: string): Promise<Result<null>> {
  const file = await chooseFile()
  if (!file) return ok(null)
  if (file.size > MAX_UPLOAD_BYTES) return UPLOAD_TOO_LARGE
  return upload(token, ROUTES.upload, file.name, file)
}

function openDisplay(displayToken: string | null): Result<null> {
  if (!displayToken) return refuse('lost', 'Commonpool is out of reach.')
  const display = open(displayAddress(displayToken), 'commonpool-display', 'width=1280,height=720')
  if (!display) {
    return refuse('blocked', 'The browser blocked the table display. Allow pop-ups for this page.')
  }
  display.focus()
  return ok(null)
}

export function webBridge(): Bridge {
  const token = takeToken()
  const socket = new HostSocket(token)
  return {
    request: <Name extends RequestName>(name: Name, payload: Payload<Name>) =>
      catchAsRefusal(() => socket.request(name, payload) as Promise<Result<Reply<Name>>>),
    onView: (listener) => void socket.viewListeners.push(listener),
    onLost: (listener) => void socket.lostListeners.push(listener),
    saveFile: (order) => catchAsRefusal(() => saveFile(token, order)),
    openFile: () => catchAsRefusal(() => openFile(token)),
    addPicture: (name, bytes) =>
      catchAsRefusal(() => upload(token, ROUTES.addPicture, name, bytes)),
    picture: (order) => catchAsRefusal(() => fetchPicture(token, order)),
    openDisplay: () => Promise.resolve(openDisplay(socket.displayToken)),
    copyText: (text) =>
      catchAsRefusal(() => navigator.clipboard.writeText(text).then(() => ok(null))),
  }
}
