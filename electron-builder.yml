# `npm run package` builds for the system that it runs on. See docs/packaging.md.
appId: dev.ttyproof.desktop
productName: ttyproof
copyright: Copyright (c) 2027 The ttyproof contributors
artifactName: ttyproof-desktop-${version}-${os}-${arch}.${ext}
icon: assets/icon.png
directories:
  output: release
  buildResources: assets
extraMetadata:
  main: dist/electron-main.cjs
  desktopName: ttyproof-desktop.desktop
# There is no update server, and electron-builder would otherwise guess one from the git remote.
publish: null
# node-pty and koffi come with N-API binaries, which suit every Electron.
npmRebuild: false
electronLanguages: [en, en-US]

files:
  - assets/window-icon.png
  - dist/{electron-main,preload,worker,reaper,bridge}.cjs
  - dist/recorder.swift
  - dist/renderer/**
  - "!node_modules/node-addon-api/**"
  - "!node_modules/node-pty/{src,scripts,third_party}/**"
  - "!node_modules/koffi/{doc,lib,vendor}/**"
  - "!node_modules/x11/{autogen,browser,docs,scripts,website}/**"
extraResources:
  - { from: LICENSE, to: LICENSE.txt }
  - { from: dist/THIRD-PARTY-NOTICES.txt, to: THIRD-PARTY-NOTICES.txt }

# What other processes run or read, and the packages that those scripts require.
asarUnpack:
  - dist/{worker,reaper,bridge}.cjs
  - dist/recorder.swift
  - node_modules/{node-pty,koffi,@koromix,pngjs,x11}/**

electronFuses:
  # The bridge, the reaper and the workers are scripts that the app's own executable runs.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Changing a fuse breaks the signature, without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

linux:
  # The name `ttyproof` is the CLI's.
  executableName: ttyproof-desktop
  # Every other target downloads a tool, so scripts/package.mjs makes the archive.
  target: dir
  category: Development
  synopsis: End-to-end testing for terminal programs

mac:
  target: dmg
  category: public.app-category.developer-tools
  entitlements: assets/entitlements.plist
  entitlementsInherit: assets/entitlements.plist
  extendInfo:
    NSAppleEventsUsageDescription: ttyproof opens windows in iTerm2 or Terminal to run native scenarios.

win:
  executableName: ttyproof-desktop
  target: nsis
