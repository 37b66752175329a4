/** A GM's hands and eyes on the open page of the World. */
import { socketTo } from '../support/window'
import { screen } from './gm'

export const textOf = (gm) => gm.page.getByRole('textbox', { name: 'The page’s text' })
export const nameOf = (gm) => gm.page.getByRole('textbox', { name: 'The page’s name' })
export const playedOn = (gm) =>
  gm.page.getByRole('region', { name: 'From play' }).getByRole('article')
/** The margin beside the fact that has these words. */
export const marginOf = (gm, name) => gm.page.locator('.document').getByRole('group', { name })

export async function press(gm, words: string, name: string) {
  await marginOf(gm, words).getByRole('button', { name, exact: true }).click()
}

export async function openPage(gm, name: string) {
  await gm.say('Shift+F', name)
  await screen(nameOf(gm)).toHaveValue(name)
  await textOf(gm).waitFor()
  await screen(gm.prompt).toBeFocused()
}

/** As another window would. */
export async function ask(gm, name: string, payload: object) {
  const window = await socketTo(gm.served.url)
  const { promptId: prompt } = (await window.send('view')).value.game
  const more = name === 'play' ? { prompt, request: crypto.randomUUID() } : {}
  const { value } = await window.send(name, { ...payload, ...more })
  window.close()
  return value
}

/** What the host has of a page's text. */
export function saved(gm, id: string) {
  return screen.poll(async () => (await ask(gm, 'page', { is: 'element', id }))?.document.text)
}

/** The middle of these words on the screen. */
export function pointAt(gm, words: string) {
  return textOf(gm).evaluate((content, words) => {
    const texts = document.createTreeWalker(content, NodeFilter.SHOW_TEXT)
    while (texts.nextNode()) {
      const at = texts.currentNode.data.indexOf(words)
      if (at < 0) continue
      const range = new Range()
      range.setStart(texts.currentNode, at)
      range.setEnd(texts.currentNode, at + words.length)
      const { x, y, width, height } = range.getBoundingClientRect()
      return [x + width / 2, y + height / 2]
    }
    throw new Error(`The page does not show “${words}”.`)
  }, words)
}

export function paste(gm, data: Record<string, string>) {
  return textOf(gm).evaluate((content, data) => {
    const clipboardData = new DataTransfer()
    for (const [type, text] of Object.entries(data)) clipboardData.setData(type, text)
    content.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    )
  }, data)
}
