import { readdirSync, statSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Game } from "../support/api";
import { Bot, scratchFolder, startTlsProxy } from "../support/bot";
import { Caller, newEvent, newPlayer } from "../support/club";
import { ownServer, sharedServer } from "../support/server";

const server = sharedServer();
const CLOCK = { initial: 600, increment: 2 };
const ON_THE_BOARD = /^(checkmate|stalemate|throne|no-progress|repetition|insufficient-material)$/;

async function finishedGames(bot, host = server) {
  return (await new Caller(host).must(`/players/${bot.id}/games`)).games;
}

/** The player has White. */
async function challenge(player, bot, terms) {
  const body = { variant: "chess", color: "white", challenge: bot.name, ...terms };
  return new Game(server, await player.must("/games", body));
}

async function reaches(game, state) {
  await expect.poll(() => game.view("white")).toMatchObject(state);
}

async function moveAndAwaitReply(game) {
  await reaches(game, { phase: "playing", turn: "white" });
  const { legal, history } = await game.view("white");
  await game.must("white", "moves", { move: legal[0], ply: history.length });
  await game.reachesPly(history.length + 2);
}

test("two bots finish a rated game of each variant at once, across a crash of the server", async () => {
  const host = await ownServer().start();
  const visitor = new Caller(host);
  const both = ["--concurrency", "4", "--opponent-games", "4", "--games", "4"];
  const bots = [
    new Bot(host.url, "First", both),
    new Bot(host.url, "Second", [...both, "--challenge", "First", "--rated", "--tc", "600+2"]),
  ];
  for (const bot of bots) await bot.set("slow").signIn();
  const plies = async () => (await visitor.must("/lobby")).live.map((game) => game.plies);
  await expect.poll(plies).toEqual([3, 3, 3, 3]);

  await host.crash();
  for (const bot of bots) await bot.set("slow", false).says(/cannot reach/);
  await host.start();
  for (const bot of bots) expect(await bot.status, bot.log).toBe(0);

  const games = await finishedGames(bots[0], host);
  expect(
    games
      .map(({ variant }) => variant)
      .sort()
      .join(),
  ).toBe("chess,feeble,feint,losalamos");
  for (const game of games) expect(game.reason).toMatch(ON_THE_BOARD);
  for (const bot of bots) {
    const { bot: isBot, ratings } = await visitor.must(`/players/${bot.id}`);
    expect([isBot, Object.values(ratings).map((it) => it.games)]).toEqual([true, [1, 1, 1, 1]]);
    expect(bot.log).not.toMatch(/warning: game/);
  }

  const feint = games.find(({ variant }) => variant === "feint");
  expect(await visitor.must(`/games/${feint.id}/pgn`)).toContain('[BlackType "program"]');
  const truth = (await visitor.must(`/games/${feint.id}/positions/0`)).fen.split(" ")[6];
  const hidden = (statuses) => statuses.replace(/[mu]/g, "?");
  const views = {
    white: hidden(truth.slice(0, 16)) + truth.slice(16),
    black: truth.slice(0, 16) + hidden(truth.slice(16)),
  };
  for (const bot of bots) {
    const told = bot.heard().map((line) => /^position fen .* 0 1 (\S{32})/.exec(line)?.[1]);
    const color = feint.players.white.id === bot.id ? "white" : "black";
    expect([...new Set(told.filter(Boolean))]).toEqual([hidden(truth), views[color]]);
  }
});

test("Fairy-Stockfish posts a challenge, and plays Los Alamos over TLS", async () => {
  const proxy = await startTlsProxy(server, "localhost");
  const options = "--engine fairy-stockfish --variant losalamos --seek --games 1".split(" ");
  const fairy = new Bot(proxy.url, "Fairy", [...options, "--ca-file", proxy.certificate]);
  await fairy.signIn();
  await expect
    .poll(async () => (await new Caller(server).must("/lobby")).challenges)
    .toHaveLength(1);
  const ours = new Bot(server.url, "Joiner", ["--join", "bots", "--games", "1"]).start();
  for (const bot of [fairy, ours]) expect(await bot.status, bot.log).toBe(0);
  expect(await finishedGames(fairy)).toMatchObject([
    { variant: "losalamos", reason: expect.stringMatching(ON_THE_BOARD) },
  ]);
});

