import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MARKS } from "../support/api";
import { DESKTOP, PHONE, sharedBrowser } from "../support/browser";
import { sharedServer } from "../support/server";
import { serverTest } from "../support/site";

const server = sharedServer();
const visit = sharedBrowser(server);

async function twoFriends(choices, options, expected) {
  const [white, black] = [await visit(DESKTOP, expected), await visit(PHONE, expected)];
  await white.start([...choices, "A friend"], options);
  await white.invite(black);
  return [white, black];
}

serverTest.each([
  [/^Chess/, "f2f3 e7e5 g2g4 d8h4", "Black wins by checkmate"],
  [/^Feint/, "f2f3 e7e5 g2g4 d8h4", "Black wins by checkmate"],
  [/^Los Alamos/, "c2c3 d5d4 d2d3 f5f4 b1d2 b6d5 d2e4", "White wins by checkmate"],
  [/^Feeble/, "d2d3 d5d4 e2e3 d6d5 e3e4 f5e4 d3e4", "White wins by checkmate"],
])("two browsers play %s to its end", async (name, moves, ending) => {
  const players = await twoFriends([name]);
  const isFeint = name.test("Feint");
  if (isFeint) await Promise.all([players[0].mark(MARKS.white), players[1].mark(MARKS.black)]);
  if (isFeint) expect(await players[0].labelOf("d8")).toMatch(/unknown/);
  for (const [ply, move] of moves.split(" ").entries()) await players[ply % 2].move(move);
  for (const player of players) await player.sees(ending);
  if (isFeint) expect(await players[0].labelOf("h4")).toBe("h4, black queen, marked");
});

test("a newcomer on a phone plays the computer in a few taps", async () => {
  const player = await visit(PHONE);
  await player.page.goto(server.url);
  await player.press("Play the computer");
  await player.press("Suggest");
  await player.press("Confirm marks");
  await player.move("g1f3");
  await player.move("g2g3");
  await player.sees("Your move");
  await player.press("Resign");
  await player.press("Yes, resign");
  await player.sees("Black wins by resignation");
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.press("Download PGN"),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(
    /Toothless level 2[^]*BlackMarks[^]*1\. Nf3/,
  );
  await player.press("Rematch");
  await player.sees("Choose your marks");
  expect(await player.labelOf("a7")).toBe("a7, black pawn, unmarked");
});

serverTest(
  "a reload keeps the seat and the clock, and a dropped connection catches up",
  async () => {
    const [white, black] = await twoFriends(
      [/^Chess/],
      { minutes: "5" },
      /WebSocket connection|ERR_CONNECTION/,
    );
    await white.move("e2e4");
    await black.move("a7a6");
    await white.move("a2a3");
    const clock = black.page.getByRole("timer", { name: "Black’s clock" });
    await expect.poll(() => clock.textContent()).toMatch(/^4:(5[0-7]|[0-4])/);
    await black.page.reload();
    expect(await clock.textContent()).toMatch(/^4:(5[0-7]|[0-4])/);

    // White's line stays dead while Black moves.
    let dead = true;
    await white.page.routeWebSocket(/live/, (socket) =>
      dead ? socket.close() : socket.connectToServer(),
    );
    await white.page.reload();
    await black.move("e7e5");
    await white.sees("Reconnecting");
    dead = false;
    await white.move("g1f3");

    await server.crash();
    await black.sees("Reconnecting");
    await server.start();
    await black.move("b8c6");
    await expect.poll(() => white.moves()).toEqual(["e4", "a6", "a3", "e5", "Nf3", "Nc6"]);
  },
);

serverTest("a clock is typed key by key, and keeps its increment", async () => {
  const host = await visit();
  await host.page.goto(server.url);
  await host.page.getByText("Another clock").click();
  for (const name of ["5+3", "Untimed"]) await host.page.getByRole("radio", { name }).check();
  await host.type("Minutes each", "10");
  expect(await host.page.getByLabel("Seconds added a move").inputValue()).toBe("0");
  await host.type("Seconds added a move", "12");
  await host.type("Minutes each", "0.75");
  const sent = host.page.waitForRequest(/\/api\/games$/);
  await host.page.keyboard.press("Enter");
  expect((await sent).postDataJSON().clock).toEqual({ initial: 45, increment: 12 });
  await host.page.waitForURL(/\/game\//);
});

serverTest("a flag falls for both to see", async () => {
  const players = await twoFriends([/^Feeble/], { minutes: "0.03" });
  await players[0].move("a2a3");
  await players[1].move("f5f4");
  for (const player of players) await player.sees("Black wins on time");
});

serverTest("the lobby, spectating, takebacks and moving a seat", async () => {
  const [host, guest, third] = [await visit(), await visit(), await visit()];
  await host.start([/^Los Alamos/, "Anyone"]);
  await guest.page.goto(server.url);
  await guest.press("Accept");
  await host.move("a2a3");
  await third.page.goto(server.url);
  await third.page
    .getByRole("region", { name: "Live games" })
    .getByRole("link", { name: /^Los Alamos/ })
    .click();
  await third.sees("Watching");
  await host.press("Take back");
  await guest.press("Accept");
  await expect.poll(() => third.moves()).toEqual([]);

  await host.press("Switch device");
  await third.page.goto(await host.page.getByLabel("Seat link").inputValue());
  await host.sees("Your seat has moved");
  await third.move("b2b3");
  await guest.page.getByRole("link", { name: "Play", exact: true }).click();
  await guest.page.getByRole("region", { name: "My games" }).getByText("Your move").waitFor();
});
