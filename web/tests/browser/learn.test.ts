import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { stepsOf } from "../../src/variants/lesson";
import { FEEBLE_LESSONS } from "../../src/variants/feeble/lessons";
import { FEINT_LESSONS } from "../../src/variants/feint/lessons";
import { call } from "../support/api";
import { DESKTOP, PHONE, SMALL_PHONES, sharedBrowser } from "../support/browser";
import { playLine, pressOnce } from "../support/exercises";
import { EXECUTABLE, sharedServer } from "../support/server";

const LESSONS = { feint: FEINT_LESSONS, feeble: FEEBLE_LESSONS };

const server = sharedServer();
const visit = sharedBrowser(server);

/** A course's steps in order, for a learner who takes the suggested marking. */
async function stepsIn(variant) {
  const traits = (await call(server, "/api/variants")).json.variants.find(
    ({ id }) => id === variant,
  );
  return LESSONS[variant].flatMap((lesson) =>
    stepsOf(lesson, { traits }).map((step, index, { length }) => ({
      ...step,
      url: `${server.url}/learn/${variant}/${lesson.id}?step=${index + 1}`,
      next: index + 1 === length ? "Finish the lesson" : "Next",
    })),
  );
}

async function showAnswer(learner) {
  await pressOnce(learner, "Hint");
  await pressOnce(learner, "Show me");
}

async function doStep(learner, step) {
  await learner.sees(step.text);
  await learner.cell("a1").waitFor();
  await learner.seesTogether(".board-frame", ".task", ".study-action button");
  if (step.line) {
    await playLine(learner, step.line.split(" "));
  } else {
    await showAnswer(learner);
    await learner.seesTogether(".board-frame", ".hint", ".study-action button");
    await pressOnce(
      learner,
      step.options ? learner.page.getByRole("button", { pressed: true }) : "Confirm 8 marked",
    );
  }
  await learner.sees(step.lesson);
  await learner.seesTogether(".board-frame", ".success", learner.button(step.next));
}

// Each course has moves and quizzes, and is taken on one of the two small screens.
test.each([
  ["feint", SMALL_PHONES[1][1]],
  ["feeble", SMALL_PHONES[0][1]],
])(
  "every %s lesson can be finished on a small phone, and progress is kept",
  async (variant, device) => {
    const learner = await visit(device);
    await learner.page.goto(`${server.url}/learn`);
    await learner.page.getByText(`1. ${LESSONS[variant][0].title}`).click();
    for (const step of await stepsIn(variant)) {
      await doStep(learner, step);
      await pressOnce(learner, step.next);
    }
    await learner.page.reload();
    const { length } = LESSONS[variant];
    await learner.sees(`${length} of ${length} lessons done`);
    await learner.sees(/^0 of \d+ lessons done/);
  },
  240_000,
);

test.each([
  ["feint", SMALL_PHONES[0][1]],
  ["feeble", SMALL_PHONES[1][1]],
])("each kind of %s step fits the other small screen", async (variant, device) => {
  const learner = await visit(device);
  const steps = await stepsIn(variant);
  for (const kind of ["marking", "line", "options"]) {
    for (const step of steps.filter((each) => kind in each).slice(0, 1)) {
      await learner.page.goto(step.url);
      await doStep(learner, step);
    }
  }
});

test("no step refuses a move that wins at once", async () => {
  const learner = await visit();
  const tried = [];
  for (const variant of ["feint", "feeble"]) {
    for (const { line = "", moves, fen, url } of await stepsIn(variant)) {
      const planned = line.split(" ").filter(Boolean);
      const after = async (played) => {
        const body = {
          variant,
          fen,
          moves: [...(moves?.split(" ") ?? []), ...played],
          viewer: "white",
        };
        return (await call(server, "/api/study/position", { body })).json;
      };
      for (let ply = 0; ply < planned.length; ply += 2) {
        const before = planned.slice(0, ply);
        for (const move of (await after(before)).legal.filter((each) => each !== planned[ply])) {
          if ((await after([...before, move])).result !== "1-0") continue;
          await learner.page.goto(url);
          await playLine(learner, [...before, move]);
          await learner.page.locator(".success").waitFor();
          tried.push(`${url.slice(server.url.length)} ${move}`);
        }
      }
    }
  }
  expect(tried).toContain("/learn/feeble/fork?step=1 c2d3");
});

