#!/usr/bin/env node
// Takes fpm's place where electron-builder cannot download it. It builds the same .deb with dpkg-deb.
import { execFileSync } from 'node:child_process'
import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

const args = process.argv.slice(2).filter((word) => word !== '--force')
const flags = {}
while (args[0].startsWith('-')) (flags[args.shift()] ??= []).push(args.shift())

const root = mkdtempSync(join(tmpdir(), 'commonpool-deb-'))
chmodSync(root, 0o755)
for (const [from, to] of args.map((pair) => pair.split('='))) {
  mkdirSync(dirname(join(root, to)), { recursive: true })
  cpSync(from, join(root, to), { recursive: true, verbatimSymlinks: true })
}
mkdirSync(join(root, 'DEBIAN'))
for (const [flag, name] of Object.entries({ install: 'postinst', remove: 'postrm' })) {
  cpSync(flags[`--after-${flag}`][0], join(root, 'DEBIAN', name))
  chmodSync(join(root, 'DEBIAN', name), 0o755)
}
const FIELDS = {
  Package: '--name',
  Version: '--version',
  Architecture: '--architecture',
  Maintainer: '--maintainer',
  Depends: '-d',
  Recommends: '--deb-recommends',
  Description: '--description',
}
const control = Object.entries(FIELDS).map(
  ([field, flag]) => `${field}: ${flags[flag].join(', ')}\n`,
)
writeFileSync(join(root, 'DEBIAN/control'), control.join(''))
execFileSync('dpkg-deb', ['--root-owner-group', '-Znone', '--build', root, flags['--package'][0]])
rmSync(root, { recursive: true })
