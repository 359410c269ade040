# shellcheck shell=bash
# The sections of bench/run that measure speed and size.

CHESS_START='rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'
CHESS_MIDDLE='r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1'
FEEBLE_START='rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1'
FEEBLE_MIDDLE='r1q1nr/p2k1p/1pnp2/2PQ1P/PN2P1/R2K1R b - - 3 12 c6=sw,d5=e,d3=nw,b2=ne,f1=w 2,3'

median() { sort -g | awk '{ value[NR] = $1 } END { print value[int((NR + 1) / 2)] }'; }

our_perft() { "$ENGINE" perft --variant "$1" --fen "$2" --depth "$3"; }
their_perft() { printf 'position fen %s\ngo perft %s\nquit\n' "$1" "$2" | stockfish; }

# perft_speed COMMAND... DEPTH: nodes a second, less the time that the program takes to start.
perft_speed() {
  local begin started ended nodes
  begin=$(date +%s%N)
  "${@:1:$#-1}" 1 >/dev/null
  started=$(date +%s%N)
  nodes=$("$@" | sed -n 's/^Nodes searched: //p')
  ended=$(date +%s%N)
  echo $((nodes * 1000000000 / (ended - 2 * started + begin)))
}

ticks_used() { awk '{ print $14 + $15 }' "/proc/$1/stat"; }

# search_speed FEN COMMAND...: a UCI engine's nodes of chess for each second of processor time.
search_speed() {
  local line nodes before input
  coproc UCI { exec "${@:2}"; }
  input=${UCI[1]}
  printf 'position fen %s\nisready\n' "$1" >&"$input"
  while read -r line <&"${UCI[0]}" && [[ $line != readyok ]]; do :; done
  before=$(ticks_used "$UCI_PID")
  echo 'go nodes 2000000' >&"$input"
  while read -r line <&"${UCI[0]}" && [[ $line != bestmove* ]]; do
    [[ ! $line =~ \ nodes\ ([0-9]+) ]] || nodes=${BASH_REMATCH[1]}
  done
  echo $((nodes * $(getconf CLK_TCK) / ($(ticks_used "$UCI_PID") - before)))
  echo quit >&"$input"
  wait
}

# compare LABEL OURS... -- THEIRS...: medians of seven runs that take turns.
compare() {
  local label=$1 ours=() runs
  shift
  while [[ $1 != -- ]]; do ours+=("$1") && shift; done
  shift
  runs=$(for _ in {1..7}; do echo "$("${ours[@]}") $("$@")"; done)
  awk -v label="$label" -v peer="${PEER:-Stockfish}" -v ours="$(cut -d' ' -f1 <<<"$runs" | median)" \
    -v theirs="$(cut -d' ' -f2 <<<"$runs" | median)" '
    { ratio = $1 / $2; if (NR == 1 || ratio < least) least = ratio; if (ratio > most) most = ratio }
    END { printf "%s: %.2f M/s, %s %.2f M/s, %.2fx (single runs %.2f to %.2f)\n",
                 label, ours / 1e6, peer, theirs / 1e6, ours / theirs, least, most }' <<<"$runs"
}

section_speed() {
  local start=(-- perft_speed their_perft "$CHESS_START" 6)
  local middle=(-- perft_speed their_perft "$CHESS_MIDDLE" 5)
  compare "perft, chess, start" perft_speed our_perft chess "$CHESS_START" 6 "${start[@]}"
  compare "perft, chess, middlegame" perft_speed our_perft chess "$CHESS_MIDDLE" 5 "${middle[@]}"
  compare "perft, feint, start" \
    perft_speed our_perft feint "$CHESS_START mmumMuumummmumuummuuumumummmMuum" 6 "${start[@]}"
  compare "perft, feint, middlegame" \
    perft_speed our_perft feint "$CHESS_MIDDLE uMumummmmuumummmmuumummmummmmmMm" 5 "${middle[@]}"
  compare "perft, feeble, start" perft_speed our_perft feeble "$FEEBLE_START" 6 "${start[@]}"
  compare "perft, feeble, middlegame" perft_speed our_perft feeble "$FEEBLE_MIDDLE" 7 "${middle[@]}"
  "$ENGINE" bench
}

# perft_rate EXECUTABLE VARIANT FEN DEPTH: nodes for each second of processor time, start-up included.
perft_rate() {
  nodes_and_seconds "$1" perft --variant "$2" --fen "$3" --depth "$4" | awk '{ printf "%.0f", $1 / $2 }'
}

against_baseline() {
  PEER=baseline compare "perft, $1, $2" perft_rate "$ENGINE" "$1" "${@:3}" -- perft_rate "$BASELINE" "$1" "${@:3}"
}

