# Builds the binaries and the container image for a tag, and drafts its release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  binary:
    strategy:
      matrix:
        include:
          # The oldest runner, so that the binary works with an older glibc.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu, system: linux }
          - { runner: macos-14, target: aarch64-apple-darwin, system: macos-apple-silicon }
          - { runner: macos-14, target: x86_64-apple-darwin, system: macos-intel }
          # A laptop may lack Visual C++'s runtime.
          - { runner: windows-2022, target: x86_64-pc-windows-msvc, system: windows, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      FOLDER: tengen-${{ github.ref_name }}-${{ matrix.system }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v4
      - name: Build
        run: |
          rustup toolchain install 1.95 --profile minimal --target "$TARGET"
          cargo +1.95 build --release --locked --target "$TARGET"
      - name: Pack
        run: |
          mkdir "$FOLDER" packed
          cp -R README.md LICENSE docs "$FOLDER"
          if [[ $RUNNER_OS == Windows ]]; then
            cp "target/$TARGET/release/tengen.exe" "$FOLDER"
            printf '%s\r\n' '@echo off' 'cd /d "%~dp0"' 'tengen.exe serve --open' 'pause' >"$FOLDER/Start Tengen.cmd"
            7z a "packed/$FOLDER.zip" "$FOLDER"
            exit
          fi
          cp "target/$TARGET/release/tengen" "$FOLDER"
          if [[ $RUNNER_OS == macOS ]]; then
            cat >"$FOLDER/Start Tengen.command" <<'SCRIPT'
          #!/bin/sh
          cd "$(dirname "$0")" && exec ./tengen serve --open
          SCRIPT
            chmod +x "$FOLDER/Start Tengen.command"
          fi
          tar -czf "packed/$FOLDER.tar.gz" "$FOLDER"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: packed/

  image:
    runs-on: ubuntu-22.04
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v4
      - name: Build and push
        env:
          TOKEN: ${{ github.token }}
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}:$GITHUB_REF_NAME
          docker build --tag "$image" .
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          docker push "$image"

  release:
    needs: [binary, image]
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum tengen-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes --verify-tag tengen-* SHA256SUMS
