import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { hasBrowser } from '../support/browser'
import { launchDesktop } from '../support/desktop'
import { needs } from '../support/programs'
import { scratch } from '../support/scratch'
import { ask, bareApp, call, campaignFile, play, startGame } from '../hosts/rig'

const SOON = { timeout: 20_000 }
const MARKDOWN = { kind: 'export', format: 'md' }
let root

beforeAll(async () => {
  root = await bareApp()
})

describe.skipIf(!hasBrowser)('a running desktop app', () => {
  let desktop, page

  beforeAll(async () => {
    desktop = await launchDesktop({ root, dataDir: scratch() })
    page = desktop.page
    await startGame(page)
  })
  afterAll(() => desktop.quit())

  it('gives the page a few named functions, and nothing of Node', async () => {
    expect(await page.evaluate('Object.keys(commonpool).sort().join()')).toBe(
      'copyText,onMenu,onView,openDisplay,openFile,request,saveFile',
    )
    expect(await page.evaluate('[bridge.host, typeof require]')).toEqual(['desktop', 'undefined'])
  })

  it('takes Vue’s proxies through the page’s bridge, which the preload alone cannot', async () => {
    const args =
      '("previewRoll", { commands: reactive([{ type: "roll", character: "zoe", dice: 2 }]) })'
    await expect(page.evaluate(`commonpool.request${args}`)).rejects.toThrow('could not be cloned')
    expect(await page.evaluate(`bridge.request${args}`)).toMatchObject({
      value: { character: 'zoe' },
    })
  })

  it.each(['app://other/', 'app://static/page', 'https://commonpool/', 'about:srcdoc', ''])(
    'answers no frame at “%s”',
    async (url) => {
      const reply = await desktop.main('invoke', 1, url, 'request', ['view', {}])
      expect(reply).toMatchObject({ code: 'forbidden' })
    },
  )

  it('denies navigation, new windows, permissions and dictionaries', async () => {
    for (const url of ['https://example.invalid/', 'file:///page.html']) {
      expect(await desktop.main('mayNavigate', 1, url)).toBe(false)
      expect(await desktop.main('mayOpen', 1, url)).toBe(false)
    }
    for (const permission of ['media', 'serial', 'notifications', 'openExternal']) {
      expect(await desktop.main('grants', permission)).toBe(false)
    }
    expect(await desktop.main('spelling')).toEqual({ enabled: false, languages: [] })
  })

  it('serves the page under a policy, and nothing outside it', async () => {
    const { headers } = await desktop.main('fetch', 'app://commonpool/')
    expect(headers['content-security-policy']).toContain("script-src 'self';")
    expect(await desktop.main('fetch', 'app://commonpool/assets/..%2f..%2fmain/cli.js')).toBeNull()
  })

  it('sends each menu action once', async () => {
    for (const label of ['Undo', 'Redo', 'Export the Log', 'Keys']) await desktop.clickMenu(label)
    await expect
      .poll(() => page.evaluate('heard.menu'), SOON)
      .toEqual(['undo', 'redo', 'export', 'keys'])
  })

  it('copies text, and only text', async () => {
    expect((await call(page, 'copyText', 'Previously…')).ok).toBe(true)
    expect((await call(page, 'copyText', 7)).ok).toBe(false)
    expect(desktop.clipboard()).toBe('Previously…')
  })

  it('adds a missing extension, and comes back to the same folder', async () => {
    const folder = scratch()
    desktop.answerSave(join(folder, 'week 1.5'))
    expect(await call(page, 'saveFile', MARKDOWN)).toEqual({ ok: true, value: 'week 1.5.md' })
    expect(readFileSync(join(folder, 'week 1.5.md'), 'utf8')).toContain('Pick the lock')

    desktop.answerSave(null)
    expect(await call(page, 'saveFile', MARKDOWN)).toEqual({ ok: true, value: null })
    const { defaultPath, properties } = desktop.fileDialogs().at(-1)
    expect(dirname(defaultPath)).toBe(folder)
    expect(properties).toContain('showOverwriteConfirmation')
    expect(readdirSync(folder)).toEqual(['week 1.5.md'])
  })

  it.each([
    ['Cancel', 'last week'],
    ['Replace', 'Pick the lock'],
  ])('asks before an added extension replaces a file: %s', async (button, text) => {
    const path = join(scratch(), 'log')
    writeFileSync(`${path}.md`, 'last week')
    desktop.answerSave(path)
    await Promise.all([call(page, 'saveFile', MARKDOWN), desktop.answerMessage(button)])
    expect(readFileSync(`${path}.md`, 'utf8')).toContain(text)
  })

  it('refuses a save that fails, and an order that is not one', async () => {
    const file = join(scratch(), 'file')
    writeFileSync(file, '')
    desktop.answerSave(join(file, 'log.md'))
    expect((await call(page, 'saveFile', MARKDOWN)).ok).toBe(false)
    expect((await call(page, 'saveFile', { kind: 'export', format: 'exe' })).ok).toBe(false)
  })

  it.skipIf(process.platform !== 'linux' || !needs('pdftotext'))(
    'prints a PDF on the country’s paper, and leaves no hidden window',
    async () => {
      const path = join(scratch(), 'log.pdf')
      desktop.answerSave(path)
      expect(await call(page, 'saveFile', { kind: 'pdf' })).toEqual({ ok: true, value: 'log.pdf' })
      expect(execFileSync('pdftotext', [path, '-']).toString()).toContain('Pick the lock')
      expect(execFileSync('pdfinfo', [path]).toString()).toContain('(A4)')
      expect(desktop.windows()).toHaveLength(1)
    },
  )

  it('writes a vault into a chosen folder, and says which notes it left alone', async () => {
    const [folder, order] = [scratch(), { kind: 'vault' }]
    const note = join(folder, 'Sessions', 'Session 1.md')
    desktop.answerOpen(folder)
    expect((await call(page, 'saveFile', order)).ok).toBe(true)
    expect(readFileSync(note, 'utf8')).toContain('Pick the lock')
    writeFileSync(note, 'Mine')
    desktop.answerOpen(folder)
    const [, box] = await Promise.all([call(page, 'saveFile', order), desktop.answerMessage('OK')])
    expect([box.detail, readFileSync(note, 'utf8')]).toEqual(['Sessions/Session 1.md', 'Mine'])
  })

  it('opens one table display, live in the background and read-only', async () => {
    await call(page, 'openDisplay')
    await desktop.clickMenu('Table Display')
    await expect.poll(() => desktop.pages().length, SOON).toBe(2)
    const display = desktop.pages()[1]
    await display.waitForFunction(() => 'heard' in window)
    expect(desktop.windows()[1].options.webPreferences).toMatchObject({
      backgroundThrottling: false,
      zoomMode: 'isolated',
    })

    await play(page, [{ type: 'tension', delta: 2 }])
    await expect
      .poll(() => display.evaluate('heard.views.at(-1)'), SOON)
      .toMatchObject({ role: 'display', game: { tension: 2 } })
    expect((await call(display, 'request', 'closeCampaign', {})).ok).toBe(false)
    for (const method of ['saveFile', 'openFile', 'openDisplay', 'copyText']) {
      expect(await call(display, method, MARKDOWN)).toMatchObject({ code: 'read-only' })
    }

    await display.close()
    await expect.poll(() => desktop.windows().length, SOON).toBe(1)
    expect((await play(page, [{ type: 'tension', delta: 1 }])).game.tension).toBe(3)
  })
})