test.each([
  ["localhost", false, /not trusted: self.signed/],
  ["chess.example.org", true, /not trusted: hostname mismatch/i],
])("it tells nothing to a server with a bad certificate for %s", async (name, isKnown, cause) => {
  const proxy = await startTlsProxy(server, name);
  const bot = new Bot(proxy.url, "Wary", isKnown ? ["--ca-file", proxy.certificate] : []).start();
  expect([await bot.status, bot.log]).toEqual([2, expect.stringMatching(cause)]);
  expect(proxy.bytesHeard).toBe(0);
});

// Many containers have no IPv6.
test.skipIf(
  !Object.values(networkInterfaces())
    .flat()
    .some(({ address }) => address === "::1"),
)("it checks a certificate against an IPv6 address", async () => {
  const [right, wrong] = [
    await startTlsProxy(server, "::1", "::1"),
    await startTlsProxy(server, "::2", "::1"),
  ];
  await new Bot(right.url, "Six", ["--ca-file", right.certificate]).signIn();
  const bot = new Bot(wrong.url, "Wary", ["--ca-file", wrong.certificate]).start();
  expect([await bot.status, bot.log]).toEqual([2, expect.stringMatching(/IP address mismatch/)]);
});

test("a game outlives a crash of the engine and of the bot, and the engine is told the clocks", async () => {
  const bot = await new Bot(server.url, "Phoenix", ["--overhead", "5000"]).signIn();
  const game = await challenge(await newPlayer(server), bot, { clock: CLOCK });
  await moveAndAwaitReply(game);
  bot.set("shaky");
  await moveAndAwaitReply(game);
  expect(bot.log).toMatch(/the engine stopped running/);
  const [, white, black] = /go wtime (\d+) winc 2000 btime (\d+) binc 2000/.exec(
    bot.heard().join(),
  );
  expect(Number(white)).toBeGreaterThan(Number(black));
  expect(Number(black)).toBeGreaterThan(580_000);
  expect(Number(black)).toBeLessThanOrEqual(595_000);

  const twin = Object.assign(new Bot(server.url, bot.name), { folder: bot.folder }).start();
  expect([await twin.status, twin.log]).toEqual([2, expect.stringMatching(/another bot/)]);
  await bot.stop("SIGKILL");
  await bot.signIn();
  await moveAndAwaitReply(game);

  bot.set("broken");
  await game.play((await game.view("white")).legal[0]);
  await reaches(game, { result: "1-0", reason: "resignation" });
  const keys = join(bot.folder, "toothless/bots", new URL(server.url).host.replace(":", "-"));
  expect(readdirSync(keys)).toContain("phoenix.key");
  expect(statSync(join(keys, "phoenix.key")).mode & 0o777).toBe(0o600);
});

test("a challenge waits for room, and one of another variant is declined", async () => {
  const options = ["--variant", "chess", "--concurrency", "1", "--seek"];
  const bot = await new Bot(server.url, "Busy", options).signIn();
  const player = await newPlayer(server);
  const open = async () => (await player.must("/lobby")).challenges.length;
  await expect.poll(open).toBe(1);
  const first = await challenge(player, bot, { clock: CLOCK });
  const second = await challenge(player, bot, { clock: CLOCK });
  await reaches(await challenge(player, bot, { variant: "feeble" }), { reason: "aborted" });
  expect([
    (await first.view("white")).phase,
    (await second.view("white")).phase,
    await open(),
  ]).toEqual(["playing", "waiting", 0]);
  await first.must("white", "abort", {});
  await reaches(second, { phase: "playing" });
  await second.must("white", "abort", {});
  await expect.poll(open).toBe(1);
  expect([await bot.stop("SIGTERM"), await open()]).toEqual([0, 0]);
});

test("one opponent gets only a share of its games, and none with too long or short a clock", async () => {
  const options = ["--min-tc", "60", "--opponent-slow-games", "1"];
  const bot = await new Bot(server.url, "Fair", options).signIn();
  const [greedy, other] = [await newPlayer(server), await newPlayer(server)];
  const games = [];
  for (const clock of [CLOCK, CLOCK, { days: 3 }, undefined])
    games.push(await challenge(greedy, bot, { clock }));
  for (const clock of [{ initial: 2_592_000 }, { initial: 60, increment: 31 }, { initial: 59 }])
    await reaches(await challenge(other, bot, { clock }), { reason: "aborted" });
  await reaches(await challenge(other, bot, { clock: CLOCK }), { phase: "playing" });
  const phases = await Promise.all(games.map(async (game) => (await game.view("white")).phase));
  expect(phases).toEqual(["playing", "waiting", "playing", "waiting"]);
  await bot.says(/longer than --max-tc[^]*shorter than --min-tc/);
  await games[0].must("white", "abort", {});
  await reaches(games[1], { phase: "playing" });
});

