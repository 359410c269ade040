import { describe, expect, test } from "vitest";
import { FEEBLE_LESSONS } from "../../src/learn/feebleLessons";
import { FEINT_LESSONS } from "../../src/learn/feintLessons";
import { call } from "../support/api";
import { DESKTOP, PHONE, sharedBrowser } from "../support/browser";
import { sharedServer } from "../support/server";

const server = sharedServer();
const visit = sharedBrowser(server);

async function playLine(learner, line) {
  for (const [ply, move] of line.entries()) {
    if (ply % 2 === 0) await learner.make(move);
    else await learner.seesMove(move);
  }
}

/** As someone would who uses every hint. */
async function doStep(learner, step) {
  await learner.sees(step.text);
  await learner.cell("a1").waitFor();
  await learner.press("Hint");
  await learner.sees(step.hint);
  await learner.press("Show me");
  if (step.line) {
    await learner.page
      .locator(`[data-arrow="${step.line.split(" ")[0]}"]`)
      .waitFor({ state: "attached" });
    await playLine(learner, step.line.split(" "));
  } else if (step.options) {
    await learner.page.getByRole("button", { pressed: true }).click();
  } else {
    await learner.press("Confirm 8 marked");
  }
  await learner.sees(step.lesson);
}

test.each([
  ["feint", FEINT_LESSONS],
  ["feeble", FEEBLE_LESSONS],
])("every %s lesson can be finished, and progress is kept", async (variant, lessons) => {
  const learner = await visit();
  await learner.page.goto(`${server.url}/learn`);
  await learner.page.getByText(`1. ${lessons[0].title}`).click();
  for (const { steps } of lessons) {
    for (const step of steps) {
      await doStep(learner, step);
      await learner.press(step === steps.at(-1) ? "Finish the lesson" : "Next");
    }
  }
  await learner.page.reload();
  await learner.sees("8 of 8 lessons done");
  await learner.sees("0 of 8 lessons done");
});

test("a lesson is judged by the referee, takes other ways to its goal, and resumes", async () => {
  const learner = await visit();
  await learner.page.goto(`${server.url}/learn/feint/marking`);
  await learner.tap("a1", "b1", "c1", "d1", "f1", "a2", "b2", "c2");
  await learner.press("Confirm 8 marked");
  await learner.sees(/pawns/i);
  expect(await learner.button("Next").count()).toBe(0);
  await learner.tap("a1", "h2");
  await learner.press("Confirm 8 marked");
  await learner.button("Next").waitFor();
  await learner.page.reload();
  await learner.sees("step 2 of 2");
  await learner.make("e2e4");
  await learner.press("Try again");
  await learner.make("a2a3");
  await learner.button("Finish the lesson").waitFor();

  await learner.page.goto(`${server.url}/learn/feeble/limits`);
  await learner.make("a1=e");
  await expect
    .poll(() => learner.page.getByRole("alert").textContent())
    .toMatch(/four times in a row/);
  await learner.page.goto(`${server.url}/learn/feint/odds`);
  await learner.press("The knight on g8");
  await learner.sees("Not quite");
});

describe.each([
  ["desktop", DESKTOP],
  ["phone", PHONE],
])("on a %s", (_name, device) => {
  test.each(["feint", "feeble"])(
    "a %s puzzle is solved, and a wrong move is turned away",
    async (variant) => {
      const { puzzles } = (await call(server, `/api/puzzles?variant=${variant}`)).json;
      const [clean, fumbled] = puzzles.filter(({ solution }) => solution.length === 3);
      const solver = await visit(device);
      await solver.page.goto(`${server.url}/puzzles/${variant}/${clean.id}`);
      await solver.cell("a1").waitFor();
      await solver.inspect(`puzzle-${variant}`);
      await playLine(solver, clean.solution);
      await solver.sees("Solved!");
      await solver.sees(`You have solved 1 of ${puzzles.length}`);

      await solver.page.goto(`${server.url}/puzzles/${variant}/${fumbled.id}`);
      const { legal } = (
        await call(server, `/api/position?${new URLSearchParams({ variant, fen: fumbled.fen })}`)
      ).json;
      await solver.make(legal.find((move) => move !== fumbled.solution[0]));
      await solver.sees("is not the answer");
      await playLine(solver, fumbled.solution);
      await solver.sees("Solved!");
      await solver.sees(`You have solved 1 of ${puzzles.length}`);
      await solver.press("Next puzzle");
      await solver.button("Hint").waitFor();
      expect(solver.page.url()).not.toMatch(new RegExp(`${clean.id}|${fumbled.id}`));
    },
  );

  test("the lesson and strategy pages are accessible and fit", async () => {
    const reader = await visit(device);
    await reader.page.goto(`${server.url}/learn/feeble/checks`);
    await reader.press("Hint");
    await reader.press("Show me");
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
      await reader.inspect(`strategy-${variant}`);
    }
  });
});
