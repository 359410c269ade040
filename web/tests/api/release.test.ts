// A transcript of release 0.2's routes. Later releases may add to an answer, and reword a refusal,
// but change nothing else.
// To pin another release: TOOTHLESS=its-executable PIN=file.json, on a copy of this visit.
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MARKS, openStudy } from "../support/api";
import { sharedServer } from "../support/server";
import WebSocket from "ws";
import { once } from "node:events";

const server = sharedServer();
const PINNED = new URL("../data/release-routes.json", import.meta.url);
const HEADERS = ["content-type", "cache-control", "allow", "www-authenticate"];
const SECRETS = ["id", "token", "invite", "otherToken", "code", "rematch"];

/** Makes requests, and notes each with its answer, less what differs from run to run. */
class Transcript {
  entries = [];
  names = new Map();

  note(request, answer) {
    let text = JSON.stringify({ request, ...answer });
    for (const [secret, name] of this.names) text = text.replaceAll(secret, name);
    text = text.replace(/"updated":\d+/g, '"updated":0').replace(/Date \\"[\d.]+/, "Date");
    text = text.replace(/"(error|objection)":"(?:[^"\\]|\\.)+"/g, '"$1":"(words)"');
    this.entries.push(JSON.parse(text));
  }

  /** `keep` picks the part of the answer that is promised. */
  async ask(path, token, body, keep = (answer) => answer) {
    const method = body === undefined ? "GET" : "POST";
    const response = await fetch(server.url + path, {
      method,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    const answer = response.headers.get("content-type")?.endsWith("json") ? JSON.parse(text) : text;
    for (const key of SECRETS.filter((name) => typeof answer[name] === "string" && response.ok))
      if (!this.names.has(answer[key])) this.names.set(answer[key], `${key}-${this.names.size}`);
    const headers = Object.fromEntries(HEADERS.map((name) => [name, response.headers.get(name)]));
    this.note(
      { method, path, token, body },
      { status: response.status, headers, answer: keep(answer) },
    );
    return answer;
  }

  async listen(path, greeting) {
    const socket = new WebSocket(server.url.replace("http", "ws") + path);
    await once(socket, "open");
    const next = async (cause) => {
      const [[message]] = await Promise.all([once(socket, "message"), cause()]);
      return () => this.note({ socket: path, greeting }, { answer: JSON.parse(message) });
    };
    (await next(() => socket.send(JSON.stringify(greeting))))();
    return async (cause) => (await next(cause))();
  }
}

const keysOf = (answer) => Object.fromEntries(Object.keys(answer).map((key) => [key, true]));

async function playFeint(visit) {
  const host = await visit.ask("/api/games", "", { variant: "feint", color: "white" });
  const game = `/api/games/${host.id}`;
  await visit.ask(`${game}/join`, "", { invite: "wrong" });
  const guest = await visit.ask(`${game}/join`, "", { invite: host.invite });
  await visit.ask(`${game}/join`, "", { invite: host.invite });
  const [white, black] = [host.token, guest.token];
  await visit.ask(`${game}/suggestion`, white, undefined, keysOf);
  await visit.ask(`${game}/marks`, white, { squares: ["a1"] });
  await visit.ask(`${game}/marks`, white, { squares: MARKS.white });
  await visit.ask(`${game}/moves`, white, { move: "e4", ply: 0 });
  await visit.ask(`${game}/marks`, black, { squares: MARKS.black });
  const hear = await visit.listen(`${game}/live`, { token: black });
  await hear(() => visit.ask(`${game}/moves`, white, { move: "e2e4", ply: 0 }));
  await visit.ask(`${game}/moves`, black, { move: "d5", ply: 0 });
  await visit.ask(`${game}/moves`, black, { move: "d5", ply: 1 });
  await visit.ask(`${game}/check`, white, { move: "exd5" });
  await visit.ask(`${game}/check`, white, { move: "e6" });
  await visit.ask(`${game}/moves`, white, { move: "exd5:um", ply: 2 });
  await visit.ask(`${game}/moves`, white, { move: "exd5", ply: 2 });
  await visit.ask(`${game}/takeback`, white, { agree: true });
  await visit.ask(game);
  await visit.ask(game, "wrong");
  await visit.ask(`${game}/positions/1`, black);
  await visit.ask(`${game}/pgn`, black);
  await visit.ask(`${game}/draw`, black, { agree: true });
  await visit.ask(`${game}/draw`, white, { agree: false });
  const { code } = await visit.ask(`${game}/transfer`, white, {});
  const moved = await visit.ask(`${game}/claim`, "", { code });
  await visit.ask(`${game}/resign`, white, {});
  await visit.ask(`${game}/resign`, moved.token, {});
  await visit.ask(`${game}/pgn`);
  await visit.ask(`${game}/rematch`, black, { agree: true }, ({ offers }) => offers);
  const { rematch } = await visit.ask(`${game}/rematch`, moved.token, { agree: true });
  await visit.ask(`/api/games/${rematch}/abort`, black, {});
  await visit.ask(`/api/games?ids=${host.id},none,${rematch}`);
}

async function playOthers(visit) {
  const local = await visit.ask("/api/games", "", {
    variant: "feeble",
    color: "white",
    opponent: "local",
  });
  const game = `/api/games/${local.id}`;
  await visit.ask(`${game}/moves`, local.token, { move: "b1=ne", ply: 0 });
  await visit.ask(`${game}/draw`, local.token, { agree: true });
  await visit.ask(`${game}/takeback`, local.token, { agree: true });
  await visit.ask(`${game}/takeback`, local.otherToken, { agree: true });
  const open = await visit.ask("/api/games", "", {
    variant: "losalamos",
    color: "black",
    opponent: "anyone",
    clock: { initial: 60, increment: 2 },
    fen: "k5/6/6/6/6/KR4 b - - 0 1",
  });
  await visit.ask(`/api/games/${open.id}`, open.token);
  await visit.ask("/api/lobby");
  await visit.ask(`/api/games/${open.id}/join`, "", {});
  const computer = await visit.ask("/api/games", "", {
    variant: "chess",
    color: "white",
    opponent: "computer",
    level: 2,
  });
  await visit.ask(`/api/games/${computer.id}/draw`, computer.token, { agree: true });
  for (const path of ["/healthz", "/api/none", "/api/games/none", `${game}/resign`, `${game}/live`])
    await visit.ask(path);
  await visit.ask("/api/games", "", "{");
}

async function study(visit) {
  const place = { variant: "feint", moves: ["e4", "d5"], viewer: "white" };
  await visit.ask("/api/position?variant=feeble&moves=b1%3Dne+a4");
  await visit.ask("/api/position?variant=feeble&moves=%zz");
  await visit.ask("/api/puzzles?variant=feint", "", undefined, ({ puzzles }) => keysOf(puzzles[0]));
  await visit.ask("/api/study/position", "", place);
  await visit.ask("/api/study/check", "", { variant: "chess", move: "Nf3" });
  await visit.ask("/api/study/check", "", { variant: "chess", fen: "k7/8/8/8/8/8/8/K7 w K - 0 1" });
  await visit.ask("/api/study/diagram", "", place, (svg) => svg.slice(0, 4));
  const pgn = '[White "A \\"B\\""]\n\n{a} 1. e4 $1 {b} ({c} 1. d4) e5 *\n\n[Event "?"]\n\n1. e5 *';
  const { games } = await visit.ask("/api/study/import", "", pgn, (answer) => ({
    nodes: answer.games[0].nodes,
    white: answer.games[0].tags.find(({ name }) => name === "White"),
    second: keysOf(answer.games[1]),
  }));
  const { variant, comment, nodes } = games[0];
  await visit.ask("/api/study/export", "", { variant, comment, nodes });

  const { finish } = await openStudy(server);
  const moves = ["f3", "e5", "g4"];
  const { analysis, ...rest } = await finish({
    id: 7,
    task: "analyse",
    variant: "chess",
    moves,
    depth: 3,
  });
  const { score, moves: line } = analysis.lines[0];
  visit.note("analyse", {
    answer: { ...rest, keys: keysOf(analysis), mateIn: score.mateIn, line },
  });
  const { review } = await finish({ task: "review", variant: "feint", moves: ["e4"] });
  visit.note("review", { answer: [keysOf(review.moves[0]), keysOf(review.odds[0])] });
}

/** What CHANGELOG.md says has changed: no draw can be offered until both sides have moved. */
function upgraded(entry) {
  const { request, answer } = entry;
  if (!answer?.can?.draw || answer.history.length >= 2) return entry;
  if (request.path?.endsWith("/draw")) return { request, status: 409 };
  return { ...entry, answer: { ...answer, can: { ...answer.can, draw: false } } };
}

test("every route answers as release 0.2's did", async () => {
  const visit = new Transcript();
  await playFeint(visit);
  await playOthers(visit);
  await study(visit);
  await visit.ask("/api", "", undefined, ({ routes }) =>
    keysOf(Object.fromEntries(routes.map((route) => [route]))),
  );
  await visit.ask("/metrics", "", undefined, (text) =>
    Object.fromEntries(
      [...text.matchAll(/^# TYPE (\S+) (\S+)/gm)].map(([, name, type]) => [name, type]),
    ),
  );
  const lines = visit.entries.map((entry) => JSON.stringify(entry));
  if (process.env.PIN) writeFileSync(process.env.PIN, `[\n${lines.join(",\n")}\n]\n`);

  const pinned = JSON.parse(readFileSync(PINNED, "utf8"));
  expect(visit.entries).toHaveLength(pinned.length);
  for (const [index, entry] of pinned.entries())
    expect.soft(visit.entries[index], JSON.stringify(entry.request)).toMatchObject(upgraded(entry));
});