section_perft() {
  has_baseline perft || return 0
  against_baseline chess start "$CHESS_START" 7
  against_baseline chess middlegame "$CHESS_MIDDLE" 5
  against_baseline feint start "$CHESS_START mmumMuumummmumuummuuumumummmMuum" 6
  against_baseline feint middlegame "$CHESS_MIDDLE uMumummmmuumummmmuumummmummmmmMm" 5
  against_baseline feeble start "$FEEBLE_START" 6
  against_baseline feeble middlegame "$FEEBLE_MIDDLE" 7
}

section_search() {
  compare "search, chess, start" \
    search_speed "$CHESS_START" "$ENGINE" uci -- search_speed "$CHESS_START" stockfish
  compare "search, chess, middlegame" \
    search_speed "$CHESS_MIDDLE" "$ENGINE" uci -- search_speed "$CHESS_MIDDLE" stockfish
}

section_memory() {
  local variant fen line input
  for variant in $VARIANTS; do
    fen=startpos
    [[ $variant != feint ]] || fen="fen $CHESS_START ????M???????????uummmmuumuumMmum"
    coproc UCI { exec "$ENGINE" uci; }
    input=${UCI[1]}
    printf 'setoption name %s\n' "UCI_Variant value $variant" "Hash value 256" >&"$input"
    printf 'position %s\ngo movetime 3000\n' "$fen" >&"$input"
    while read -r line <&"${UCI[0]}" && [[ $line != bestmove* ]]; do :; done
    awk -v name="$variant" '/VmHWM/ { printf "%s: Hash 256 plus %.0f MB\n", name, $2 / 1024 - 256 }' \
      "/proc/$UCI_PID/status"
    echo quit >&"$input"
    wait
  done
}

section_review() {
  local variant threads begin
  for variant in feint feeble; do
    for threads in 1 "$CONCURRENCY"; do
      for _ in {1..5}; do
        begin=$(date +%s%N)
        "$ENGINE" review --threads "$threads" "bench/games/$variant.pgn" &>/dev/null
        echo $((($(date +%s%N) - begin) / 1000000))
      done | median | sed "s/.*/$variant: 60 moves reviewed in & ms, with --threads $threads/"
    done
  done
  test_site --mode bench bench/review.ts
}

# PGN names a file of chess games to read in place of the engine's own.
section_pgn() {
  install_missing "${PYTHON_NEEDS[@]}" libgtest-dev libgmock-dev pgn-extract
  build_python python3
  PYTHONPATH=build/python python3 bench/reading.py "$ENGINE" ${PGN:+"$PGN"}
}

section_calls() {
  install_missing "${PYTHON_NEEDS[@]}" libgtest-dev libgmock-dev
  build_python python3
  PYTHONPATH=build/python python3 -B bench/calls.py "$ENGINE"
}

# nodes_and_seconds COMMAND...: a bench's node count, and the processor time of its whole process.
nodes_and_seconds() {
  local TIMEFORMAT='%U %S'
  { time "$@"; } 2>&1 | awk '/^Nodes searched/ { nodes = $3 } END { print nodes, $1 + $2 }'
}

section_wasm() {
  local depth=13 variant runs
  find_emscripten
  build_wasm toothless_wasm_bench
  for variant in $VARIANTS; do
    runs=$(for _ in {1..3}; do
      echo "$(nodes_and_seconds "$ENGINE" bench --variant "$variant" --depth $depth)" \
        "$(nodes_and_seconds with_emscripten node build-wasm/toothless_wasm_bench.js "$variant" $depth)"
    done)
    awk -v name="$variant" -v native="$(cut -d' ' -f2 <<<"$runs" | median)" \
      -v wasm="$(cut -d' ' -f4 <<<"$runs" | median)" '
      END { printf "%s: native %d nodes in %.1f s, WebAssembly %d in %.1f s, %.2f of the speed\n",
                   name, $1, native, $3, wasm, $3 / wasm / ($1 / native) }' <<<"$runs"
  done
}

section_sizes() {
  test_site --testNamePattern 'needs under' tests/site | grep ' bytes'
  echo "single file: $(gzip -9 <build-site/toothless.html | wc -c) bytes"
}

# test_site OPTION...: runs the web tests against the site.
test_site() {
  install_missing chromium-headless-shell chromium-sandbox
  scripts/install-web-packages --dev
  ./site >/dev/null
  TOOTHLESS=$ENGINE SITE=$PWD/build-site npm --prefix web --silent test -- "$@"
}

section_relay() {
  test_site --mode bench bench/live.ts
}

section_python() {
  local version
  install_missing "${PYTHON_NEEDS[@]}" libgtest-dev libgmock-dev
  version=$(python3 -c 'import sysconfig; print(sysconfig.get_python_version())')
  conda_install "python-chess-$version" "python=$version" chess=1.11 numpy ||
    { echo "bench: the python section needs micromamba or conda" >&2 && exit 1; }
  build_python python3
  PYTHONPATH=build/python "$TOOLS_HOME/python-chess-$version/bin/python" bench/playouts.py
}
