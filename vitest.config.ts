import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // These need a compiler, a packager or the npm registry, and have npm scripts of their own.
    exclude: ['tests/firmware/**', 'tests/install/**'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
})
