# shellcheck shell=bash

# expect WHAT PATTERN COMMAND...
expect() {
  local output
  output=$("${@:3}")
  grep -Eq -- "$2" <<<"$output" || { echo "FAILED: $1: no $2 in: $output" >&2 && exit 1; }
  echo "ok: $1"
}

# expect_a_server URL BOT
expect_a_server() {
  local variant
  expect "it serves the app" 'Chess with its teeth pulled' node --input-type=module --eval "
    const text = async (path) => (await fetch('$1' + path)).text();
    console.log(await text('/assets/en/' + /src=\".assets.(.*?)\"/.exec(await text('/'))[1]));"
  for variant in feint feeble; do
    expect "the bot plays $variant to its end" '(wins|Drawn).*after [0-9]+ plies' timeout 300 node "$2" "$1" $variant
  done
}
