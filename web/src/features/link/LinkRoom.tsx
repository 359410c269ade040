import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { randomMarks } from "../../common/links/commitments";
import { hasMarks, isFinished } from "../../common/links/referee";
import {
  idOf,
  stageOf,
  withAction,
  withMarks,
  type Seat,
  type Step,
} from "../../common/links/seat";
import { changeSeat, keepBoard } from "../../common/links/store";
import { moveMeant, positionFor } from "../../common/links/view";
import { MarkingScreen } from "../../common/table/MarkingScreen";
import { PlayScreen } from "../../common/table/PlayScreen";
import type { Keeper } from "../../common/table/table";
import type { Review } from "../../common/table/useReview";
import { useGameEvents } from "../../common/table/useGameEvents";
import type { Square } from "../../platform/api/types";
import { useTitle } from "../../platform/router";
import { useRequest } from "../../platform/useRequest";
import { sentence } from "../../platform/words";
import { CatchUpCard } from "./CatchUpCard";
import { LinkStatusCard } from "./LinkStatusCard";
import { LinkTerms } from "./LinkTerms";
import { StorageProblem } from "./StorageProblem";
import { tableOf } from "./table";
import { linkHeadline } from "./wording";

export interface RoomProps {
  message: string;
  tell: (message: string) => void;
}

/** A game in which this browser has a seat. */
export function LinkRoom({ seat: stored, message, tell }: RoomProps & { seat: Seat }): JSX.Element {
  const id = idOf(stored);
  const { answer: shown, problem } = useRequest(JSON.stringify(stored), async () => ({
    seat: stored,
    position: await positionFor(stored),
  }));
  const onShown = useRef<() => void>();
  useEffect(() => {
    if (shown) keepBoard(id, shown.position);
    onShown.current?.();
  }, [id, shown]);

  /** Resolves once the change is on the screen. It is dropped if the game has gone on in another tab. */
  async function change(step: Step): Promise<void> {
    tell("");
    const turns = shown?.seat.game.turns.length;
    try {
      const isChanged = await changeSeat(id, async (seat) =>
        seat.game.turns.length === turns ? step(seat) : seat,
      );
      if (isChanged) await new Promise<void>((resolve) => (onShown.current = resolve));
    } catch (error) {
      tell(sentence(error));
    }
  }

  // With a card of its own for the rest, the game screen posts only these.
  async function post<Answer>(route: string, body?: object): Promise<Answer | undefined> {
    const { squares, move } = body as { squares: Square[]; move: string };
    if (route === "marks") await change((seat) => withMarks(seat, squares));
    if (route === "moves") await change((seat) => withAction(seat, { move }));
    if (route !== "check") return undefined;
    const meant = await moveMeant(stored, move).catch((error: unknown) => tell(sentence(error)));
    return { move: meant } as Answer;
  }

  const table =
    shown && tableOf(shown.seat, shown.position, { post, tell, message: problem || message });
  useGameEvents(table?.game, false, () => undefined);
  useTitle(shown && table ? linkHeadline(shown.seat, table) : "");
  if (!shown || !table) return <p class="page quiet">{problem || t`Opening the game…`}</p>;
  const { seat } = shown;
  const status = (review: Review): JSX.Element =>
    seat.ahead ? (
      <CatchUpCard seat={seat} ahead={seat.ahead} message={table.message} change={change} />
    ) : (
      <LinkStatusCard table={table} seat={seat} review={review} change={change} />
    );
  const keeper: Keeper = {
    positionAt: (ply) => positionFor(seat, ply),
    isUnmasked: hasMarks(seat.game) && isFinished(seat.game),
    terms: (
      <LinkTerms
        id={id}
        terms={seat.game}
        created={seat.created}
        manner={t`By link`}
        isFinished={isFinished(seat.game)}
      />
    ),
    drafting: { canMove: stageOf(seat) === "moving", status },
  };
  return (
    <>
      <StorageProblem id={id} />
      {stageOf(seat) === "marking" ? (
        <MarkingScreen
          table={table}
          me={seat.me}
          random={() => randomMarks(seat.game, seat.me, shown.position)}
          terms={keeper.terms}
        />
      ) : (
        <PlayScreen table={{ ...table, keeper }} />
      )}
    </>
  );
}
