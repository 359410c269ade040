import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { explore } from "../../src/platform/api/study";
import { commitmentsTo, openingOf } from "../../src/common/links/commitments";
import { decode } from "../../src/common/links/format";
import { startOf } from "../../src/common/links/publicRecord";
import { recordOf } from "../../src/features/link/record";
import {
  guestSeat,
  stageOf,
  withAction,
  withAheadOwned,
  withLink,
  withMarks,
} from "../../src/common/links/seat";
import { Foul } from "../../src/common/links/transcript";
import { moveMeant, positionFor } from "../../src/common/links/view";
import { keys } from "../../src/platform/storage/keys";
import { other } from "../../src/platform/words";
import { MARKS } from "../support/api";
import { Correspondence, FEINT_GAME, refereedBy } from "../support/link";
import { picker } from "../support/random";
import { sharedServer } from "../support/server";

const server = sharedServer();
const requests = refereedBy(server);

const feintAfter = async (plies, options) =>
  (await Correspondence.begin("feint", options)).play(FEINT_GAME.slice(0, plies));

const MARKED_START =
  "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 mmumMmuummmmuuuummmmuuuummumMmuu";

/** Black's marks, with the rook on h8 in place of the bishop on f8. */
const ROOK_MARKED = { ...MARKS, black: MARKS.black.map((it) => (it === "f8" ? "h8" : it)) };

function expectEnd(game, result, reason) {
  for (const seat of Object.values(game.seats)) {
    expect(stageOf(seat)).toBe("finished");
    expect(seat.game.ending).toMatchObject({ result, reason });
  }
}

test("a mate that hangs on a mark is announced by the mated player", async () => {
  const game = await feintAfter(15);
  expectEnd(game, "1-0", "checkmate");
  // The invitation, the moves, and each side's marks.
  expect(game.links).toHaveLength(1 + 15 + 2);
  const record = await recordOf(decode(game.links.at(-1)));
  expect(record.result).toBe("1-0");
  expect(record.nodes.map(({ san }) => san).filter((san) => san.includes("x"))).toEqual([
    "dxc6:mm",
    "Bxg5:uu",
    "cxb7:mm",
    "bxa8=Q:mm",
    "Qxh5:mu#",
  ]);
  expect(await recordOf(decode(game.links.at(-2)))).toBeUndefined();
  expect((await feintAfter(15, { marks: ROOK_MARKED })).whoIs("moving")).toBe("black");
});

test("an end that anyone can see opens the marks with its move, and White waits for Black's marks", async () => {
  const game = await Correspondence.begin("feint", { host: "white" });
  expect(game.links).toHaveLength(2);
  await game.play("f2f3 e7e5 g2g4 d8h4".split(" "));
  expectEnd(game, "0-1", "checkmate");
  expect(game.links).toHaveLength(2 + 4 + 1);
});

test.each(["feint", "chess"])(
  "%s ends by resignation, agreement or repetition",
  async (variant) => {
    const resigned = await Correspondence.begin(variant);
    await resigned.play(["e2e4", "d7d5", "e4d5"]);
    await resigned.act({ concedes: "resign" });
    expectEnd(resigned, "1-0", "resignation");
    const record = await recordOf(decode(resigned.links.at(-1)), new Date(2026, 2, 9).getTime());
    expect([record.result, record.nodes.at(-1).comment]).toEqual(["1-0", "Black resigned."]);
    expect(record.tags).toContainEqual({ name: "Date", value: "2026.03.09" });

    const agreed = await Correspondence.begin(variant);
    await agreed.act({ move: "e2e4" }, true);
    await agreed.play(["e7e5"]);
    await agreed.refuses("black", agreed.forged({ concedes: "draw" }), "was not offered");
    await agreed.act({ move: "g1f3" }, true);
    await agreed.act({ concedes: "draw" });
    expectEnd(agreed, "1/2-1/2", "agreement");

    const repeated = await Correspondence.begin(variant);
    await repeated.play("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8".split(" "));
    expectEnd(repeated, "1/2-1/2", "repetition");
    const { game } = repeated.seats.white;
    const longer = { ...game, turns: [...game.turns, { move: "e2e4" }] };
    await repeated.refuses(variant === "feint" ? "white" : "black", longer, "after the end");
  },
);

