import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { keys, tabKeys } from "../../src/platform/storage/keys";
import { keyNamed, storedIn, storedKeys, unreadable } from "../../src/platform/storage/storage";
import { emptyStorageForEachTest } from "../support/storage";

emptyStorageForEachTest();

const data = (name) => JSON.parse(readFileSync(new URL(`../data/${name}`, import.meta.url)));
const put = (name, value) => (localStorage[`toothless.${name}`] = JSON.stringify(value));

test("all that releases have stored is declared, and reads whole", () => {
  const stored = Object.entries(data("release-storage.json").storage).map(([name, text]) => [
    name.replace("toothless.", ""),
    JSON.parse(text),
  ]);
  for (const [name, value] of [...stored, ...Object.entries(data("backup-1.json").contents.values)])
    expect(keyNamed(name)?.read(value), name).toEqual({ value, unreadable: [] });
});

test.each([
  [
    "seats",
    [["a", { white: "t" }], ["b", { black: 5 }], null, ["c", {}]],
    [
      ["a", { white: "t" }],
      ["c", {}],
    ],
    [["b", { black: 5 }], null],
  ],
  ["puzzles", { a: true, b: "yes" }, { a: true }, { b: "yes" }],
  ["newGame", { level: 5, clock: "5+3", later: 1 }, { level: 5, later: 1 }, { clock: "5+3" }],
  ["favourites", { name: "Mine" }, [], { name: "Mine" }],
  ["muted", "yes", false, "yes"],
  ["link.abc", { me: "white", marking: "secret" }, undefined, { me: "white", marking: "secret" }],
])("a bad part of %s leaves the rest, and is set aside when the key is written", (...row) => {
  const [name, stored, good, bad] = row;
  const text = put(name, stored);
  const key = keyNamed(name);
  expect(key.get()).toEqual(good);
  expect({ ...localStorage }).toEqual({ [`toothless.${name}`]: text });
  key.update((value) => value);
  expect(key.reading()).toEqual({ value: good, unreadable: [] });
  expect(unreadable.get()).toEqual([{ key: name, value: bad }]);
});

test("text that is not JSON is set aside too, and null is no value", () => {
  localStorage["toothless.seats"] = '[["a",{"white":"tok';
  put("nextKey", null);
  keys.seats.set([]);
  keys.nextKey.set("new");
  expect(unreadable.get()).toEqual([{ key: "seats", value: '[["a",{"white":"tok' }]);
});

test("a name belongs to one declaration, and a tab's keys are apart", () => {
  keys.linkBoard("abc").set({ size: 6, pieces: [] });
  put("link.abc", 1);
  put("undeclared", 1);
  tabKeys.editor.set({ past: [], present: {}, future: [] });
  expect(storedIn(keys.linkSeat).map(({ name }) => name)).toEqual(["link.abc"]);
  expect(storedKeys().map(({ name }) => name)).toEqual(["link.abc.board", "link.abc"]);
  expect(Object.keys(sessionStorage)).toEqual(["toothless.editor"]);
});

test("a value that the browser refuses lasts as long as the page, and is stored when it can be", () => {
  const refusal = vi.spyOn(Object.getPrototypeOf(localStorage), "setItem");
  refusal.mockImplementation(() => {
    throw new Error("full");
  });
  keys.odds.set(true);
  expect([keys.odds.get(), keys.odds.isSafe()]).toEqual([true, false]);
  refusal.mockRestore();
  keys.odds.set(true);
  expect([localStorage["toothless.odds"], keys.odds.isSafe()]).toEqual(["true", true]);
});

test.each([
  ["account", { id: "p", name: "A", key: "k" }, 1],
  ["link.abc", { me: "white" }, 1],
  ["seats", [], 1],
  ["muted", true, 0],
])("storing %s asks for persistent storage only if it is a secret", async (name, value, times) => {
  vi.resetModules();
  await import("../../src/platform/storage/keys");
  const key = (await import("../../src/platform/storage/storage")).keyNamed(name);
  const persist = vi.fn(async () => true);
  navigator.storage = { persist };
  key.set(value);
  expect(persist).toHaveBeenCalledTimes(times);
});
