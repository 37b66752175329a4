// The phone's page is built apart, so that its listener has none of the GM's files to serve.
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'

export default defineConfig({
  plugins: [vue({ features: { optionsAPI: false } })],
  build: {
    outDir: '../../../out/phone',
    emptyOutDir: true,
    target: ['es2022', 'safari16'],
    // Older phones have no light-dark(), so it is written out.
    cssTarget: ['safari16', 'chrome110'],
    assetsInlineLimit: 0,
  },
})
