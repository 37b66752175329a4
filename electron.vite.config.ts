import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'

/**
 * sharp's native build clashes with Electron's GLib on Linux. So it is bundled with its makers'
 * WebAssembly build in place of the file that would look for a native one.
 */
const portableSharp = {
  name: 'portable-sharp',
  load: (id: string) =>
    /sharp[\\/]dist[\\/]sharp\.mjs$/.test(id)
      ? `import { createRequire } from 'node:module'
         export default createRequire(import.meta.url)('@img/sharp-wasm32/sharp.node')`
      : null,
}

export default defineConfig({
  main: {
    plugins: [portableSharp],
    build: {
      // The command line runs on plain Node, and shares its chunks with the desktop app.
      target: 'node20',
      // zod is bundled, being a devDependency: as a hundred files it is slow to load.
      license: { fileName: 'licences.md' },
      rolldownOptions: {
        input: {
          cli: 'src/main/hosts/cli/index.ts',
          desktop: 'src/main/hosts/desktop/index.ts',
          scaler: 'src/main/campaign/pictures/scaler.ts',
        },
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
      // It is loaded from this computer's own disk.
      chunkSizeWarningLimit: 1000,
      license: { fileName: 'licences.md' },
    },
  },
})
