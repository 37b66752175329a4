#!/usr/bin/env node
import { existsSync } from 'node:fs'

const built = new URL('../out/main/cli.js', import.meta.url)

if (existsSync(built)) {
  await import(built.href)
} else {
  console.error('commonpool: it has not been built yet. Run “npm run build” first.')
  process.exitCode = 2
}
