import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'

export default defineConfig({
  main: {
    build: {
      // The command line runs on plain Node, and shares its chunks with the desktop app.
      target: 'node20',
      // zod is bundled, being a devDependency: as a hundred files it is slow to load.
      license: { fileName: 'licences.md' },
      rolldownOptions: {
        input: { cli: 'src/main/hosts/cli/index.ts', desktop: 'src/main/hosts/desktop/index.ts' },
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload is one CommonJS file that requires nothing but Electron.
      externalizeDeps: false,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'index.cjs' } },
    },
  },
  renderer: {
    plugins: [vue({ features: { optionsAPI: false } })],
    build: {
      // `commonpool serve` shows the same page in whichever browser the GM has.
      target: 'es2022',
      minify: true,
      assetsInlineLimit: 0,
      license: { fileName: 'licences.md' },
    },
  },
})
