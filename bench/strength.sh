# shellcheck shell=bash
# The sections of bench/run that play matches.

# match LABEL ARGUMENTS: one line with the faults and the result.
match() {
  local output
  output=$("$ENGINE" match --concurrency "$CONCURRENCY" "${@:2}" | tee -a "$LOG")
  echo "$1: $(sed -n 's/^Final, with 95% intervals: //p' <<<"$output"). $(grep '^Time losses' <<<"$output")"
  sed -n "s/^The first engine's /  /p" <<<"$output"
}

# Level 8 has no limit of its own over UCI, so it is given the nodes that it has in the apps.
TOP_LEVEL_NODES=250000

section_random() {
  for variant in $VARIANTS; do
    match "$variant, level 8 against a random mover" --variant "$variant" --second random \
      --nodes $TOP_LEVEL_NODES --games 100 --opening-plies 0
  done
}

section_fairy() {
  match "losalamos against Fairy-Stockfish" --variant losalamos --second fairy-stockfish \
    --movetime 100 --games 300 --adjudicate 700
}

# feint_row LABEL ARGUMENTS: a match of the Feint engine, and how well it read its opponent.
feint_row() { match "feint against $1" --variant feint --movetime 100 --games 300 --adjudicate 400 "${@:2}"; }

section_stockfish() {
  match "feint against Stockfish" --variant feint --movetime 100 --games 300 --second stockfish --second-sees chess
}
section_sampler() { feint_row "the sampling player" --second-option "Switch Techniques=chance-nodes"; }
section_inference() { feint_row "itself without inference" --second-option "Switch Techniques=inference"; }
section_reading() { feint_row "itself without reading" --second-option "Switch Techniques=reading"; }
section_secrecy() { feint_row "itself without secrecy" --second-option "Switch Techniques=secrecy"; }
section_oracle() { feint_row "itself shown all marks" --second-sees all; }

section_baseline() {
  has_baseline baseline || return 0
  for variant in $VARIANTS; do
    [[ $variant == fe* ]] || continue
    match "$variant against the baseline" --variant "$variant" --second "$BASELINE uci" \
      --movetime 100 --games 300 --adjudicate 700
  done
}

section_shuffled() {
  has_baseline shuffled || return 0
  match "feeble from shuffled facings, against the baseline" --variant feeble --shuffle --second "$BASELINE uci" \
    --movetime 100 --games 300 --adjudicate 700
}

section_chess() { match "chess against Stockfish" --variant chess --second stockfish --movetime 100 --games 100; }

QUICK_FEINT=(--variant feint --nodes 1500 --first-option Hash=1 --second-option Hash=1 --opening-plies 0)

# How much the engine gives away, and the same match with no reading beyond the engine's own.
section_reader() {
  for samples in 100 0; do
    match "the simulating reader with $samples samples" --variant feint --nodes 1500 --first reader \
      --first-option Samples=$samples --second-option Hash=1 --opening-plies 0 --adjudicate 700 --games 600
  done
}

# Whether the coach's advice wins games. The two play alike, except where a secret piece threatens.
# Giving way costs far less than calling, so that match needs more games.
section_caller() {
  local callers=(--variant feint --nodes 800 --first caller --second caller --opening-plies 0 --adjudicate 400)
  match "the break-even odds against always calling" "${callers[@]}" --second-option Rule=call --games 1000
  match "the break-even odds against always giving way" "${callers[@]}" --second-option Rule=give-way --games 2000
}

section_beliefs() {
  match "reading a random mover" --variant feint --nodes 1500 --first-option "Skill Level=1" --second random \
    --games 400
  match "reading level 3" "${QUICK_FEINT[@]}" --first-option "Skill Level=3" --second-option "Skill Level=3" --games 400
  match "reading one who marks at random" "${QUICK_FEINT[@]}" --second-marks random --adjudicate 700 --games 200
  has_baseline beliefs || return 0
  match "reading the baseline" "${QUICK_FEINT[@]}" --second "$BASELINE uci" --adjudicate 700 --games 600
}

