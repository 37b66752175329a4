import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/install/*.test.ts'],
    setupFiles: 'tests/support/set-up.ts',
    testTimeout: 120_000,
    hookTimeout: 900_000,
  },
})
