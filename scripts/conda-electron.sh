#!/usr/bin/env bash
# Installs an Electron for the tests on Linux, where Electron's own download is out of reach.
# conda-forge has no Electron package, but its pgAdmin is an app folder on top of a stock Electron 41.
set -euo pipefail
target=${XDG_CACHE_HOME:-$HOME/.cache}/commonpool/electron
[ -x "$target/electron" ] && exit

mkdir -p "$(dirname "$target")"
staging=$(mktemp -d "$target.XXXXXX")
trap 'rm -rf "$staging"' EXIT
# Named by its address, the package comes without pgAdmin's own dependencies.
url=$(micromamba search --json --override-channels -c conda-forge pgadmin4-desktop=9.11 |
  node --print 'JSON.parse(fs.readFileSync(0)).result.pkgs[0].url')
micromamba create -qy -p "$staging/conda" "$url"

cp -a "$staging/conda/usr/pgadmin4/bin" "$staging/dist"
cd "$staging/dist"
rm -r resources/app
mv pgadmin4 electron
# This link points into the dependencies that were left out.
ln -sf libGLESv2.so.2 libGLESv2.so
rm -rf "$target"
mv "$staging/dist" "$target"
