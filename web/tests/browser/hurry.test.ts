import { expect } from "vitest";
import { Game, MARKS } from "../support/api";
import { DESKTOP, sharedBrowser } from "../support/browser";
import { stall } from "../support/clock";
import { sharedServer } from "../support/server";
import { serverTest } from "../support/site";

const server = sharedServer();
const visit = sharedBrowser(server);

/** The routes that a page posts to, in a list that grows. */
function postsOf({ page }) {
  const routes = [];
  page.on("request", (request) => {
    if (request.method() === "POST") routes.push(request.url().split("/").at(-1));
  });
  return routes;
}

serverTest("a triple click takes back one move, and makes one rematch", async () => {
  const game = await Game.begin(server, { variant: "chess", opponent: "local" });
  await game.play("e2e4 e7e5 g1f3 b8c6");
  const pair = await visit();
  await pair.sit(game, "white", "black");
  const posts = postsOf(pair);
  await pair.multiClick(pair.button("Take back"), 3, async () => {
    await expect.poll(() => pair.moves()).toEqual(["e4", "e5", "Nf3"]);
    await stall(pair.page, 500);
  });
  await pair.press("Resign");
  await pair.multiClick(pair.button("Yes, resign"), 2, () => pair.sees("White won"));
  await pair.multiClick(pair.button("Rematch"), 3, () => pair.sees("White to move"));
  expect(posts).toEqual(["takeback", "takeback", "resign", "rematch", "rematch"]);
  expect(pair.page.url()).not.toContain(game.id);
});

serverTest(
  "a double click starts one game, and its second half presses nothing in it",
  async () => {
    const player = await visit({ viewport: { width: 375, height: 460 } });
    await player.page.goto(server.url);
    const posts = postsOf(player);
    await player.multiClick(player.button("Play the computer"), 2, () =>
      player.sees("Choose your marks"),
    );
    await player.tap("a1");
    await player.sees("1 of 8 marked");
    expect(posts).toEqual(["games"]);
  },
);

serverTest("a second Enter or click neither confirms nor dismisses a question", async () => {
  const game = await Game.begin(server, { variant: "chess" });
  await game.play("e2e4 e7e5");
  const white = await visit();
  await white.sit(game, "white");
  const posts = postsOf(white);
  const dialog = white.page.getByRole("dialog");
  await white.button("Resign").focus();
  for (const key of ["Enter", "Enter", "Space"]) await white.page.keyboard.press(key);
  await white.press("Cancel");
  await white.multiClick(white.button("Resign"), 2, () => dialog.waitFor());
  await white.press("Cancel");

  // Withdraw appears once the offer is made.
  await white.multiClick(white.button("Offer draw"), 2, () => white.sees("You have offered"));
  expect(posts).toEqual(["draw"]);
});

serverTest("an unconfirmed marking outlasts a reload and Back", async () => {
  const game = await Game.create(server, { variant: "feint", opponent: "computer" });
  const player = await visit(DESKTOP);
  await player.sit(game, "white");
  await player.button("Confirm marks").waitFor();
  await player.tap(...MARKS.white.slice(0, 3));
  await player.page.reload();
  await player.sees("3 of 8 marked");
  await player.page.getByRole("link", { name: "Learn" }).click();
  await player.page.goBack();
  await player.sees("3 of 8 marked");
  await player.mark(MARKS.white.slice(3));
  await player.sees("Your move");
  expect(await player.labelOf("a1")).toBe("a1, white rook, marked");
});

serverTest("a takeback does not return to where the player once stepped back", async () => {
  const game = await Game.begin(server, { variant: "chess" });
  await game.play("e2e4 e7e5 g1f3");
  const white = await visit();
  await white.sit(game, "white");
  await white.press("First position");
  await expect.poll(() => white.labelOf("e4")).toBe("e4, empty");
  await game.play("b8c6");
  await game.must("black", "takeback", { agree: true });
  await white.press("Accept");
  await expect.poll(() => white.moves()).toEqual(["e4", "e5", "Nf3"]);
  expect(await white.page.locator(".moves [aria-current=true]").allTextContents()).toEqual(["Nf3"]);
  expect(await white.labelOf("f3")).toBe("f3, white knight");
});
