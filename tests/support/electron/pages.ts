/** The stand-in's windows, each shown as a real Chromium page. */
import { readFileSync } from 'node:fs'
import type { BrowserContext, Page, Route } from '@playwright/test'
import type { BrowserWindowConstructorOptions, PrintToPDFOptions } from 'electron'
import { runPreload } from './page.js'

export type Call = (name: string, ...args: unknown[]) => Promise<unknown>

export interface StandInWindow {
  options: BrowserWindowConstructorOptions
  page: Page | null
  /** Set while the main process is loading a page, which `will-navigate` has no say in. */
  loading: boolean
}

// Chromium knows no `app:` scheme, so it sees a reserved name, and every request is intercepted.
const forChromium = (url: string): string => url.replace(/^app:\/\/([^/]+)/, 'https://$1.invalid')
const forElectron = (url: string): string => url.replace(/^https:\/\/([^/]+)\.invalid/, 'app://$1')
const ignore = (): void => undefined

export class Pages {
  readonly windows = new Map<number, StandInWindow>()

  constructor(
    private readonly context: BrowserContext,
    private readonly main: Call,
  ) {}

  create(id: number, options: BrowserWindowConstructorOptions): void {
    this.windows.set(id, { options, page: null, loading: false })
  }

  /** Gives the failure, if there was one. */
  async load(id: number, url: string): Promise<{ code: number; name: string } | null> {
    const window = this.windows.get(id)
    try {
      if (!window) throw new Error('ERR_ABORTED')
      window.loading = true
      // Playwright cannot use a crashed page again, or take a preload back, so each load gets a page.
      const page = await this.open(id, window)
      await page.goto(forChromium(url))
      return null
    } catch (error) {
      const failed = String(error).includes('ERR_FAILED')
      return failed ? { code: -2, name: 'ERR_FAILED' } : { code: -3, name: 'ERR_ABORTED' }
    } finally {
      if (window) window.loading = false
    }
  }

  /** As in Electron, a message to a page that is not listening yet is lost. */
  send(id: number, channel: string, args: unknown[]): void {
    const source = `window.standInReceive?.(...${JSON.stringify([channel, args])})`
    this.windows.get(id)?.page?.evaluate(source).catch(ignore)
  }

  print(id: number, options: PrintToPDFOptions): Promise<Buffer> | undefined {
    const { pageSize = 'Letter', printBackground } = options
    return this.windows.get(id)?.page?.pdf({ format: pageSize as string, printBackground })
  }

  destroy(id: number): void {
    this.windows.get(id)?.page?.close().catch(ignore)
    this.windows.delete(id)
  }

  private async open(id: number, window: StandInWindow): Promise<Page> {
    const { main } = this
    const { width = 800, height = 600, webPreferences } = window.options
    const page = await this.context.newPage()
    await page.setViewportSize({ width, height })
    await page.route('**/*', (route) => this.answer(id, window, route).catch(ignore))
    const preload = webPreferences?.preload
    if (preload) {
      await page.exposeBinding('standInInvoke', ({ frame }, channel, args) =>
        main('invoke', id, forElectron(frame.url()), channel, args),
      )
      await page.exposeFunction('standInPreloadFailed', (message: string) =>
        main('preloadFailed', id, preload, message),
      )
      await page.exposeFunction('standInOpen', async (url: string) => {
        if (await main('mayOpen', id, url)) this.create(-id, { title: url })
      })
      const wrapped = `function (require, exports, Buffer) {\n${readFileSync(preload, 'utf8')}\n}`
      await page.addInitScript(`(${runPreload.toString()})(${wrapped})`)
    }
    page.on('crash', () => void main('crashed', id))
    page.on('close', () => {
      if (window.page === page) void main('closeWindow', id)
    })
    const former = window.page
    window.page = page
    await former?.close()
    return page
  }

  private async answer(id: number, window: StandInWindow, route: Route): Promise<void> {
    const request = route.request()
    const url = forElectron(request.url())
    const byThePage = request.isNavigationRequest() && !window.loading
    if (byThePage && !(await this.main('mayNavigate', id, url))) return route.abort('aborted')
    const response = (await this.main('fetch', url)) as Parameters<Route['fulfill']>[0] | null
    return response ? route.fulfill(response) : route.abort('failed')
  }
}
