// Somebody else's page, and what its visitors do in each kind of embed.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { choicesIn, drillsOf } from "./drills";
import { PortableVisitor } from "./portable";

/** For `visit`, which otherwise takes a request to another origin for a fault. */
export const OTHER_SITE = /^http:\/\/[\w.]+:\d+\/(blog|favicon\.ico)$/;

/** Gives its address. By name it is another site, and by number only another origin. */
export async function pageWith(html, host = "localhost") {
  const server = createServer((_request, response) => {
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
    response.end(`<!doctype html><meta name="viewport" content="width=device-width">
      <body style="margin: 0">${html}`);
  });
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://${host}:${server.address().port}/blog`;
}

export function frameOf(address, width = 640, height = 440) {
  return `<iframe src="${address}" width="${width}" height="${height}" style="border: 0"></iframe>`;
}

/** Each gives a page's whole address, from the name that a server has for it. */
export const onServer = (server) => (page) => server.url + page;
export const onHost = (host) => (page) => `${host.url}#${page.replace("#", "!")}`;

/** The frame of a Playwright page, once it has reached the embed. It is in the page's corner. */
export async function embedIn(page) {
  const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
  await page.frameLocator("iframe").locator("main#embed").waitFor();
  return Object.assign(
    new PortableVisitor({ mouse: page.mouse, evaluate: frame.evaluate.bind(frame) }),
    { frame },
  );
}

export const FEINT_LINE = `/embed#${new URLSearchParams({
  variant: "feint",
  fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 muumMmumuummmmuuuummmmuumuumMmum",
  moves: "e4 d5 exd5 Qxd5 Nc3",
  as: "white",
})}`;

export const PUZZLE = JSON.parse(
  readFileSync(new URL("../../../puzzles/feint.jsonl", import.meta.url), "utf8").split("\n")[0],
);

export const [DRILL] = drillsOf("call");

/** Runs in the page. */
const labelOn = (square) => document.querySelector(`[data-square=${square}]`)?.ariaLabel;

/** `frame` opens another site's page with a frame of this page of ours, and gives a visitor in it. */
export function embedJourneys(where, frame) {
  test(`another site frames a game to step through, ${where}`, async () => {
    const reader = await frame(`${FEINT_LINE}&c3=A+bold+try.`);
    await reader.sees("A bold try.");
    await reader.seesPieces();
    await reader.finds(labelOn, "e2").toBe("e2, white pawn, marked");
    await reader.finds(labelOn, "d8").toMatch(/^d8, black queen, unknown/);
    await reader.click(".line button", "2. exd5");
    await reader.finds(labelOn, "d5").toBe("d5, white pawn, marked, revealed");
    await reader.click(".stepper button:last-child");
    await reader.finds(labelOn, "c3").toMatch(/^c3, white knight/);
    await reader.finds(labelOn, "d5").toBe("d5, black queen, marked, revealed");
    await reader.finds(labelOn, "a8").toMatch(/^a8, black rook, unknown/);
  });

  test(`another site frames a puzzle, ${where}`, async () => {
    const solver = await frame(`/embed#puzzle=${PUZZLE.id}`);
    expect(PUZZLE.solution).toHaveLength(1);
    await solver.make(PUZZLE.solution[0]);
    await solver.sees("Solved!");
  });

  test(`another site frames a drill, ${where}`, async () => {
    const solver = await frame(`/embed#drill=${DRILL.id}`);
    await solver.finds(labelOn, DRILL.card.piece.square).toMatch(/unknown/);
    await solver.click(".option b", choicesIn(DRILL)[0].san);
    await solver.sees("Right: the odds were with you.");
  });

  test(`another site frames a game against the computer, ${where}`, async () => {
    const player = await frame("/embed#variant=feint&play=white&level=1");
    await player.press("Play the computer");
    await player.press("Random");
    await player.press("Confirm marks");
    await player.sees("Your move");
    await player.drag("a2", "a3");
    await player.sees("Their ");
    await player.finds(labelOn, "a3").toMatch(/^a3, white pawn/);
    await player.press("Resign");
    await player.press("Yes, resign");
    await player.sees("You lost");
  });
}
