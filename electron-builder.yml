# `npm run dist` builds the installers of the system that it runs on, into dist/.
appId: app.commonpool.Commonpool
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  buildResources: resources
icon: resources/icon.png
publish: null

# The production dependencies are added by themselves.
files:
  - out
  - resources/icon-small.png
  - '!node_modules/node-addon-api'
  - '!node_modules/@serialport/bindings-cpp/{src,prebuilds/android-*}'
# serialport's prebuilt bindings use Node-API, so they fit any Electron. They load only from disk.
npmRebuild: false
asarUnpack:
  - node_modules/@serialport/bindings-cpp/prebuilds/**
  # Linux's About box reads its icon from disk.
  - resources/icon-small.png
extraResources:
  - { from: LICENSE, to: LICENSE.txt }
  - { from: out/renderer/licences.md, to: licences.md }
  - { from: out/main/licences.md, to: licences-main.md }
# The app is in English. Each of Chromium's other languages is about a megabyte.
electronLanguages: [en]

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # The app sets no cookies, and on macOS this would ask for the keychain's password.
  enableCookieEncryption: false

fileAssociations:
  - ext: commonpool
    name: Commonpool campaign
    description: Commonpool campaign
    mimeType: application/x-commonpool
    role: Editor

win:
  target: nsis
nsis:
  # As 0.1.0's, which had another appId, so that this replaces that install.
  guid: e309d692-ad77-524c-bd19-739d5f986db7
  oneClick: false
  # electron-builder supports file associations only in an install for all users.
  perMachine: true

mac:
  target: { target: dmg, arch: [arm64, x64] }
  category: public.app-category.role-playing-games
  # Apple silicon runs nothing unsigned, and flipping a fuse breaks Electron's own signature.
  # An ad-hoc signature mends that, but cannot go with the hardened runtime's library check.
  identity: '-'
  hardenedRuntime: false
  extendInfo:
    NSBluetoothAlwaysUsageDescription: Commonpool reads the rolls of Bluetooth dice.
    NSBluetoothPeripheralUsageDescription: Commonpool reads the rolls of Bluetooth dice.

linux:
  target: [AppImage, deb]
  category: Game;RolePlaying
  # Icon themes list no size as large as the PNG's.
  icon: resources/icon.svg
  syncDesktopName: true
  synopsis: Shared dice pools and teamwork rolls for a tabletop RPG
toolsets:
  # The default runtime needs libfuse2, which current distributions lack.
  appimage: 1.0.3
appImage:
  # The default is --no-sandbox.
  executableArgs: []
# electron-builder gives the deb an AppArmor profile, which Ubuntu 24.04 needs to allow the sandbox.
deb:
  # electron-builder's own list, and the three libraries that it leaves out.
  depends:
    - libgtk-3-0
    - libnotify4
    - libnss3
    - libxss1
    - libxtst6
    - xdg-utils
    - libatspi2.0-0
    - libuuid1
    - libsecret-1-0
    - libgbm1
    - libx11-xcb1
    # On Ubuntu 24.04, plain libasound2 can pick an OSS emulation that Chromium cannot use.
    - libasound2t64 | libasound2
  # The default is for a tray icon, which the app does not have. udev lists the serial ports.
  recommends: [udev]
  # A deb must name a maintainer and a homepage. Both are placeholders: see docs/releasing.md.
  maintainer: The Commonpool maintainers <commonpool@example.invalid>
extraMetadata:
  homepage: https://example.invalid/
