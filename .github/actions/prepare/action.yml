name: Prepare
description: Gives a bare Debian container micromamba and a compiler cache. The scripts install the rest.
runs:
  using: composite
  steps:
    - shell: bash
      run: |
        apt-get update -qq
        apt-get install -qq -y --no-install-recommends ca-certificates ccache git zstd
        echo "CCACHE_DIR=$HOME/.cache/ccache" >>"$GITHUB_ENV"
    - uses: mamba-org/setup-micromamba@v3
      with:
        init-shell: none
    - uses: actions/cache@v5
      with:
        path: ~/.cache/ccache
        key: ccache-${{ github.job }}-${{ github.sha }}
        restore-keys: ccache-${{ github.job }}-
