import { expect, test } from "vitest";
import { call } from "../support/api";
import { SMALL_PHONES, sharedBrowser } from "../support/browser";
import { buttonFor, choicesIn, drillsOf, storedAs } from "../support/drills";
import { playLine, pressOnce } from "../support/exercises";
import { sharedServer } from "../support/server";

const server = sharedServer();
const visit = sharedBrowser(server);
const [[, UPRIGHT], [, SIDEWAYS]] = SMALL_PHONES;

const addressOf = ({ kind, id }) => `${server.url}/drills/${kind}/${id}`;
const fits = (solver, ...more) =>
  solver.seesTogether(".board-frame", "h1", ".stepper", ".study-action button", ...more);

/** The pieces that the board says are marked or unmarked, each as "c3 true". */
function shownStatuses({ page }) {
  return page.locator("[data-square]").evaluateAll((cells) =>
    cells
      .flatMap((cell) => {
        const status = /, (un)?marked(?!, deduced)/.exec(cell.getAttribute("aria-label"));
        return status ? `${cell.dataset.square} ${!status[1]}` : [];
      })
      .sort(),
  );
}

test("a call is judged by the odds and not by luck, and only the first try counts", async () => {
  // The right call that turned out badly.
  const drill = drillsOf("call").find((it) => it.marked && choicesIn(it)[0] === it.card.choices[0]);
  const [right, wrong] = choicesIn(drill);
  const solver = await visit(UPRIGHT);
  await solver.page.goto(addressOf(drill));
  await fits(solver, ".task");
  await solver.inspect("drill-call");
  await solver.make(right.move);
  await solver.sees("Right: the odds were with you.");
  await solver.sees(/It was marked/);
  await fits(solver, ".success");
  await solver.inspect("drill-call-answered");

  await solver.page.reload();
  await solver.touch(buttonFor(solver, wrong));
  await solver.sees("the odds were against you");
  await solver.sees("Right at the first try: 1 of 1.");
  await pressOnce(solver, "Next drill");
  await solver.page.locator(".option").first().waitFor();
  expect(solver.page.url()).not.toContain(drill.id);
});

test.each([
  ["upright", UPRIGHT],
  ["sideways", SIDEWAYS],
])("a bluff fits a small phone, %s, and a double tap answers once", async (_name, device) => {
  const [drill] = drillsOf("bluff").sort((a, b) => b.card.choices.length - a.card.choices.length);
  const wrong = choicesIn(drill).at(-1);
  const solver = await visit(device);
  await solver.page.goto(addressOf(drill));
  await fits(solver, ".task");
  await solver.inspect("drill-bluff");
  await solver.multiClick(buttonFor(solver, wrong), 2, () => solver.sees("against you"));
  await solver.page.getByRole("slider").waitFor();
  expect(solver.page.url()).toContain(drill.id);
  expect(await storedAs(solver, "drills")).toEqual({
    [drill.id]: { move: wrong.move, among: drill.card.choices.length, isRight: false },
  });
});

test("a read is scored against the truth, and charted", async () => {
  const drill = drillsOf("read").find(({ marked }) => !marked);
  const solver = await visit(UPRIGHT);
  await solver.page.goto(addressOf(drill));
  await fits(solver, ".task", "input[type=range]");
  await solver.page.getByRole("slider").fill("20");
  await solver.inspect("drill-read");
  await solver.press("Say 20%");
  await solver.sees("It was unmarked. Your 20% scores 84,");
  await solver.page.getByRole("img", { name: /You said about 20% of 1 piece.*: 0%/ }).waitFor();
  await solver.inspect("drill-read-answered");
});

test.each(["call", "bluff", "read"])(
  "a %s drill shows no status before the solver knew it, at any move of its game",
  async (kind) => {
    const [drill] = drillsOf(kind)
      .filter(({ moves }) => moves.some((move) => move.includes(":")))
      .sort((a, b) => a.moves.length - b.moves.length);
    const solver = await visit(UPRIGHT);
    await solver.page.goto(addressOf(drill));
    for (let ply = drill.moves.length; ply >= 0; ply--) {
      const body = { variant: "feint", fen: drill.fen, moves: drill.moves.slice(0, ply) };
      const truth = (await call(server, "/api/study/position", { body })).json;
      const known = truth.pieces
        .filter(({ color, revealed }) => revealed || color === drill.card.mover)
        .map(({ square, marked }) => `${square} ${marked}`);
      await expect.poll(() => shownStatuses(solver), { interval: 10 }).toEqual(known.sort());
      // Two plies can show the same statuses, so the last move's number says which is up.
      const number = truth.turn === "black" ? `${truth.moveNumber}.` : `${truth.moveNumber - 1}…`;
      const lastMove = () => solver.page.locator(".history .quiet").textContent();
      await expect
        .poll(async () => (await lastMove()).split(" ")[0], { interval: 10 })
        .toBe(ply === 0 ? "" : number);
      // What a later attempt showed is written nowhere.
      const text = await solver.page.locator("main").textContent();
      expect(text.match(/\S+:[mu]{2}/g) ?? []).toHaveLength(
        Number(drill.moves[ply - 1]?.includes(":") ?? false),
      );
      expect(text).not.toMatch(/It was (un)?marked|The engine reads/);
      await solver.page.keyboard.press("ArrowLeft");
    }
  },
);

test("a lesson leads into its drills, and a drill that does not exist is replaced", async () => {
  const solver = await visit(UPRIGHT);
  await solver.page.goto(`${server.url}/drills/bluff/nonsense`);
  await solver.sees("There is no such drill");
  await solver.page.getByRole("link", { name: "Take the lesson" }).tap();
  await solver.sees("Keeping a secret");
  await solver.page.goto(`${server.url}/learn/feint/secrets?step=3`);
  await playLine(solver, ["b1c3", "d5e5"]);
  await pressOnce(solver, "Try the drills");
  await solver.sees("Is a bluff worth trying?");
});
