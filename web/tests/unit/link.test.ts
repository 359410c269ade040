import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { armyOf, commitmentsTo, newMarking, openingOf } from "../../src/common/links/commitments";
import { decode, encode } from "../../src/common/links/format";
import { MARKS } from "../support/api";

const id = "0123456789abcde";
const markings = {
  white: { marks: MARKS.white, secret: "00112233445566778899aabbccddeeff" },
  black: { marks: MARKS.black, secret: "ffeeddccbbaa99887766554433221100" },
};
const gameOf = (variant, turns) => ({ id, variant, host: "white", offersDraw: false, turns });
const committing = (color) => ({ commitments: commitmentsTo({ id }, color, markings[color]) });
const short = gameOf("chess", [{ move: "e2e4" }, { move: "e7e5" }, { move: "g1f3" }]);
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

/** Every kind of field. The format does not ask whether a game is legal. */
const everything = {
  ...gameOf("feint", [
    { move: "b1=ne" },
    committing("black"),
    { move: "b7a8n", attacker: openingOf(markings.white, "d2") },
    { target: openingOf(markings.black, "h8"), concedes: "resign", marking: markings.black },
    { concedes: "draw" },
    {},
  ]),
  offersDraw: true,
};

test("links of version 1 keep their spelling", () => {
  const codes = [
    [short, "TLINK102KrU8g80ECBc2xYuh1pxnjjUaZfa1spboutFJqa"],
    [
      everything,
      "TLINK10VP2e0ip0ECBc2xYuh1reZtjWbLpQNYM1r3S0QpS0erakSNM3ebMM5IDEeSb4n1OIYPWBQvH9ArN9UehlODUAivnAFAgnpNVgc1LqmkOiGd9dvDKfkO8TpxmGgK9ocHJSHGOSxm0lxVFdfUifZER7qCN3WzNhP9PQ7DjZ2YlaRr95eCh6o2Phes77f095Qj9tdqTdRyULikA5qT6yOq32jTGntF4Gsn8i6IrFOYFBC3QPhJdp2aw0xK9ngmdF63cEEdTPHwJ7wfi4SR9L9uUty1AH442HwRqENghw0vjGqDs9rRpceUkajgiWdtwu5dWBGMlMPC9nr3CMzgQfSveRGdpn0YEyLaed30IYiBQ7Y4JYm0QpQkZd2jeoEMCtG294hbJ3UylEXdd8iktWe0P3dcyavbSGx9Hr7pdqmyf3AIeys41FUJOH1espTFBwWC7Vu0gJJaYeUnB3lNsRGkkQxqnDQP93OE5eC84WsbFhmssaf0oBhtxycTo",
    ],
  ];
  for (const [game, code] of codes) {
    expect(decode(code)).toEqual(game);
    expect(encode(game)).toBe(code);
  }
});

test("a link of version 2 holds its start, and as many hashes as that has secret pieces", () => {
  const start = {
    fen: "4k3/3p4/8/8/8/8/8/R3K2R b - - 0 9 M?UM?",
    armies: { white: ["h1"], black: ["d7"] },
  };
  const marking = { ...markings.white, marks: ["h1"] };
  const turns = [{ commitments: commitmentsTo({ id, start }, "white", marking), marking }];
  const game = { ...gameOf("feint", turns), start };
  const code =
    "TLINK208zgHpYq0ECBc2xYuh1reZtjWDLtIdvu0sRaDVrccBjxpHLxyNhrpVIeT0xSGXJNWAS4toKDnw8eDDgrRptWQQlkWhvLjuJQlOeTdIEuBR7XqarDeSj6j0sSUvN3wKZaL0OXyAsK";
  expect(encode(game)).toBe(code);
  expect(decode(code)).toEqual(game);
});

test("salts and hashes are as documented", () => {
  const salt = sha256(`toothless-link-1 salt ${markings.white.secret} d1`).slice(0, 24);
  expect(openingOf(markings.white, "d1")).toEqual({ marked: true, salt });
  const hash = sha256(`toothless-link-1 status ${id} d1 m ${salt}`).slice(0, 40);
  expect(committing("white").commitments[3]).toBe(hash);
});

