import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { call, Game, SPEC } from "../support/api";
import { AWKWARD, Caller, gameBetween, moderate, newEvent, newPlayer } from "../support/club";
import { ownServer, sharedServer } from "../support/server";

const server = sharedServer(["--day-seconds", "2"]);
const nobody = new Caller(server);
const RATED = { rated: true, clock: { initial: 600 } };
const pair = (at = server) => Promise.all([newPlayer(at), newPlayer(at)]);

test("a name is taken once, and a retry with one's own key gets the same player", async () => {
  const body = { name: "  Zoë\nM ", key: "k".repeat(32) };
  const first = await nobody.must("/players", body);
  expect(first).toMatchObject({ name: "Zoë M", ratings: {} });
  expect(await nobody.must("/players", body)).toEqual(first);
  expect(await nobody.refusal("/players", { name: "ZOË m" })).toMatch(/^409 .*is taken/);
  expect(await nobody.refusal("/players", { name: "x".repeat(31) })).toMatch(/^400 .*at most 30/);
  expect(await nobody.refusal("/players", { name: "anonymous" })).toMatch(/^400 .*choose another/);
  expect((await nobody.must("/players?name=zo")).players).toMatchObject([{ id: first.id }]);
  expect(await nobody.must(`/players/${first.id}`)).not.toHaveProperty("key");
});

test("a key serves for its own seat on any device, and shows a stranger no secret", async () => {
  const [[white, black], stranger] = [await pair(), await newPlayer(server)];
  const game = await gameBetween(white, black, { variant: "feint" });
  const heard = await game.watch("spectator", { key: stranger.key });
  const own = await game.watch("spectator", { key: black.key });
  await white.must(`${game.path}/moves`, { move: "e4", ply: 0 });
  expect(await black.must(game.path)).toEqual(await game.view("black"));
  expect(await stranger.must(game.path)).toEqual(await game.view("spectator"));
  expect([heard, own].map(([first]) => JSON.parse(first).color)).toEqual([null, "black"]);
  expect((await black.must("/me/games")).games).toMatchObject([{ id: game.id, turn: "black" }]);
  expect(JSON.stringify(await black.must("/me/games"))).not.toMatch(/marked/);
});

test("every route that needs a proof refuses a missing, replaced or other player's key", async () => {
  const [[white, black], stranger] = [await pair(), await newPlayer(server)];
  const game = await gameBetween(white, black, { variant: "feint" });
  const event = await newEvent(server, {}, white);
  await white.must(`${event.path}/entrants`, {});
  const replaced = new Caller(server, { key: white.key });
  await white.must("/me/key", {});
  const body = { name: "A guest", withdrawn: true };
  let tried = 0;
  for (const [pattern, item] of Object.entries(SPEC.paths)) {
    for (const method of ["get", "post"].filter((it) => item[it]?.security)) {
      const id = pattern.includes("events") ? event.id : game.id;
      const path = pattern.slice(4).replace("{id}", id).replace("{entrant}", "1");
      const refusalTo = (caller) => caller.refusal(path, method === "post" ? body : undefined);
      expect(await refusalTo(nobody), path).toMatch(/^401 .*send/);
      expect(await refusalTo(replaced), path).toMatch(/^401 .*may have been replaced/);
      if (!path.startsWith("/me")) expect(await refusalTo(stranger), path).toMatch(/^403 /);
      tried++;
    }
  }
  expect(tried).toBe(30);
  for (const path of [game.path, "/events", `/players/${white.id}/games`])
    expect(await replaced.refusal(path)).toMatch(/^401 /);
  expect(await replaced.refusal("/games", { variant: "chess" })).toMatch(/^401 /);
});

