import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/system/*.test.ts'],
    setupFiles: 'tests/support/set-up.ts',
    testTimeout: 180_000,
  },
})