test("each marking has a fresh secret, so the same marks never give the same hash", () => {
  const hashes = [1, 2].flatMap(() =>
    commitmentsTo({ id }, "white", newMarking({}, "white", MARKS.white)),
  );
  expect(new Set(hashes).size).toBe(30);
});

test("the longest links of 100 moves leave 100 characters for the address", () => {
  const moves = (move) => Array.from({ length: 200 }, () => ({ move }));
  // Each opening and each promotion is in a turn of its own, which is what costs most.
  const feint = moves("a1h8");
  for (let piece = 0; piece < 30; piece++)
    feint[piece].attacker = openingOf(markings.white, armyOf({}, "white")[piece % 15]);
  for (let pawn = 0; pawn < 16; pawn++) feint[30 + pawn].move = "a7a8q";
  const ends = [{ concedes: "resign", marking: markings.white }, { marking: markings.black }];
  const lengths = [
    gameOf("feint", [committing("white"), committing("black"), ...feint, ...ends]),
    gameOf("feeble", [{}, ...moves("b1=ne"), { concedes: "resign" }]),
    gameOf("chess", [{}, ...moves("a7a8q"), { concedes: "resign" }]),
    gameOf("losalamos", [{}, ...moves("a5a6q"), { concedes: "resign" }]),
  ].map((game) => {
    expect(decode(encode(game))).toEqual(game);
    expect(encode(game)).toMatch(/^[A-Za-z0-9]+$/);
    return encode(game).length;
  });
  expect(lengths[0]).toBeLessThan(1900);
  expect(Math.max(...lengths.slice(1))).toBeLessThan(900);
});

test("a link is read through the words, line breaks and quoting around it", () => {
  const code = encode(everything);
  const wrapped = (joint) => code.match(/.{1,3}/g).join(joint);
  for (const text of [
    `[21:04] Ann: your move! https://example.org/chess/#/link!g=${code}. See you`,
    `${code} and good luck`,
    wrapped("\r\n"),
    wrapped("\n> "),
    wrapped("\u200b"),
    wrapped("-\n"),
    `Ann: ${encode(short)}\nBob: ${code}\n`,
  ])
    expect(decode(text)).toEqual(everything);
});

test("of several links the furthest is read, above or below the rest, and past a damaged one", () => {
  const after = (plies) => gameOf("chess", Array(plies).fill({ move: "a1a2" }));
  const thread = Array.from({ length: 40 }, (_, index) => encode(after(index + 1)));
  for (const text of [thread.join("\n"), [...thread].reverse().join("\n> ")])
    expect(decode(text)).toEqual(after(40));
  const isNews = ({ turns }) => turns.length > 1;
  const [mine, theirs] = thread;
  expect(decode(`${theirs}\n> ${mine.slice(0, -3)}…`, isNews)).toEqual(after(2));
  expect(() => decode(`${theirs.slice(0, -3)}…\n> ${mine}`, isNews)).toThrow("cut short");
});

test("a link is refused wherever it is cut, and whichever letter is changed", () => {
  const code = encode(everything);
  for (let place = "TLINK1".length; place < code.length; place++) {
    expect(() => decode(code.slice(0, place))).toThrow("cut short");
    const changed =
      code.slice(0, place) + (code[place] === "x" ? "y" : "x") + code.slice(place + 1);
    // The first two letters give the length.
    expect(() => decode(changed)).toThrow(place < 8 ? /cut short|altered/ : "altered");
  }
  expect(() => decode(`${encode(short)} ${code.slice(0, -1)}`)).toThrow("cut short");
});

test("other text is refused with its own reason", () => {
  expect(() => decode("https://example.org/link")).toThrow("holds no game link");
  expect(() => decode(encode(short).replace("TLINK1", "TLINK5"))).toThrow("newer Toothless");
  expect(() => decode("TLINK1".repeat(40_000))).toThrow("too much text");
  expect(() => decode(encode(gameOf("chess", [])))).toThrow("altered");
});