test("a new key shuts out whoever had the old one, with all that they got by it", async () => {
  const [white, black] = await pair();
  const game = await gameBetween(white, black, { variant: "feint" });
  const { code } = await white.must(`${game.path}/transfer`, {});
  const heard = await game.watch("spectator", { key: white.key });
  white.key = (await white.must("/me/key", {})).key;
  expect((await game.call("white", "")).status).toBe(401);
  expect(await nobody.refusal(`${game.path}/claim`, { code })).toMatch(/^403 /);
  await white.must(`${game.path}/moves`, { move: "e4", ply: 0 });
  await expect.poll(() => JSON.parse(heard.at(-1)).history).toEqual(["e4"]);
  expect(JSON.parse(heard.at(-1)).color).toBe(null);

  const moved = await nobody.must(
    `${game.path}/claim`,
    await white.must(`${game.path}/transfer`, {}),
  );
  expect((await game.call("white", "")).status).toBe(401);
  expect((await new Caller(server, moved).must(game.path)).color).toBe("white");
  const stored = readdirSync(server.data).map((name) =>
    readFileSync(join(server.data, name), "latin1"),
  );
  expect(stored.join()).toContain(white.id);
  expect(stored.join() + server.log).not.toContain(white.key);
});

test("seats that a browser holds are adopted, but never both of a game or another's", async () => {
  const [one, other] = await pair();
  const game = await Game.begin(server, { variant: "chess" });
  const adopt = async (player, token) =>
    (
      await player.must("/me/seats", {
        seats: [
          { game: game.id, token },
          { game: "gone", token },
        ],
      })
    ).adopted;
  expect(await adopt(one, "wrong")).toEqual([]);
  expect(await adopt(one, game.tokens.white)).toEqual([game.id]);
  expect(await adopt(one, game.tokens.black)).toEqual([]);
  expect(await adopt(other, game.tokens.white)).toEqual([]);
  expect((await game.view("white")).players).toMatchObject({ white: { id: one.id }, black: null });
  expect((await one.must("/me/games")).games).toMatchObject([{ id: game.id }]);
});

test("a challenge by name is for that player alone, who may decline it", async () => {
  const [[host, guest], stranger] = [await pair(), await newPlayer(server)];
  const terms = { variant: "chess", challenge: guest.name.toUpperCase() };
  const { id, invite } = await host.must("/games", terms);
  expect((await guest.must("/me/games")).challenges).toMatchObject([{ id }]);
  expect(await stranger.refusal(`/games/${id}/join`, { invite })).toMatch(/^403 .*another player/);
  expect(await host.refusal(`/games/${id}/join`, { invite })).toMatch(/against yourself/);
  expect(await guest.must(`/games/${id}/decline`, {})).toMatchObject({ reason: "aborted" });
  expect((await guest.must("/me/games")).challenges).toEqual([]);
  expect(await host.refusal("/games", { ...terms, challenge: "No one" })).toMatch(/^404 nobody/);
});

test("a rated game needs two names, has no takebacks, and moves both ratings once", async () => {
  const [white, black] = await pair();
  const terms = { variant: "losalamos", opponent: "anyone", ...RATED };
  expect(await nobody.refusal("/games", terms)).toMatch(/^401 .*needs a name/);
  expect(await white.refusal("/games", { ...terms, clock: null })).toMatch(/needs a clock/);
  expect(await white.refusal("/games", { ...terms, opponent: "computer" })).toMatch(/two players/);
  const open = await white.must("/games", terms);
  expect(await nobody.refusal(`/games/${open.id}/join`, {})).toMatch(/^401 .*needs a name/);
  await white.must(`/games/${open.id}/abort`, {});

  const game = await gameBetween(white, black, { variant: "losalamos", ...RATED });
  await game.play("c3 d4");
  expect(await white.refusal(`${game.path}/takeback`, { agree: true })).toMatch(/no takebacks/);
  const { players } = await game.must("black", "resign", {});
  expect(players).toMatchObject({ white: { rating: 1500, gain: 162 }, black: { gain: -162 } });
  expect(await game.must("white", "pgn")).toMatch(/WhiteElo "1500"[^]*BlackRatingDiff "-162"/);
  await game.must("white", "rematch", { agree: true });
  const { rematch } = await game.must("black", "rematch", { agree: true });
  expect(await white.must(`/games/${rematch}`)).toMatchObject({ color: "black", rated: true });

  await server.crash();
  await server.start();
  expect((await nobody.must("/ranking?variant=losalamos")).players).toMatchObject([
    { id: white.id, rating: 1662, deviation: 290, games: 1, provisional: true },
    { id: black.id, rating: 1338 },
  ]);
  const { points } = await nobody.must(`/players/${black.id}/ratings?variant=losalamos`);
  expect(points).toMatchObject([{ rating: 1338 }]);
});

