import { once } from "node:events";
import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020";
import { expect, onTestFinished } from "vitest";
import WebSocket from "ws";
import { parse } from "yaml";
import { noteGiven } from "./givenWords";

export const SPEC = parse(
  readFileSync(new URL("../../../docs/openapi.yaml", import.meta.url), "utf8"),
);

/** The description allows more keys in future. Today's answers must have none that it lacks. */
function closed(node, key, parentKey) {
  if (typeof node !== "object" || node === null) return node;
  if (Array.isArray(node)) return node.map((each) => closed(each, "", key));
  const copy = Object.fromEntries(
    Object.entries(node).map(([name, value]) => [name, closed(value, name, key)]),
  );
  const isWholeValue =
    ["schema", "items", "LiveMessage", "TaskMessage"].includes(key) || parentKey === "properties";
  return isWholeValue ? { ...copy, unevaluatedProperties: false } : copy;
}

const ajv = new Ajv({ strict: false }).addSchema(closed(SPEC), "spec");

export const MARKS = {
  white: ["a1", "b1", "d1", "f1", "a2", "b2", "c2", "d2"],
  black: ["a8", "b8", "d8", "f8", "a7", "b7", "c7", "d7"],
};

function expectToFit(pointer, value) {
  const fits = ajv.getSchema(`spec${pointer}`);
  expect(fits, `the description has no ${pointer}`).toBeDefined();
  expect(fits(value) ? "" : ajv.errorsText(fits.errors), pointer).toBe("");
}

/** Every answer that any test gets from a route is held against the OpenAPI description. */
function expectDescribed(method, path, body, { status, json }) {
  const fits = (pattern) =>
    new RegExp(`^${pattern.replace(/\{\w+\}/g, "[^/]+")}$`).test(path.split("?")[0]);
  const pattern = Object.keys(SPEC.paths).find(fits);
  const operation = SPEC.paths[pattern]?.[method];
  if (!operation) return expect([404, 405]).toContain(status);
  if (status >= 400) return expectToFit("#/components/schemas/Error", json);
  const here = `#/paths/${encodeURIComponent(pattern.replaceAll("/", "~1"))}/${method}`;
  const schemaOf = (part, pointer) => `${part.$ref ?? pointer}/content/application~1json/schema`;
  expect(Object.keys(operation.responses)).toContain(String(status));
  if (json) expectToFit(schemaOf(operation.responses[status], `${here}/responses/${status}`), json);
  if (operation.requestBody && typeof body === "object")
    expectToFit(schemaOf(operation.requestBody, `${here}/requestBody`), body);
}

/** A body makes it a POST; a string is sent as it is. */
export async function call(server, path, { token, key, body, headers } = {}) {
  for (const text of [body, body?.name, body?.text]) if (typeof text === "string") noteGiven(text);
  const method = body === undefined ? "get" : "post";
  const response = await fetch(server.url + path, {
    method,
    headers: {
      connection: "close",
      ...(token && { authorization: `Bearer ${token}` }),
      ...(key && { "x-player-key": key }),
      ...headers,
    },
    body: typeof body === "object" ? JSON.stringify(body) : body,
  });
  const text = await response.text();
  const isJson = response.headers.get("content-type") === "application/json";
  const answer = { status: response.status, text, json: isJson ? JSON.parse(text) : undefined };
  expectDescribed(method, path, body, answer);
  return answer;
}

/** A study socket, with the list of its messages, which grows as they come. */
export async function openStudy(server, options) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}/api/study/live`, options);
  const messages = [];
  socket.on("message", (data) => messages.push(JSON.parse(data)));
  await once(socket, "open");
  onTestFinished(() => {
    socket.terminate();
    for (const message of messages) expectToFit("#/components/schemas/TaskMessage", message);
  });
  const begin = (task) => socket.send(JSON.stringify(task));
  async function finish(task) {
    messages.length = 0;
    begin(task);
    await expect.poll(() => messages.some(({ done, error }) => done ?? error)).toBe(true);
    return messages.at(-1);
  }
  return { socket, messages, begin, finish };
}

export async function metric(server, name) {
  const { text } = await call(server, "/metrics");
  return Number(new RegExp(`^${name} (.*)`, "m").exec(text)[1]);
}

export class Game {
  tokens = {};

  constructor(server, created) {
    Object.assign(this, { server, id: created.id, invite: created.invite });
    this.tokens[created.color] = created.token;
    if (created.otherToken)
      this.tokens[created.color === "white" ? "black" : "white"] = created.otherToken;
  }

  static async create(server, terms) {
    const { status, json } = await call(server, "/api/games", {
      body: { color: "white", ...terms },
    });
    expect(status, json.error).toBe(201);
    return new Game(server, json);
  }

  /** Two friends, seated and with any marks made. */
  static async begin(server, terms, marks = MARKS) {
    const game = await Game.create(server, { opponent: "friend", ...terms });
    if (game.invite) await game.join();
    for (const color of terms.variant === "feint" ? ["white", "black"] : []) {
      await game.must(color, "marks", { squares: marks[color] });
    }
    return game;
  }

  /** `who` is a colour, or anything else for a spectator. */
  call(who, route, body) {
    return call(this.server, `/api/games/${this.id}${route && `/${route}`}`, {
      token: this.tokens[who],
      body,
    });
  }

  async must(who, route, body) {
    const { status, json, text } = await this.call(who, route, body);
    expect(status, text).toBe(200);
    return json ?? text;
  }

  view(who) {
    return this.must(who, "");
  }

  async join() {
    const { color, token } = await this.must("spectator", "join", { invite: this.invite });
    this.tokens[color] = token;
  }

  async play(moves) {
    let view = await this.view("spectator");
    for (const move of moves.split(" "))
      view = await this.must(view.turn, "moves", { move, ply: view.history.length });
    return view;
  }

  async reachesPly(ply) {
    await expect.poll(async () => (await this.view("white")).history.length).toBe(ply);
  }

  socket(options) {
    return new WebSocket(
      `${this.server.url.replace("http", "ws")}/api/games/${this.id}/live`,
      options,
    );
  }

  /** The list of raw messages, which grows as they come. */
  async watch(who, greeting) {
    const socket = this.socket();
    const messages = [];
    socket.on("message", (data) => messages.push(String(data)));
    socket.on("error", (error) => messages.push(String(error)));
    await once(socket, "open");
    socket.send(JSON.stringify({ token: this.tokens[who], ...greeting }));
    await once(socket, "message");
    onTestFinished(() => {
      socket.terminate();
      for (const message of messages)
        expectToFit("#/components/schemas/LiveMessage", JSON.parse(message));
    });
    return messages;
  }
}
