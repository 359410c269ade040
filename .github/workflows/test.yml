name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      image: debian:12
      # The browsers need shared memory and a reaper, and the sanitizers need setarch.
      options: --init --shm-size 2g --security-opt seccomp=unconfined
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/prepare
      - run: ./test
      - run: ./test thorough

  standalone:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container: debian:12
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/prepare
      - run: scripts/build-standalone

  container:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: docker build --file Containerfile --tag toothless .
      - name: Play a game in it
        run: |
          docker run --detach --publish 127.0.0.1:8080:8080 toothless
          curl --fail --retry 10 --retry-all-errors http://127.0.0.1:8080/healthz
          node examples/bot.mjs http://127.0.0.1:8080 feint