test("a history is filtered and paged, and keeps unlisted games from strangers", async () => {
  const [[one, two], three] = [await pair(), await newPlayer(server, AWKWARD)];
  async function lostBy(loser, ...table) {
    const game = await gameBetween(...table);
    expect(JSON.stringify(await nobody.must("/lobby")).includes(game.id)).toBe(!table[2]?.unlisted);
    await game.must(loser, "resign", {});
    return game.id;
  }
  const a = await lostBy("black", one, two, RATED);
  const b = await lostBy("black", three, one, { variant: "feint" });
  const c = await lostBy("white", two, one, { unlisted: true });
  await gameBetween(one, two);
  const ids = async (query, asker = nobody) =>
    (await asker.must(`/players/${one.id}/games?${query}`)).games.map(({ id }) => id);
  expect(await ids("")).toEqual([b, a]);
  expect(await ids("", one)).toEqual([c, b, a]);
  expect(await ids("result=win", one)).toEqual([c, a]);
  expect(await ids("color=black&result=loss")).toEqual([b]);
  expect(await ids("variant=chess&rated=false", one)).toEqual([c]);
  expect(await ids(new URLSearchParams({ opponent: AWKWARD }))).toEqual([b]);
  expect(await ids(`before=${b}`, one)).toEqual([a]);
  expect(await nobody.refusal(`/players/${one.id}/games?result=won`)).toMatch(/win, loss or draw/);

  const pgn = await nobody.must(`/players/${one.id}/pgn`);
  const { games } = (await call(server, "/api/study/import", { body: pgn })).json;
  expect(games.map(({ tags }) => JSON.stringify(tags).includes(JSON.stringify(AWKWARD)))).toEqual([
    true,
    false,
  ]);
});

test("renaming shows in past games, and deleting leaves them anonymous", async () => {
  const [white, black] = await pair();
  const game = await gameBetween(white, black, RATED);
  await game.play("e4 e5");
  await white.must(`${game.path}/chat`, { text: "Hello" });
  await white.must("/me/name", { name: "Renamed" });
  expect(await black.must(`${game.path}/pgn`)).toContain('[White "Renamed"]');
  await white.must("/me/delete", {});
  const after = await black.must(game.path);
  expect(after).toMatchObject({ result: "0-1", players: { white: null, black: { gain: 162 } } });
  expect(JSON.stringify(after)).not.toContain(white.id);
  expect(await black.must(`/players/${black.id}/pgn`)).toContain('[White "Anonymous"]');
  expect((await black.must(`${game.path}/chat`)).messages).toEqual([]);
  expect(await white.refusal("/me")).toMatch(/^401 /);
  expect(await black.refusal(`${game.path}/rematch`, { agree: true })).toMatch(/has left/);
  await newPlayer(server, "Renamed");
});

test("by correspondence each move gets the whole allowance, and my move comes first", async () => {
  const [white, black] = await pair();
  const due = await gameBetween(white, black, { clock: { days: 14 } });
  const game = await gameBetween(white, black, { clock: { days: 1 } });
  const view = await game.play("e4 e5 d4");
  expect(view).toMatchObject({
    timeControl: { days: 1 },
    clock: { white: 2000, running: "black" },
  });
  expect((await white.must("/me/games")).games.map(({ id }) => id)).toEqual([due.id, game.id]);
  await expect.poll(() => game.view("white")).toMatchObject({ result: "1-0", reason: "timeout" });
  expect(await game.must("white", "pgn")).toContain('[TimeControl "1/86400"]');
  expect(await white.refusal("/games", { variant: "chess", clock: { days: 2 } })).toMatch(
    /1, 3, 7 or 14/,
  );
});

