import { useRef } from "preact/hooks";
import { useMyGames } from "../../common/players/myGames";
import { ask } from "../../platform/api/client";
import type { Schemas, Summary } from "../../platform/api/types";
import { currentAccount } from "../../platform/storage/account";
import {
  followRematches,
  hold,
  holdingOf,
  useHoldings,
  type Holding,
} from "../../platform/storage/seats";
import { useRequest } from "../../platform/useRequest";
import { COLORS } from "../../platform/words";

export const REFRESH_MS = 3000;
export const PAGE = 10;
const MOST_SEATS_AT_ONCE = 100;

type States = Map<string, Schemas["SeatState"]>;

/** A game that is over is asked about only once for each visit to the page. */
async function askForStates(seats: Schemas["HeldSeat"][], known: States): Promise<States> {
  const open = seats.filter(({ game }) => known.get(game) !== "over");
  for (let first = 0; first < open.length; first += MOST_SEATS_AT_ONCE) {
    const some = open.slice(first, first + MOST_SEATS_AT_ONCE);
    const { states } = await ask<{ states: Schemas["SeatState"][] }>("/seats", undefined, {
      seats: some,
    });
    some.forEach((seat, index) => {
      known.set(seat.game, states[index] ?? "unknown");
      if (states[index] === "moved") dropSeat(seat);
    });
  }
  return new Map(known);
}

function dropSeat({ game, token }: Schemas["HeldSeat"]): void {
  const holding = holdingOf(game);
  // A player's key holds their seat, whatever has become of its token.
  if (holding.owner && holding.owner === currentAccount()?.id) return;
  // Another tab may have been given a new token meanwhile.
  const color = COLORS.find((side) => holding[side] === token);
  if (color) hold(game, { ...holding, [color]: undefined });
}

export interface OwnGames {
  /** Those of the page. */
  games?: Summary[];
  count: number;
  holdings: Map<string, Holding>;
  problem: string;
}

/** This browser's games and the signed-in player's as one list, with those that wait for them first. */
export function useOwnGames(first: number): OwnGames {
  const held = useHoldings().filter(([, { white, black, claim }]) => white ?? black ?? claim);
  const holdings = new Map(held.reverse());
  const seats = [...holdings].flatMap(([game, { white, black }]) => {
    const token = white ?? black;
    return token ? [{ game, token }] : [];
  });
  const known = useRef<States>(new Map()).current;
  const asked = useRequest(JSON.stringify(seats), () => askForStates(seats, known), REFRESH_MS);
  const states = asked.answer;
  const named = useMyGames();

  const unfinished = new Map(named.games.map((game) => [game.id, game]));
  const due = named.due.map(({ id }) => id).filter((id) => unfinished.has(id));
  const inState = (state: Schemas["SeatState"]): string[] =>
    [...holdings.keys()].filter((id) => states?.get(id) === state);
  const rest = [...holdings.keys()].filter((id) => states?.get(id) !== "unknown");
  const all = [
    ...new Set([
      ...due,
      ...inState("due"),
      ...unfinished.keys(),
      ...inState("waiting"),
      ...inState("paused"),
      ...rest,
    ]),
  ];

  const ids = states && all.slice(first, first + PAGE).join(",");
  const page = useRequest(
    ids || undefined,
    async () => {
      const answer = await ask<{ games: Summary[] }>(`/games?ids=${ids}`);
      answer.games.forEach(followRematches);
      return answer;
    },
    REFRESH_MS,
  );
  return {
    games: ids === "" ? [] : page.answer?.games,
    count: all.length,
    holdings,
    problem: asked.problem || page.problem,
  };
}
