name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  download:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, cloudflared: cloudflared-linux-amd64 }
          - { runner: ubuntu-24.04-arm, cloudflared: cloudflared-linux-arm64 }
          - { runner: macos-15-intel, cloudflared: cloudflared-darwin-amd64.tgz }
          - { runner: macos-15, cloudflared: cloudflared-darwin-arm64.tgz }
          - { runner: windows-2025, cloudflared: cloudflared-windows-amd64.exe }
          # Cloudflare has no build for Windows on Arm, which runs the x64 one.
          - { runner: windows-11-arm, cloudflared: cloudflared-windows-amd64.exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Fetch cloudflared
        env:
          GH_TOKEN: ${{ github.token }}
          ASSET: ${{ matrix.cloudflared }}
        run: |
          mkdir tunnel && cd tunnel
          gh release download --repo cloudflare/cloudflared --pattern "$ASSET"
          gh api repos/cloudflare/cloudflared/license -H 'Accept: application/vnd.github.raw' > LICENSE
          if [[ $ASSET == *.tgz ]]; then tar -xzf "$ASSET" && mv cloudflared program; else mv "$ASSET" program; fi
      - name: Make the download
        run: npm run --silent package -- --cloudflared tunnel/program --cloudflared-licence tunnel/LICENSE
      - name: Play a game on it
        run: node --import tsx scripts/try-download.ts dist/downloads/*
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: dist/downloads/*

  publish:
    if: github.ref_type == 'tag'
    needs: download
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes flipnight-*
