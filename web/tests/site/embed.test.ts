// The static folder in other people's pages. tests/browser/embed.test.ts has what both editions share.
import { webcrypto } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { requestCommand } from "../../src/platform/local/commands";
import { startProgram } from "../../src/platform/local/program";
import { startReplayer } from "../../src/platform/local/replayer";
import {
  embedIn,
  embedJourneys,
  FEINT_LINE,
  frameOf,
  onHost,
  OTHER_SITE,
  pageWith,
} from "../support/framing";
import { siteBrowser } from "../support/local";
import { ownHost, sumOf, watch } from "../support/site";

const visit = siteBrowser();

async function framing(host, address, { device, expected = OTHER_SITE } = {}) {
  const { page } = await visit({ site: host.url, device, expected });
  await page.goto(await pageWith(frameOf(address)));
  return page;
}

const hasEngine = (sizes) => [...sizes.keys()].some((name) => /toothless-.*bin/.test(name));

embedJourneys("from a static host", async (page) => {
  const host = await ownHost();
  return embedIn(await framing(host, onHost(host)(page)));
});

test.each(["en", "de"])("a game to step through needs under 100 kB, in %s", async (language) => {
  const host = await ownHost();
  const sizes = watch(host);
  const reader = await embedIn(await framing(host, onHost(host)(`${FEINT_LINE}&lang=${language}`)));
  await reader.click(".stepper button:last-child");
  await reader.finds(() => document.querySelectorAll(".man").length).toBe(30);
  const total = sumOf(sizes);
  console.log(`a stepped game in ${language}: ${total} bytes in ${sizes.size} files`);
  expect([...sizes.keys()].join()).toContain(`/${language}/`);
  expect(total).toBeLessThan(100_000);
});

test("the engine comes only for a game that has been asked for", async () => {
  const host = await ownHost();
  const sizes = watch(host);
  const page = await framing(host, onHost(host)("/embed#variant=feeble&play=black&level=1"));
  const player = await embedIn(page);
  await player.seesPieces();
  expect(hasEngine(sizes)).toBe(false);
  await player.press("Play the computer");
  await player.sees("Your move");
  expect(hasEngine(sizes)).toBe(true);
});

test.each(["#/", "index.html#/embedded", "toothless.html", "toothless.html#/embed!variant=chess"])(
  "%s refuses to be framed",
  async (address) => {
    const host = await ownHost();
    const expected = new RegExp(`${OTHER_SITE.source}|may be framed`);
    const page = await framing(host, host.url + address, { expected });
    const body = page.frameLocator("iframe").locator("body");
    await body.locator("a[target=_blank]").waitFor();
    expect(await body.innerText()).toBe("Toothless");
  },
);

test("the replayer gives the positions that the whole program does, and fails where it refuses", async () => {
  const built = (name) =>
    readFileSync(new URL(`../../../build-wasm/${name}.wasm`, import.meta.url));
  // Node 18 has no global one.
  if (!("crypto" in globalThis)) Object.assign(globalThis, { crypto: webcrypto });
  const run = await startProgram(await WebAssembly.compile(built("toothless")));
  run({ name: "open" }, "", () => undefined);
  run({ name: "start", now: 0 }, "", () => undefined);
  function explore(place) {
    let answer;
    const command = { ...requestCommand("POST", "/api/study/position"), now: 0 };
    run(command, JSON.stringify({ ...place, keepSecrets: true }), (effects) => {
      answer = JSON.parse(JSON.parse(effects).response.text);
    });
    return answer;
  }
  const replay = await startReplayer(built("replayer"));
  for (const variant of ["chess", "feint", "losalamos", "feeble"]) {
    const place = { variant, fen: "", moves: [], viewer: "black" };
    for (let seed = 1; place.moves.length < 120; seed = (seed * 48271) % 2147483647) {
      const { choices, ...explored } = explore(place);
      const replayed = replay(place);
      expect(explored).toMatchObject(replayed);
      expect(replayed.history).toEqual(explored.history);
      if (choices.length === 0) break;
      place.moves.push(choices[seed % choices.length].san);
    }
    expect(place.moves.length).toBeGreaterThan(10);
    expect(() => replay({ ...place, moves: ["Ke4"] })).toThrow();
  }
});