test.each([
  ["feint", 1],
  ["feint", 2],
  ["feint", 3],
  ["feeble", 4],
  ["chess", 5],
  ["losalamos", 6],
])(
  "in a random game of %s (seed %i) each player sees what a referee would show",
  async (variant, seed) => {
    const pick = picker(seed);
    const game = await Correspondence.begin(variant, { host: pick(["white", "black"]) });
    const fen = variant === "feint" ? MARKED_START : "";
    const moves = [];
    for (let me; moves.length < 90 && (me = game.whoIs("moving"));) {
      const seen = await positionFor(game.seats[me]);
      const truth = await explore({ variant, fen, moves, viewer: me, keepSecrets: true });
      for (const part of ["pieces", "history", "lost", "shown", "result"])
        expect(seen[part], `${part} after ${moves}`).toEqual(truth[part]);
      expect(seen.accounted?.[other(me)]).toEqual(truth.accounted?.[other(me)]);
      expect(seen.legal.sort()).toEqual([...truth.legal].sort());
      expect(seen.sacrifices.sort()).toEqual([...(truth.sacrifices ?? [])].sort());
      const attempts = seen.legal.filter((move) => truth.kinds[move]);
      moves.push(pick(attempts.length > 0 && pick([0, 1]) ? attempts : seen.legal));
      await game.play(moves.slice(-1));
    }
    const { result } = await explore({ variant, fen, moves, viewer: "referee" });
    expect(game.seats.white.game.ending?.result ?? "*").toBe(result);
    expect(moves.length).toBeGreaterThan(10);
  },
);

const releaseData = (name) => JSON.parse(readFileSync(new URL(`../data/${name}`, import.meta.url)));

function resumed(seats) {
  for (const seat of Object.values(seats))
    expect(keys.linkSeat().read(seat)).toEqual({ value: seat, unreadable: [] });
  return Object.assign(new Correspondence(), { seats, marks: MARKS });
}

test("seats that release 0.3 stored in the middle of an attempt play on to the end", async () => {
  const game = resumed(releaseData("link-seats-0.3.json").seats);
  expect((await positionFor(game.seats.white)).history.at(-1)).toBe("Bxg5:u?");
  expect((await positionFor(game.seats.black)).history.at(-2)).toBe("Bxg5:uu");
  await game.flush();
  expectEnd(await game.play(FEINT_GAME.slice(8)), "1-0", "checkmate");
});

test("seats of release 0.4 play on, with its link on the way or from a set-up position", async () => {
  const { feint, link, setUp } = releaseData("link-seats-0.4.json");
  const game = resumed(feint);
  game.seats.black = await withLink(game.seats.black, decode(link));
  expectEnd(await game.play(FEINT_GAME.slice(7)), "1-0", "checkmate");
  expectEnd(await resumed(setUp).play(["a7a1"]), "0-1", "checkmate");
});

