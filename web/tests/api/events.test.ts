import { expect, test } from "vitest";
import { call, MARKS } from "../support/api";
import { AWKWARD, Caller, newEvent, newPlayer } from "../support/club";
import { sharedServer } from "../support/server";

const server = sharedServer(["--first-move-seconds", "0.1"]);
const nobody = new Caller(server);

async function withGuests(names, terms) {
  const event = await newEvent(server, { overTheBoard: true, ...terms });
  for (const name of names) await event.must(`${event.path}/entrants`, { name });
  return event;
}

async function withPlayers(count, terms) {
  const event = await newEvent(server, terms);
  const players = [];
  while (players.length < count) {
    const player = await newPlayer(server);
    players.push(player);
    await player.must(`${event.path}/entrants`, {});
  }
  return [event, players];
}

const pairNext = (event, body = {}) => event.must(`${event.path}/rounds`, body);
const enter = (event, round, board, result) =>
  event.must(`${event.path}/results`, { round, board, result });
const pointsIn = ({ entrants }) =>
  Object.fromEntries(entrants.map(({ id, points }) => [id, points]));

test("a Swiss over the board has byes, late entries, corrections and an end to its pairings", async () => {
  const event = await withGuests(["A", "B", "C"], { rounds: 9 });
  const { path } = event;
  expect(await event.refusal(`${path}/entrants`, { name: "a" })).toMatch(/^409 .*already entered/);
  const [first] = await Promise.all([pairNext(event, { round: 1 }), pairNext(event, { round: 1 })]);
  expect(first.rounds).toEqual([
    [
      { white: 1, black: 2, result: null, game: null },
      { white: 3, black: null, result: "bye", game: null },
    ],
  ]);
  expect(await event.refusal(`${path}/rounds`, {})).toBe("409 round 1 still needs 1 result");
  const refusalOf = (round, board, result) =>
    event.refusal(`${path}/results`, { round, board, result });
  expect(await refusalOf(1, 2, "1-0")).toMatch(/is a bye/);
  expect(await refusalOf(1, 3, "1-0")).toMatch(/no board 3/);
  expect(await refusalOf(2, 1, "1-0")).toMatch(/not been paired/);
  expect(await refusalOf(1, 1, "2-0")).toMatch(/^400 "result" is/);
  expect(pointsIn(await enter(event, 1, 1, "1-0"))).toEqual({ 1: 1, 2: 0, 3: 1 });

  await event.must(`${path}/entrants`, { name: "Late" });
  await event.must(`${path}/entrants/2`, { withdrawn: true });
  expect((await pairNext(event)).rounds[1]).toMatchObject([
    { white: 3, black: 1 },
    { white: 4, black: null },
  ]);
  await enter(event, 2, 1, "-+");
  expect(pointsIn(await enter(event, 1, 1, "1/2-1/2"))).toEqual({ 1: 1.5, 2: 0.5, 3: 1, 4: 1 });
  await pairNext(event);
  await enter(event, 3, 1, "0-1");
  expect(await event.refusal(`${path}/rounds`, {})).toMatch(
    /^409 no legal pairing is left for round 4/,
  );
  const finished = await event.must(`${path}/finish`, {});
  expect(finished).toMatchObject({ stage: "finished", plannedRounds: 3 });
  await server.crash();
  await server.start();
  expect(await nobody.must(path)).toEqual(finished);
});