test("chat is for the two players, within limits, and muting is not told", async () => {
  const game = await Game.begin(server, { variant: "chess" });
  const sockets = await Promise.all([
    game.watch("black", { chat: true }),
    game.watch("black"),
    game.watch("spectator", { chat: true }),
  ]);
  const say = async (who, text, nonce) => (await game.call(who, "chat", { text, nonce })).status;
  const texts = async (who) => (await game.must(who, "chat")).messages.map(({ text }) => text);
  expect([await say("white", `${AWKWARD}\nline`, "a"), await say("white", "again", "a")]).toEqual([
    201, 201,
  ]);
  expect(await texts("black")).toEqual([`${AWKWARD}\nline`]);
  expect(await say("spectator", "Play e4")).toBe(401);
  expect((await game.call("spectator", "chat")).status).toBe(401);
  expect(await say("white", "x".repeat(301))).toBe(400);
  const notices = () => sockets.map((heard) => heard.filter((it) => it.includes("changed")).length);
  await expect.poll(notices).toEqual([1, 0, 0]);

  await game.must("black", "mute", { muted: true });
  for (const text of "bcde") expect(await say("white", text)).toBe(201);
  expect(await say("white", "f")).toBe(429);
  expect([await texts("black"), (await texts("white")).length]).toEqual([[], 5]);
  expect(notices()).toEqual([2, 0, 0]);
});

test.each(["running", "stopped"])("the host moderates a server that is %s", async (state) => {
  const own = await ownServer().start();
  const [[rude, lost], gone] = [await pair(own), await newPlayer(own)];
  const game = await gameBetween(rude, lost, { variant: "feint", clock: { initial: 600 } });
  const { id } = await rude.must(`${game.path}/chat`, { text: "Something rude" });
  const event = await newEvent(own);
  if (state === "stopped") await own.stop("SIGTERM");
  const order = async (...words) => {
    const { status, text } = await moderate(own, ...words);
    expect(status, text).toBe(0);
    return text;
  };
  expect(await order("list-messages", `${own.url}/game/${game.id}`)).toBe(
    `${id}  ${rude.name}: Something rude\n`,
  );
  const restored = await order("restore", lost.name);
  await order("remove-message", id);
  await order("remove-name", rude.name);
  await order("remove-player", `${own.url}/players/${gone.id}`);
  await order("remove-event", event.id);
  expect(await moderate(own, "restore", "No one")).toEqual({
    status: 2,
    text: expect.stringContaining("nobody here is called"),
  });
  if (state === "stopped") await own.start();

  expect(await lost.refusal("/me")).toMatch(/^401 /);
  lost.key = /#key=(\w+)/.exec(restored)[1];
  expect(await lost.must(game.path)).toMatchObject({ color: "black", phase: "playing" });
  expect((await lost.must(`${game.path}/chat`)).messages).toEqual([]);
  expect((await rude.must("/me")).name).toMatch(/^Player \w{10}$/);
  expect(await gone.refusal("/me")).toMatch(/^401 /);
  expect(await event.refusal(event.path)).toMatch(/^404 /);
  expect(readdirSync(own.data).filter((name) => /order|answer/.test(name))).toEqual([]);
  expect(own.log).not.toContain(lost.key);
});

test("players and events have limits, and play with no name goes on", async () => {
  const own = await ownServer(["--players", "1", "--events", "1", "--client-names", "2"]).start();
  const player = await newPlayer(own);
  await newEvent(own);
  expect(await player.refusal("/players", { name: "Two" })).toMatch(/^409 .*limit of 1 players/);
  const terms = { name: "Two", variant: "chess", format: "round-robin" };
  expect(await player.refusal("/events", terms)).toMatch(/^409 .*limit of 1 events/);
  expect(await player.refusal("/me/name", { name: "Two" })).toMatch(/^429 .*names and events/);
  await Game.begin(own, { variant: "chess" });
});