describe("another start", () => {
  test.each(["white", "black"])(
    "with Black to move is played when %s is the host",
    async (host) => {
      const fen = "6k1/r7/8/8/8/8/5PPP/6K1 b - - 0 30";
      const game = await Correspondence.begin("chess", { host, fen });
      expectEnd(await game.play(["a7a1"]), "0-1", "checkmate");
      expect((await recordOf(decode(game.links.at(-1)))).fen).toBe(fen);
    },
  );

  test("has facings that are drawn once, for both players", async () => {
    const { seats } = await Correspondence.begin("feeble", { shuffle: true });
    const { fen } = await positionFor(seats.white);
    expect([seats.black.game.start.fen, (await positionFor(seats.black)).fen]).toEqual([fen, fen]);
    expect(await startOf("feeble", "", true)).not.toEqual(seats.black.game.start);
  });

  test.each([
    ["white", [], "1-0"],
    ["black", [], "1-0"],
    ["black", ["a8"], undefined],
  ])(
    "in Feint Chess has only its unknown pieces marked (%s hosts, %j)",
    async (host, black, result) => {
      // White's rook checks at once, and Black's can take it only if it is marked.
      const fen = "r2R2k1/5ppp/8/8/8/8/8/6K1 b - - 0 1 ?UMUUUM";
      const game = await Correspondence.begin("feint", { host, fen, marks: { white: [], black } });
      expect(game.seats.white.game.start.armies).toEqual({ white: [], black: ["a8"] });
      if (result) return expectEnd(game, result, "checkmate");
      await game.play(["a8d8"]);
      expect((await positionFor(game.seats.white)).history).toEqual(["Rxd8:mu"]);
    },
  );

  test("is refused if it is illegal, over, gives marks away, or is changed later", async () => {
    for (const [variant, fen, reason] of [
      ["chess", "8/8/8/8/8/8/8/K7 w - - 0 1", "king"],
      ["chess", "R5k1/5ppp/8/8/8/8/8/6K1 b - - 0 1", "already over"],
      ["feint", MARKED_START, "secret statuses"],
    ])
      await expect(startOf(variant, fen)).rejects.toThrow(reason);
    const game = await Correspondence.begin("feint", { fen: "r5k1/8/8/8/8/8/8/R5K1 w - - 0 1" });
    const [invitation, next] = [decode(game.links[0]), await game.nextLink({ move: "a1a2" })];
    invitation.start.armies.white = [];
    await expect(guestSeat(invitation)).rejects.toThrow("lists the wrong pieces");
    next.start.fen = next.start.fen.replace("r5k1", "q5k1");
    await game.refuses("black", next, "another game");
  });
});

describe("secrets", () => {
  /** MARKS, but for pieces that the first 14 plies do not reveal. */
  const REDRAWN = {
    white: ["d2", "e2", "f2", "g2", "h2", "g1", "h1", "a2"],
    black: ["a8", "b7", "c7", "e7", "f7", "h7", "g8", "h8"],
  };
  const withoutHashes = (code) =>
    JSON.stringify(decode(code)).replace(/"([0-9a-f]{40}|[0-9a-f]{24})"/g, "0");

  test.each(["white", "black"])(
    "redrawing %s's unrevealed marks changes only hashes and salts",
    async (color) => {
      const first = await feintAfter(14);
      const second = await feintAfter(14, { marks: { ...MARKS, [color]: REDRAWN[color] } });
      expect(second.links.map(withoutHashes)).toEqual(first.links.map(withoutHashes));
      expect(second.links.map(({ length }) => length)).toEqual(
        first.links.map(({ length }) => length),
      );
      const { turns } = decode(first.links.at(-1));
      // The d-pawn, the bishop, and their four targets.
      expect(
        turns.flatMap(({ attacker, target }) => [attacker, target]).filter(Boolean),
      ).toHaveLength(6);
      expect(JSON.stringify(turns)).not.toContain(first.seats[color].marking.secret);
    },
  );

  test("an attacker sees nothing of the target before it is opened", async () => {
    const game = await feintAfter(6);
    const before = await positionFor(game.seats.white);
    const after = await positionFor(await withAction(game.seats.white, { move: "c1g5" }));
    const blacks = ({ pieces }) =>
      pieces
        .filter(({ color }) => color === "black")
        .map((it) => [it.id, it.marked, it.revealed, it.odds]);
    expect(blacks(after)).toEqual(blacks(before));
    expect(after.accounted.black).toEqual(before.accounted.black);
    expect(after.lastMove.attempt).toEqual({ target: "g5", attackerMarked: false });
    expect(after.history.at(-1)).toBe("Bxg5:u?");
  });

  test("no request tells a mark before it is opened", async () => {
    const game = await Correspondence.begin("feint");
    requests.length = 0;
    await game.play(["g1h3", "h7h6", "h3g5", "a7a6"]);
    await positionFor(await withAction(game.seats.white, { move: "g5f7" }));
    expect(requests.filter(({ fen, marks }) => fen ?? marks)).toEqual([]);
    expect(requests.flatMap(({ moves }) => moves[4] ?? [])).toEqual([
      { move: "g5f7", attackerMarked: true },
      { move: "g5f7", attackerMarked: false },
    ]);
  });

  test("an attempt that only a mark forbids is refused without a request", async () => {
    const game = await Correspondence.begin("feint");
    await game.play(["e2e4", "e7e5", "f1c4", "g8h6", "c4f7"]);
    await positionFor(game.seats.black);
    requests.length = 0;
    for (const text of ["h6f7", "Nxf7"])
      await expect(moveMeant(game.seats.black, text)).rejects.toThrow("knight is unmarked");
    expect(await moveMeant(game.seats.black, "Kxf7")).toBe("e8f7");
    expect(requests).toEqual([]);
  });
});