test("a round robin's bye scores nothing, and its files keep names as text", async () => {
  const event = await withGuests([AWKWARD, "Two\nlines", "@three"], {
    format: "round-robin",
    variant: "feeble",
    name: 'The "cup"\n]',
  });
  for (const round of [1, 2, 3]) {
    await pairNext(event);
    await enter(event, round, 1, round === 3 ? "+-" : "1-0");
  }
  expect(
    await event.refusal(`${event.path}/results`, { round: 1, board: 1, result: "1/2-1/2" }),
  ).toMatch(/no draws/);
  expect(await event.refusal(`${event.path}/rounds`, {})).toBe("409 the event is over");
  expect((await nobody.must(`${event.path}/csv`)).split("\r\n")).toEqual([
    "Line,Rank,Name,Points,Buchholz,Sonneborn-Berger,Wins,Round 1,Round 2,Round 3",
    `1,1,"'=1+1,""<b>x</b>\\",1,0,1,1,bye,2w1,3b-`,
    `2,1,"Two lines",1,0,1,1,3w1,1b0,bye`,
    `3,3,"'@three",1,0,1,0,2b0,bye,1w+`,
    "",
  ]);
  const pgn = await nobody.must(`${event.path}/pgn`);
  const { games } = (await call(server, "/api/study/import", { body: pgn })).json;
  expect(games.map(({ result }) => result)).toEqual(["1-0", "1-0", "1-0"]);
  expect(pgn).toContain('[Event "The \\"cup\\" ]"]');
  expect(pgn).toContain('[White "=1+1,\\"<b>x</b>\\\\"]');
});

test("the organiser sees no marks, and can end a game that has not got going", async () => {
  const [event, players] = await withPlayers(2, {
    variant: "feint",
    rated: true,
    clock: { initial: 6000 },
  });
  const [{ white, black, game }] = (await pairNext(event)).rounds[0];
  const path = `/games/${game}`;
  await players[white - 1].must(`${path}/marks`, { squares: MARKS.white });
  await players[black - 1].must(`${path}/marks`, { squares: MARKS.black });
  await players[white - 1].must(`${path}/moves`, { move: "e4", ply: 0 });
  expect(await players[0].refusal(`${path}/abort`, {})).toMatch(/cannot be aborted/);
  expect(await event.refusal(path)).toMatch(/^401 /);
  expect(await event.must(`${event.path}/pgn`)).toMatch(/^(?![^]*Marks)[^]*1\. e4/);

  expect(pointsIn(await enter(event, 1, 1, "0-1"))[black]).toBe(1);
  expect(await nobody.must(path)).toMatchObject({ phase: "over", result: "*" });
  expect(await event.must(`${event.path}/pgn`)).toMatch(/^(?![^]*Marks)[^]*adjudication[^]*0-1/);
  expect((await players[0].must("/me")).ratings).toEqual({});
  expect(await players[0].refusal(`${path}/rematch`, { agree: true })).toMatch(/no rematch/);
});

test("whoever does not mark forfeits and is left out, until they come back", async () => {
  const [event, players] = await withPlayers(4, { variant: "feint", clock: { initial: 10 } });
  const [present] = (await pairNext(event)).rounds[0];
  await players[present.black - 1].must(`/games/${present.game}/marks`, { squares: MARKS.black });
  const state = () => nobody.must(event.path);
  await expect
    .poll(async () => (await state()).rounds[0].map(({ result }) => result))
    .toEqual(["-+", "--"]);
  expect((await state()).entrants.filter(({ withdrawn }) => !withdrawn)).toMatchObject([
    { id: present.black, points: 1 },
  ]);
  expect(await event.refusal(`${event.path}/rounds`, {})).toMatch(/at least two entrants/);
  const absent = players.find((_, index) => ![present.white, present.black].includes(index + 1));
  await absent.must(`${event.path}/entrants`, {});
  expect((await pairNext(event)).rounds[1]).toHaveLength(1);
});

test("an unlisted event is listed only for its own people, and a deleted entrant is dropped", async () => {
  const [event, players] = await withPlayers(3, { unlisted: true });
  expect((await nobody.must("/events")).events.map(({ id }) => id)).not.toContain(event.id);
  expect((await players[0].must("/events")).own).toMatchObject([{ id: event.id }]);
  await players[2].must("/me/delete", {});
  expect(await pairNext(event)).toMatchObject({
    entrants: [{ id: 1 }, { id: 2 }],
    rounds: [[{ black: 2 }]],
  });
  expect(await new Caller(server, { token: "wrong" }).refusal(`${event.path}/finish`, {})).toMatch(
    /^401 /,
  );
});
