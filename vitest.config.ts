import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: 'tests/support/set-up.ts',
    // These are slow, or need Electron, a browser, root or other programs. They have their own scripts.
    exclude: ['tests/{desktop,e2e,firmware,install,phones,pictures,system,windows}/**'],
    // Many tests wait on a disk or a child process, so even two cores have room for three.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    // Loading the app afresh for each file would take a third of the time.
    isolate: false,
    expect: { poll: { timeout: 30_000 } },
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
})
