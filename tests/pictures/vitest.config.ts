import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/pictures/*.test.ts'],
    setupFiles: 'tests/support/set-up.ts',
    expect: { poll: { timeout: 30_000 } },
    testTimeout: 180_000,
  },
})