test("the first lesson keeps the learner's marking, through a reload and into the next step", async () => {
  const learner = await visit();
  await learner.page.goto(`${server.url}/learn/feint/marking`);
  await learner.tap("a1", "b1", "c1", "d1", "g1", "a2", "b2", "c2");
  await learner.page.reload();
  await learner.press("Confirm 8 marked");
  await learner.sees("Mark at least 4 pawns. You have marked 3.");
  await learner.tap("a1", "h2");
  await learner.doubleClick(learner.button("Confirm 8 marked"));
  await learner.sees(/Your opponent chooses too/);
  expect(await learner.page.content()).toMatch(/5[,.]055/);
  await pressOnce(learner, "Next");
  await learner.sees("step 2 of 2");
  await learner.page.reload();
  expect([await learner.labelOf("g1"), await learner.labelOf("h1")]).toEqual([
    "g1, white knight, marked",
    "h1, white rook, unmarked",
  ]);
  await learner.make("g1f3");
  await learner.press("Try again");
  await showAnswer(learner);
  await learner.sees("Move the pawn on e2 to e4.");
  await learner.page.locator("[data-arrow=e2e4]").waitFor({ state: "attached" });
  await learner.make("g2g3");
  await learner.page.locator(".success").waitFor();
});

test("a lesson resumes, goes back a step, and shares its progress with another tab", async () => {
  const learner = await visit();
  const other = await learner.page.context().newPage();
  await other.goto(`${server.url}/learn/feint/odds`);
  await learner.page.bringToFront();
  await learner.page.goto(`${server.url}/learn/feeble/limits`);
  await learner.make("a1=e");
  await learner.sees(/four times in a row/);
  await learner.make("a1a2");
  await learner.page.locator(".success").waitFor();
  await learner.doubleClick(learner.button("Next"));
  await learner.sees("step 2 of 3");
  await learner.press("Previous step");
  await learner.sees("step 1 of 3");
  await learner.page.goBack();
  await learner.sees("step 2 of 3");
  await showAnswer(learner);
  await learner.sees("Turn the rook on a1 to face west.");

  await other.bringToFront();
  await other.getByRole("button", { name: "The knight on g8" }).click();
  await other.getByText("Not quite").waitFor();
  expect(await other.locator(".board .badge.unknown").allTextContents()).toEqual(["58", "48"]);
  await other.evaluate(() => void (window.repeatsToCome = 1));
  await other.getByRole("button", { name: "The pawn on e7" }).dblclick();
  await other.locator(".success").waitFor();
  await learner.page.bringToFront();
  await learner.page.goto(`${server.url}/learn`);
  await expect.poll(() => learner.page.getByText("Begun").count()).toBe(2);
  await learner.page.getByText("The limits on turns").click();
  await learner.sees("step 2 of 3");
});

test("the chase's figures are those that the program prints", async () => {
  const stored = readFileSync(
    new URL("../../src/variants/feeble/chase.txt", import.meta.url),
    "utf8",
  );
  expect(stored).toBe(execFileSync(EXECUTABLE, ["chase"], { encoding: "utf8" }));
  const quiz = (await stepsIn("feeble")).find(({ text }) => text.includes("Howe"));
  expect(quiz.lesson).toMatch(/88 of 93 such rooks.*12 of 171 queens.*347 of 1038 kings/);
});

describe.each([
  ["desktop", DESKTOP],
  ["phone", PHONE],
])("on a %s", (_name, device) => {
  test("the lesson and strategy pages are accessible and fit", async () => {
    const reader = await visit(device);
    await reader.page.goto(`${server.url}/learn/feeble/checks`);
    await showAnswer(reader);
    await reader.inspect("lesson-feeble");
    await reader.page.goto(`${server.url}/learn/feint/odds`);
    await reader.press("The pawn on e7");
    await reader.inspect("lesson-feint");
    await reader.page.goto(`${server.url}/learn`);
    await reader.sees("Begun");
    await reader.inspect("learn");
    for (const variant of ["feint", "feeble"]) {
      await reader.page.goto(`${server.url}/strategy/${variant}`);
      await reader.sees(/White scored \d\d\.\d% ± \d\.\d in [\d,]+ games/);
      expect(await reader.page.locator("article").textContent()).not.toMatch(/NaN|undefined/);
      await reader.inspect(`strategy-${variant}`);
    }
  });
});