test("slow games share an engine, and it grants a takeback and a rematch", async () => {
  const bot = await new Bot(server.url, "Patient", ["--concurrency", "1"]).signIn();
  const player = await newPlayer(server);
  const daily = await challenge(player, bot, { clock: { days: 3 } });
  const untimed = await challenge(player, bot, { variant: "feeble" });
  for (const game of [daily, untimed, daily, untimed]) await moveAndAwaitReply(game);

  await untimed.must("white", "takeback", { agree: true });
  await untimed.reachesPly(2);
  await moveAndAwaitReply(untimed);
  await untimed.must("white", "resign", {});
  await untimed.must("white", "rematch", { agree: true });
  await reaches(untimed, { rematch: expect.any(String) });
  const { rematch } = await untimed.view("white");
  await new Game(server, { id: rematch }).reachesPly(1);
});

test("when it is losing, it takes a draw after move 20 and not before", async () => {
  const bot = await new Bot(server.url, "Cornered").signIn();
  const fen = "7k/8/8/8/8/8/PPPPP3/5KR1 w - - 0 1";
  const game = await challenge(await newPlayer(server), bot, { fen });
  await reaches(game, { phase: "playing" });
  const pushes = [3, 4, 5, 6].flatMap((rank) => [..."abcde"].map((file) => file + rank));
  for (const [index, move] of [...pushes, "a7", "b7"].entries()) {
    await game.reachesPly(2 * index);
    // An offer that was declined cannot be repeated at the next move.
    if (index % 2 === 1) await game.must("white", "draw", { agree: true });
    await game.play(move);
  }
  await reaches(game, { result: "1/2-1/2", reason: "agreement" });
});

test("Ctrl-C lets it finish its game", async () => {
  const bot = await new Bot(server.url, "Polite").signIn();
  const game = await challenge(await newPlayer(server), bot, { clock: CLOCK });
  await moveAndAwaitReply(game);
  const status = bot.stop("SIGINT");
  await bot.says(/Finishing/);
  await moveAndAwaitReply(game);
  await game.must("white", "resign", {});
  expect(await status).toBe(0);
});

test("bots enter an event, and play its round", async () => {
  const event = await newEvent(server, { variant: "losalamos", rounds: 1, clock: CLOCK });
  await new Bot(server.url, "By id", ["--event", event.id]).signIn();
  await new Bot(server.url, "By link", ["--event", server.url + event.path]).signIn();
  await event.must(`${event.path}/rounds`, {});
  await expect
    .poll(() => event.must(event.path))
    .toMatchObject({
      stage: "finished",
      entrants: [{ bot: true }, { bot: true }],
      rounds: [[{ result: expect.stringMatching(/^[01]/) }]],
    });
});

test("bad input is named", async () => {
  const person = await newPlayer(server);
  const link = join(scratchFolder(), "link");
  writeFileSync(link, `\uFEFF${server.url}/account#key=${person.key}\r\n`);
  for (const [url, name, options, cause] of [
    ["localhost:8080", "A", [], /address is like/],
    [`${server.url}/game/1`, "A", [], /address alone/],
    [server.url, person.name, [], /is taken.*--name/],
    [server.url, "A", ["--key-file", link], /not marked as a bot/],
    [server.url, "A", ["--engine", "no-such-engine"], /engine .no-such-engine. stopped/],
    [server.url, "A", ["--engine", "fairy-stockfish", "--variant", "feint"], /not offer feint/],
    [server.url, "A", ["--option", "Colour=red"], /no option .Colour/],
    [server.url, "B", ["--event", "nothing"], /no such event/],
    [server.url, "C", ["--seek", "--tc", "0.5"], /cannot challenge.*initial/],
    [server.url, "A", ["--max-tc", "long"], /--max-tc is seconds/],
    [server.url, "A", ["--min-tc", "3600"], /--min-tc 3600 is more than --max-tc 1800/],
    [server.url, "A", ["--rated"], /add --seek/],
  ]) {
    const bot = new Bot(url, name, options).start();
    expect([await bot.status, bot.log]).toEqual([2, expect.stringMatching(cause)]);
  }
});