describe.skipIf(!hasBrowser)('starting and stopping', () => {
  async function launch(options = {}) {
    const desktop = await launchDesktop({ root, dataDir: scratch(), ...options })
    onTestFinished(() => desktop.quit())
    return desktop
  }
  afterEach(() => vi.unstubAllEnvs())
  const campaignIn = async ({ page }) => (await ask(page, 'view')).game?.name

  it('keeps the screen on during a session, and only then', async () => {
    const desktop = await launch()
    expect(desktop.keepsAwake()).toBe(false)
    await startGame(desktop.page)
    expect(desktop.keepsAwake()).toBe(true)
    await play(desktop.page, [{ type: 'endSession' }])
    expect(desktop.keepsAwake()).toBe(false)
  })

  it('opens a file from its arguments, a second instance, macOS and the dialog', async () => {
    const desktop = await launch({ args: ['--lang=fr', campaignFile('First')] })
    expect([await campaignIn(desktop), desktop.keepsAwake()]).toEqual(['First', true])

    expect(await desktop.launchSecond([campaignFile('Deuxième soirée')])).toBe(0)
    expect(await desktop.launchSecond([])).toBe(0)
    expect(await campaignIn(desktop)).toBe('Deuxième soirée')

    expect(await desktop.main('emit', 'open-file', campaignFile('Third'))).toBe(true)
    desktop.answerOpen(null)
    expect((await call(desktop.page, 'openFile')).ok).toBe(true)
    expect(await campaignIn(desktop)).toBe('Third')

    desktop.answerOpen(campaignFile('Fourth'))
    await desktop.clickMenu('Open a File')
    await expect.poll(() => campaignIn(desktop), SOON).toBe('Fourth')
    expect(desktop.windows()).toHaveLength(1)
  })

  it('opens the file that macOS sends before the app is ready', async () => {
    expect(await campaignIn(await launch({ openFile: campaignFile('Early') }))).toBe('Early')
  })

  it('starts, and says why, when its file cannot be opened', async () => {
    const desktop = await launch({ args: [join(scratch(), 'gone.commonpool')] })
    expect((await ask(desktop.page, 'view')).notice.message).toContain('gone')
  })

  it('quits with the GM’s window, the display open or not, and frees the campaign', async () => {
    const file = campaignFile('Heist')
    const desktop = await launch({ args: [file] })
    await call(desktop.page, 'openDisplay')
    void desktop.main('closeWindow', 1)
    expect(await desktop.exited).toBe(0)
    expect(readdirSync(dirname(file))).toEqual(['Heist.commonpool'])
  })

  it('takes a step while the display is closing', async () => {
    const desktop = await launch({ args: [campaignFile('Heist')] })
    await call(desktop.page, 'openDisplay')
    const prompt = (await ask(desktop.page, 'view')).game.promptId
    const step = { commands: [{ type: 'tension', delta: 1 }], prompt, request: randomUUID() }
    expect(await desktop.main('whileClosing', 2, 'play', step)).toMatchObject({ ok: true })
  })

  it('fits a small laptop’s screen', async () => {
    vi.stubEnv('STAND_IN_SCREEN', '1280x680')
    expect((await launch()).page.viewportSize()).toEqual({ width: 1280, height: 616 })
  })

  it('saves where the system has no Documents folder', async () => {
    vi.stubEnv('STAND_IN_DOCUMENTS', join(scratch(), 'gone'))
    const desktop = await launch({ args: [campaignFile('Heist')] })
    desktop.answerSave(join(scratch(), 'log.md'))
    expect(await call(desktop.page, 'saveFile', MARKDOWN)).toEqual({ ok: true, value: 'log.md' })
  })

  it('does not run from an AppImage with the sandbox off', async () => {
    vi.stubEnv('APPIMAGE', 'Commonpool.AppImage')
    const dataDir = scratch()
    await expect(launch({ dataDir, args: ['--no-sandbox'] })).rejects.toThrow(/code 1.*\.deb/)
    expect(readFileSync(join(dataDir, 'errors.log'), 'utf8')).toContain('AppImage')
  })
})