# The search is the regression of `habits`, on games that the shipped mixture was not fitted to. The last
# marking is a strong one that no such search chose, so it shows whether the search is weak.
section_markings() {
  local folder marking
  folder=$(mktemp -d)
  "$ENGINE" match "${QUICK_FEINT[@]}" --first-option Seed=-1 --second-option Seed=-1 --adjudicate 700 \
    --games 15000 --concurrency "$CONCURRENCY" --pgn "$folder/games.pgn" >>"$LOG"
  for marking in $("$ENGINE" habits "$folder/games.pgn" --output "$folder/habits" | awk '$2 == "about" { print $1 }') \
    a1,c1,d1,h1,b2,d2,e2,g2; do
    match "always $marking, against the mixture" "${QUICK_FEINT[@]}" --first-marks "$marking" --games 1000
  done
  rm -r "$folder"
}

section_rematches() {
  match "from the third game against one marking" --variant feint --rematches 12 --movetime 100 --games 360 \
    --adjudicate 400
}

# Between exact copies, both games of each pair would be the same.
section_calibration() {
  for variant in $VARIANTS; do
    match "$variant against itself" --variant "$variant" --nodes 10000 --games 2000 --profile \
      --first-option Hash=2 --second-option Hash=2 --first-option Seed=-1 --second-option Seed=-1 \
      --second-option Margins=aspirationWindow=23,historyBonus=250
  done
}

section_threads() {
  CONCURRENCY=1 match "feeble, two threads against one" --variant feeble --first-option Threads=2 \
    --movetime 10 --games 300
}

# Two games to a core, which is harder on time management than a fair match.
section_clock() {
  for variant in $VARIANTS; do
    CONCURRENCY=$((2 * CONCURRENCY)) match "$variant at 1 s + 10 ms" --variant "$variant" --tc 1+0.01 --games 250
  done
}

# The first player is the engine as it is; the second has one technique switched on or off.
section_techniques() {
  local ending
  for variant in ${VARIANTS/chess/}; do
    ending=()
    [[ $variant != feint ]] || ending=(--adjudicate 700)
    for technique in aspiration continuation-history null-move reverse-futility futility \
      late-move-pruning exchange-pruning check-extension singular-extension; do
      match "$variant, against switching $technique" --variant "$variant" --nodes 8000 --games 400 --seed 2 \
        --first-option Hash=1 --second-option Hash=1 --second-option "Switch Techniques=$technique" "${ending[@]}"
    done
  done
}

section_levels() {
  local ending
  for variant in ${VARIANTS/chess/}; do
    ending=()
    [[ $variant != feint ]] || ending=(--adjudicate 600)
    match "$variant, level 1 against a random mover" --variant "$variant" --second random \
      --first-option "Skill Level=1" --nodes $TOP_LEVEL_NODES --games 200
    for level in {2..8}; do
      match "$variant, level $level against $((level - 1))" --variant "$variant" \
        --first-option "Skill Level=$level" --second-option "Skill Level=$((level - 1))" \
        --first-option Hash=4 --second-option Hash=4 --nodes $TOP_LEVEL_NODES \
        --games $((level < 7 ? 300 : level < 8 ? 100 : 60)) --seed 2 "${ending[@]}"
    done
  done
}

# Each level against the baseline's, from the usual start so that its openings are its own.
section_style() {
  has_baseline style || return 0
  for variant in $VARIANTS; do
    for level in {1..7}; do
      match "$variant, level $level against the baseline's" --variant "$variant" --second "$BASELINE uci" \
        --first-option "Skill Level=$level" --second-option "Skill Level=$level" --first-option Hash=2 \
        --second-option Hash=2 --first-option Seed=-1 --second-option Seed=-1 --nodes $TOP_LEVEL_NODES \
        --opening-plies 0 --games $((level < 7 ? 200 : 100)) --profile | grep -v 'forecasts\|scale'
    done
  done
}
