appId: app.queenside
productName: Queenside
artifactName: queenside-${version}-${os}-${arch}.${ext}
directories:
  buildResources: electron/resources

# Every library is bundled, so the archive holds built files and nothing else.
files:
  - out/**
  - '!out/main/cli.cjs'
  - '!**/licences.md'
npmRebuild: false
electronLanguages: [en, en-US, en-GB, en_GB]

extraResources:
  - { from: LICENSE, to: licences/queenside.txt }
  - { from: out/main/licences.md, to: licences/main-process.md }
  - { from: out/renderer/licences.md, to: licences/window.md }
  - { from: node_modules/@fontsource-variable/inter/LICENSE, to: licences/inter.txt }
  - { from: node_modules/@fontsource-variable/jetbrains-mono/LICENSE, to: licences/jetbrains-mono.txt }

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature without which Apple silicon will not run the app.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: queens
    name: Queenside game
    description: Queenside game
    mimeType: application/x-queenside

win:
  target: nsis
nsis:
  # electron-builder registers a file type only for an installation for all users.
  perMachine: true
  oneClick: false

mac:
  category: public.app-category.puzzle-games
  target:
    - { target: dmg, arch: [x64, arm64] }

linux:
  category: Game;LogicGame
  icon: electron/resources/icons
  maintainer: The Queenside authors
  synopsis: The N-Queens puzzle game
  syncDesktopName: true
  target: [AppImage, deb, tar.gz]
