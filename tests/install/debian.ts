/** A minimal Debian in a folder, so that installing a package leaves this computer as it was. */
import { execFileSync, spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'

/** A Debian computer's own sources, so that its mirror is used. Elsewhere, mmdebstrap's default. */
const SOURCES = ['/etc/apt/sources.list.d/debian.sources'].filter(existsSync)

/**
 * The mounts last only as long as the command. It pivots, because Chromium cannot build its sandbox
 * inside a chroot. /dev brings the pseudo-terminals, and the X server is reached by its abstract socket.
 */
const ENTER = `set -e; root=$1; shift
mount --bind "$root" "$root"; cd "$root"
mount --rbind /dev dev; mount --rbind /proc proc; mount --rbind /sys sys
pivot_root . mnt
exec env --ignore-environment PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$@"`

export function minimalDebian(folder: string) {
  const root = join(folder, 'debian')
  execFileSync('mmdebstrap', ['--quiet', '--variant=apt', 'bookworm', root, ...SOURCES])
  const inside = (words: string[]) => ['--mount', 'sh', '-c', ENTER, 'sh', root, ...words]
  return {
    /** Where one of its files is, seen from outside. */
    path: (path: string) => join(root, path),
    run: (...words: string[]) =>
      execFileSync('unshare', inside(words), { encoding: 'utf8', stdio: 'pipe' }),
    /** In a process group of its own. */
    start: (...words: string[]) =>
      spawn('unshare', inside(words), { detached: true, stdio: 'pipe' }),
  }
}
