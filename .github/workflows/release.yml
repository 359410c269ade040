name: Release

on:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  files:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container: debian:12
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/prepare
      - run: scripts/build-standalone
      # Where the repository has no Pages site, the single file is told no address.
      - id: pages
        uses: actions/configure-pages@v5
        continue-on-error: true
      - run: ./site --public-url "$PUBLIC_URL"
        env:
          PUBLIC_URL: ${{ steps.pages.outputs.base_url }}
      - name: Build and check the Debian packages
        run: |
          ./test package
          cpack --config build/CPackConfig.cmake -B build
      - name: Gather the files
        run: |
          mkdir files
          cp build-standalone/dist/* build-site/toothless.html build/*.deb files
          cd files
          sha256sum -- * >../SHA256SUMS
          mv ../SHA256SUMS .
      - uses: actions/upload-artifact@v7
        with:
          name: files
          path: files
          if-no-files-found: error

  # Apart, so that nothing that the build fetches can write to the repository.
  attach:
    needs: files
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: files
      - run: gh release upload "$TAG" ./* --clobber
        env:
          TAG: ${{ github.event.release.tag_name }}
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
