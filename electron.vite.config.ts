import { existsSync } from 'node:fs'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'

const cli = 'src/main/cli/index.ts'
const desktop = 'src/main/desktop/index.ts'

export default defineConfig({
  main: {
    plugins: [
      {
        name: 'optional-tray',
        resolveId: (id, from) =>
          id === './tray' && from?.endsWith(cli) && !existsSync('src/main/cli/tray.ts')
            ? false
            : null,
      },
    ],
    build: {
      // The command line runs on plain Node, and shares its chunks with the desktop app.
      target: 'node20',
      rolldownOptions: {
        input: existsSync(desktop) ? { cli, desktop } : { cli },
        external: ['../app/app'].filter((name) => !existsSync(`src/main/cli/${name}.ts`)),
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  ...(existsSync('src/preload/index.ts') && {
    preload: {
      build: {
        // A sandboxed preload is one CommonJS file that requires nothing but Electron.
        externalizeDeps: false,
        rolldownOptions: { output: { format: 'cjs', entryFileNames: 'index.cjs' } },
      },
    },
  }),
  ...(existsSync('src/renderer/index.html') && {
    renderer: {
      plugins: [vue()],
      // `commonpool serve` shows the same page in whichever browser the GM has.
      build: {
        target: 'es2022',
        minify: true,
        assetsInlineLimit: 0,
        license: { fileName: 'licences.md' },
      },
    },
  }),
})
