# shellcheck shell=bash
# The sections of bench/run that load a server.

# The server's data goes under TMPDIR, which should be on the disk that is to be measured.
load() {
  [[ -f build/build.ninja ]] || configure release
  cmake --build build --target toothless_load >/dev/null
  timeout 1800 build/toothless_load "$ENGINE" "$@"
}

section_load() { load --seconds 60 --protocol updates; }

# both ARGUMENTS: under each protocol, after any older executable that BASELINE names.
both() {
  [[ -z ${BASELINE:-} ]] || { echo "$BASELINE:" && ENGINE=$BASELINE load "$@"; }
  for protocol in snapshots updates; do echo "With $protocol:" && load --protocol $protocol "$@"; done
}

section_ceiling() { both --seconds 10 --rates 2000,40000; }
section_long() { both --games 20 --plies 4600; }
section_engines() { load --seconds 60 --computer-games 20; }
section_stored() { for stored in 10000 100000; do load --seconds 60 --stored $stored; done; }
section_pairing() { load --entrants 500; }
# FLOOD narrows it to the floods whose names hold that text.
section_floods() { load --flood 200 --seconds 2 --rates 200 --only "${FLOOD:-}"; }
section_export() { load --exported 10000 --baseline "${BASELINE:-}"; }
section_kills() { load --kills 200 --games 100; }
