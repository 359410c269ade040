import { t } from "@lingui/macro";
import type { ComponentChildren, JSX } from "preact";
import type { Color, Position, Schemas, Verdict } from "../../platform/api/types";
import { refusalText } from "../../platform/messages/refusals";
import { colorName } from "../../platform/names";
import { nameText, sentence } from "../../platform/words";
import type { Mover } from "../../ui/board/useMoveInput";
import type { Game } from "./useLiveGame";
import type { Review } from "./useReview";

/** What stands in for the backend, in a game that the players' own pages keep. */
export interface Keeper {
  positionAt: (ply: number) => Promise<Position>;
  /** Both players have opened all their marks. */
  isUnmasked: boolean;
  terms: JSX.Element;
  /** Where each move is drafted and sent by hand. Its card has all the player's buttons. */
  drafting?: { canMove: boolean; status: (review: Review) => JSX.Element };
  /** Review and PGN, once the game is over. */
  recordButtons?: ComponentChildren;
  /** More for the status card. */
  notice?: ComponentChildren;
  rematchPage?: string;
  chat?: Schemas["Chat"];
}

/** What the parts of the game page share. */
export interface Table {
  game: Game;
  /** The side that this device plays just now. */
  me?: Color;
  /** The token whose view is shown. */
  token?: string;
  /** Two people share the screen, and each has secrets. */
  isSecretive: boolean;
  /** Posts to one of the game's routes as a side, `me` by default. A refusal is shown, and gives undefined. */
  post: <Answer = object>(route: string, body?: object, as?: Color) => Promise<Answer | undefined>;
  /** Shows a message until the next move or action. */
  tell: (message: string) => void;
  message: string;
  chatChanges?: number;
  keeper?: Keeper;
}

export function rematchPage({ game, keeper }: Pick<Table, "game" | "keeper">): string {
  return keeper?.rematchPage ?? `/game/${game.rematch}`;
}

/** The side that is called "you". Two people at one device go by their colours. */
export function youAt({ game, me }: Pick<Table, "game" | "me">): Color | undefined {
  return game.opponent === "local" ? undefined : me;
}

export function nameOf(table: Pick<Table, "game" | "me">, color: Color): string {
  const { game } = table;
  if (game.opponent === "computer" && color !== game.host) return t`Computer`;
  const you = youAt(table);
  if (color === you) return t`You`;
  const player = game.players[color];
  if (player) return nameText(player);
  return you ? t`Opponent` : colorName(color);
}

export function moverAt({ game, me, post, tell, keeper }: Table): Mover {
  return {
    game,
    me: game.phase === "playing" && keeper?.drafting?.canMove !== false ? me : undefined,
    play: (move) => post("moves", { move, ply: game.history.length }),
    async check(text) {
      const verdict = await post<Verdict>("check", { move: text });
      if (verdict?.refusal) tell(sentence(refusalText(verdict.refusal)));
      return verdict?.move ?? undefined;
    },
  };
}
