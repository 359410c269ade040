import { expect, test } from "vitest";
import { englishSan, shownSan } from "../../src/platform/messages/notation";

const GERMAN = "KDTLS";

test.each([
  ["Nf3", "Sf3"],
  ["Bxb7+", "Lxb7+"],
  ["bxc6", "bxc6"],
  ["Qh4e1#", "Dh4e1#"],
  ["R1a3", "T1a3"],
  ["Nbxd5:mu", "Sbxd5:mu"],
  ["exd8=Q:mm+", "exd8=D:mm+"],
  ["b6=N", "b6=S"],
  ["Nb1=N", "Sb1=N"],
  ["Rb1=S", "Tb1=S"],
  ["Nb1=NE", "Sb1=NE"],
  ["Kd6=SE+", "Kd6=SE+"],
  ["O-O-O", "O-O-O"],
  ["--", "--"],
])("%s is shown as %s, and read back", (english, german) => {
  expect(shownSan(english, GERMAN)).toBe(german);
  expect(englishSan(german, GERMAN)).toBe(english);
  expect(englishSan(english, GERMAN)).toBe(english);
});

test("only the moves in a text change", () => {
  expect(shownSan("1. e4 Nf6 2.Bc4, says Bob. Run!", GERMAN)).toBe(
    "1. e4 Sf6 2.Lc4, says Bob. Run!",
  );
});

test.each([
  ["sf3", "Nf3"],
  ["SF3", "NF3"],
  ["Sg1-f3", "Ng1-f3"],
  ["Dd4", "Qd4"],
  ["d4", "d4"],
  ["D4", "D4"],
  ["d2d4", "d2d4"],
  ["D2D4", "D2D4"],
  ["dxe5", "dxe5"],
  ["Dxe5", "Qxe5"],
  ["e7e8d", "e7e8Q"],
  ["e8T+", "e8R+"],
  ["b1=s", "b1=s"],
  ["b1=sw", "b1=sw"],
  ["exd6e.p.", "exd6e.p."],
])("a hurried %s is read as %s", (typed, english) => {
  expect(englishSan(typed, GERMAN)).toBe(english);
});
