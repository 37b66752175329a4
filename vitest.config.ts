import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // These need Electron, a browser, root, a compiler, an office suite or the npm registry, and have their own scripts.
    exclude: ['tests/{desktop,e2e,firmware,install,phones,system}/**'],
    // Many tests wait on a disk or a child process, so even two cores have room for two.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
})