describe("a seat from an old backup", () => {
  /** Both seats as they were after each of these actions, and the game as it is now. */
  async function backedUp(variant, actions) {
    const game = await Correspondence.begin(variant);
    const backups = [];
    for (const [action, offersDraw] of actions) {
      backups.push(...Object.values(game.seats));
      await game.act(action, offersDraw);
    }
    return { game, backups };
  }
  const moves = (list) => list.map((move) => [{ move }]);
  const caughtUp = async (seat, code) => withAheadOwned(await withLink(seat, decode(code)), true);

  test.each([
    ["feint", "after an attempt", moves(FEINT_GAME.slice(0, 5))],
    ["feint", "after a mate", moves("f2f3 e7e5 g2g4 d8h4".split(" "))],
    [
      "chess",
      "after a draw",
      [[{ move: "e2e4" }], [{ move: "e7e5" }, true], [{ concedes: "draw" }]],
    ],
  ])("catches up with %s %s, from either player's latest link", async (variant, _, actions) => {
    const { game, backups } = await backedUp(variant, actions);
    for (const old of backups) {
      const [seat, truth] = [await caughtUp(old, game.links.at(-1)), game.seats[old.me]];
      expect([seat.game, stageOf(seat)]).toEqual([truth.game, stageOf(truth)]);
    }
  });

  test("takes no move of its own until the player owns it, and cannot move meanwhile", async () => {
    const { game, backups } = await backedUp("feint", moves(["e2e4", "e7e5"]));
    const old = backups.find(({ me }) => me === "white");
    const asked = await withLink(old, decode(game.links.at(-1)));
    expect([stageOf(asked), asked.game]).toEqual(["behind", old.game]);
    expect(await withAction(asked, { move: "d2d4" })).toBe(asked);
    expect(await withAheadOwned(asked, false)).toEqual(old);
  });

  test("refuses an illegal turn on the way, and marks that are not its own", async () => {
    const { game, backups } = await backedUp("feint", moves(["e2e4", "e7e5"]));
    const old = backups.find(({ me }) => me === "white");
    const link = decode(game.links.at(-1));
    const unmarked = { ...old, marking: undefined };
    for (const seat of [unmarked, await withMarks(unmarked, MARKS.white)])
      await expect(withLink(seat, link)).rejects.toThrow("marks of yours that this browser lacks");
    link.turns[1].move = "e2e5";
    await expect(withLink(old, link)).rejects.toThrow("illegal move, e2e5");
  });
});

describe("refusals", () => {
  test("a link that is stale, one's own, or from another game", async () => {
    const game = await feintAfter(5);
    const link = (back) => decode(game.links.at(-back));
    expect(await withLink(game.seats.black, link(1))).toBe(game.seats.black);
    await game.refuses("black", link(3), "stale");
    await game.refuses("white", link(2), "stale");
    await game.refuses("white", link(1), "your own link");
    await game.refuses("black", { ...link(1), id: "f".repeat(15) }, "another game");
  });

  test("a link that rewrites a move, or the hashes", async () => {
    const game = await feintAfter(4);
    const instead = await game.nextLink({ move: "a2a3" });
    await game.play(["d5c6"]);
    await game.refuses("black", instead, "rewrites White’s move 3, which was d5c6");
    const next = await game.nextLink({ move: "g7g5" });
    next.turns[2].move = "a7a6";
    await game.refuses("white", next, "rewrites Black’s move 1, which was f7f6");
    next.turns[0].commitments.reverse();
    await game.refuses("white", next, "hashes or openings have changed");
  });

  test("a turn that breaks the rules or the protocol", async () => {
    const game = await feintAfter(4);
    const { marking } = game.seats.white;
    for (const [turn, reason] of [
      [{ move: "d1d8" }, /illegal move, d1d8: \w/],
      [{ move: "a7a6" }, "illegal move, a7a6"],
      [{ move: "a2a3q" }, "illegal move, a2a3q"],
      [{ move: "b1=ne" }, "illegal move, b1=ne"],
      [{}, "holds no move"],
      [{ move: "d5c6" }, "does not open White’s piece from d2"],
      [{ move: "a2a3", attacker: openingOf(marking, "a2") }, "no attempt involved"],
      [{ move: "a2a3", target: openingOf(marking, "a2") }, "no attempt involved"],
      [{ marking }, "the game is not over"],
      [{ concedes: "resign" }, "without opening the marks"],
      [{ move: "a2a3", commitments: commitmentsTo({ id: "0" }, "white", marking) }, "commit"],
    ])
      await game.refuses("black", game.forged(turn), reason);
    await game.play(["d5c6"]);
    await game.refuses(
      "white",
      game.forged({ move: "a7a6" }),
      "does not open Black’s piece from c7",
    );
    const feeble = await Correspondence.begin("feeble");
    await feeble.refuses("black", feeble.forged({ move: "a2a3" }, true), "offers a draw");
  });

  test("playing on past a mate takes a false opening", async () => {
    const game = await feintAfter(14);
    const mate = await game.nextLink({ move: "d1h5" });
    game.seats.white = {
      ...game.seats.white,
      game: (await withAction(game.seats.white, { move: "d1h5" })).draft,
    };
    const { marking } = game.seats.black;
    const [target, attacker] = [openingOf(marking, "h7"), openingOf(marking, "h8")];
    const reply = (turn) => ({
      ...mate,
      turns: [...mate.turns, { target, move: "h8h5", ...turn }],
    });
    await game.refuses("white", reply({ attacker }), /illegal move, h8h5: .*unmarked/);
    const lie = reply({ attacker: { ...attacker, marked: true } });
    await game.refuses("white", lie, "false opening: Black’s piece from h8 is called marked");
    await game.refuses("white", lie, Foul);
  });

  test("a false opening of a target, or of all the marks", async () => {
    const game = await feintAfter(5);
    const reply = await game.nextLink({ move: "g7g5" });
    reply.turns.at(-1).target.marked = false;
    await game.refuses("white", reply, /false opening: .* c7 is called unmarked/);
    const last = await game.nextLink({ concedes: "resign" });
    last.turns.at(-1).marking.marks = ROOK_MARKED.black;
    await game.refuses("white", last, /false opening: .* f8 is called unmarked/);
  });

  test("a broken quota, at the end or as soon as it shows", async () => {
    const nine = await feintAfter(2, { marks: { ...MARKS, white: [...MARKS.white, "h2"] } });
    const resigning = { concedes: "resign", marking: nine.seats.white.marking };
    await nine.refuses("black", nine.forged(resigning), /broken quota: White must mark exactly 8/);

    // Five unmarked pawns leave too few for the quota. Four fall, and the fifth is then opened.
    const game = await Correspondence.begin("feint", { marks: { ...MARKS, white: [] } });
    await game.play(
      "a2a4 b7b5 a4b5 a7a6 c2c4 h7h6 c4b5 e7e5 d2d4 h6h5 d4e5 g7g6 f2f4 h5h4 f4e5 h4h3".split(" "),
    );
    const { marking } = game.seats.white;
    const attempt = game.forged({ move: "g2h3", attacker: openingOf(marking, "g2") });
    await game.refuses("black", attempt, /broken quota: White's statuses/);
    await game.play(["b2b3"]);
    game.seats.black = {
      ...game.seats.black,
      game: (await withAction(game.seats.black, { move: "h3g2" })).draft,
    };
    const { game: sent } = game.seats.black;
    const answer = { target: openingOf(marking, "g2"), move: "b3b4" };
    await game.refuses(
      "black",
      { ...sent, turns: [...sent.turns, answer] },
      /broken quota: White's statuses/,
    );
  });
});
