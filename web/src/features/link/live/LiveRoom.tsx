import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { randomMarks } from "../../../common/links/commitments";
import { positionOf } from "../../../common/links/live/rulings";
import { ownMarking } from "../../../common/links/live/secrets";
import { Session, type Shown } from "../../../common/links/live/Session";
import { changeLive, liveSeat } from "../../../common/links/live/store";
import { pageOf } from "../../../common/links/store";
import { moveMeantIn, seenBy } from "../../../common/links/view";
import { Announcement } from "../../../common/table/Announcement";
import { MarkingScreen } from "../../../common/table/MarkingScreen";
import { PlayScreen } from "../../../common/table/PlayScreen";
import { headline } from "../../../common/table/StatusCard";
import type { Keeper, Table } from "../../../common/table/table";
import { useGameEvents } from "../../../common/table/useGameEvents";
import { useTitle } from "../../../platform/router";
import { useSignal } from "../../../platform/signal";
import { keys } from "../../../platform/storage/keys";
import { useStored } from "../../../platform/storage/storage";
import { sentence, timeControlText } from "../../../platform/words";
import { ActionButton } from "../../../ui/ActionButton";
import type { RoomProps } from "../LinkRoom";
import { LinkTerms } from "../LinkTerms";
import { treeOf } from "../record";
import { RecordButtons } from "../RecordButtons";
import { StorageProblem } from "../StorageProblem";
import type { Hand } from "./HandButtons";
import { Inviting } from "./Inviting";
import { Notices, reasonForLinks } from "./Notices";
import { RelayCard } from "./RelayCard";
import { gameOf, wishFor, type Posted } from "./table";

function useSession(id: string | undefined): Session | undefined {
  const [session, setSession] = useState<Session>();
  useLayoutEffect(() => {
    const seat = id ? liveSeat(id) : undefined;
    const held = seat && Session.hold(seat);
    setSession(held);
    return () => held?.release();
  }, [id]);
  return session;
}

function usePost(session: Session, shown: Shown, tell: Table["tell"]): Table["post"] {
  const said = useRef("");
  const { seat, standing, position } = shown;
  async function answer(route: string, body: Posted): Promise<object> {
    if (route === "check")
      return { move: await moveMeantIn(position, ownMarking(seat, standing), body.move) };
    if (route === "mute") changeLive(seat.id, { isMuted: body.muted });
    else if (route !== "chat" || said.current !== body.nonce) {
      if (route === "chat") said.current = body.nonce;
      await session.wish(wishFor(route, body)).catch((error: unknown) => {
        said.current = "";
        throw error;
      });
    }
    return {};
  }
  return async <Answer,>(route: string, body = {}) => {
    tell("");
    try {
      return (await answer(route, body as Posted)) as Answer;
    } catch (error) {
      tell(sentence(error));
      return undefined;
    }
  };
}

function keeperOf(table: Table, shown: Shown, hand: Hand): Keeper {
  const { game, post, tell } = table;
  const { seat, standing, position, outcome } = shown;
  const { id, me, terms, created, isMuted = false } = seat;
  const isHandShown =
    game.phase === "waiting" ? shown.reach === "down" : reasonForLinks(shown) !== "";
  const player = { me, marking: ownMarking(seat, standing) };
  return {
    positionAt: async (ply) => seenBy(player, await positionOf(seat, standing, ply), false),
    isUnmasked: Boolean(standing.markings.white && standing.markings.black),
    terms: (
      <>
        <LinkTerms
          id={id}
          terms={terms}
          created={created}
          manner={timeControlText(game.timeControl)}
          isFinished={Boolean(outcome)}
        >
          {game.phase === "marking" && game.needsMarks[me] && (
            <ActionButton action={() => post("abort")}>{t`Abort`}</ActionButton>
          )}
        </LinkTerms>
        <RelayCard shown={shown} hand={isHandShown ? undefined : hand} />
      </>
    ),
    recordButtons: outcome && position.history.length > 0 && (
      <RecordButtons
        id={id}
        record={treeOf({ ...position, ...outcome }, created)}
        bottom={me}
        isPlain
        tell={tell}
      />
    ),
    notice: <Notices table={table} shown={shown} hand={hand} />,
    rematchPage: seat.rematch && pageOf(seat.rematch),
    chat: {
      muted: isMuted,
      messages: standing.chat.filter(({ color }) => !isMuted || color === me),
    },
  };
}

function Taken({ shown: { seat } }: { shown: Shown }): JSX.Element {
  useTitle(t`Seat taken`);
  return (
    <div class="page stack link-page">
      <p role="alert" class="card">
        {t`Somebody else accepted this invitation first. Ask your friend for another.`}
      </p>
      <LinkTerms
        id={seat.id}
        terms={seat.terms}
        created={seat.created}
        manner={t`Seat taken`}
        isFinished
      />
    </div>
  );
}

function Playing({
  session,
  shown,
  message,
  tell,
}: RoomProps & { session: Session; shown: Shown }): JSX.Element {
  const { seat } = shown;
  const { id, me } = seat;
  // Until the opponent is heard in a rematch, they may not know that it was agreed.
  const earlier = useSession(seat.peer ? undefined : seat.rematchOf?.id);
  const game = useMemo(() => gameOf(shown), [shown]);
  const bare: Table = {
    game,
    me,
    isSecretive: false,
    post: usePost(session, shown, tell),
    tell,
    message,
  };
  const hand: Hand = {
    id,
    code: game.phase === "waiting" ? undefined : () => (earlier?.code() ?? "") + session.code(),
    version: game.version,
    isOwed: (seat.peer?.has[me] ?? -1) < seat.logs[me].length,
    tell,
  };
  const keeper = keeperOf(bare, shown, hand);
  const table = { ...bare, keeper };
  useGameEvents(game, true, tell, keeper);
  useTitle(headline(table));

  function screen(): JSX.Element {
    if (game.phase === "waiting") return <Inviting table={table} shown={shown} hand={hand} />;
    // A restored seat may have marked since.
    if (game.phase !== "marking" || !game.needsMarks[me] || seat.isRestored)
      return <PlayScreen table={table} />;
    const random = (): string[] => randomMarks(seat.terms, me, game);
    return <MarkingScreen table={table} me={me} random={random} terms={keeper.terms} />;
  }

  return (
    <>
      <StorageProblem id={id} />
      <Announcement table={table} />
      {screen()}
    </>
  );
}

function Following({ session, message, tell }: RoomProps & { session: Session }): JSX.Element {
  const [shown, problem] = [useSignal(session.shown), useSignal(session.problem)];
  const [relays] = useStored(keys.relays);
  const { isByHand, isMuted } = liveSeat(session.id) ?? {};
  // What the player sets in this tab.
  useEffect(() => void session.refresh(), [session, relays, isByHand, isMuted]);
  if (!shown) return <p class="page quiet">{problem || t`Opening the game…`}</p>;
  if (shown.seat.isTaken) return <Taken shown={shown} />;
  return <Playing session={session} shown={shown} message={problem || message} tell={tell} />;
}

/** A live game in which this browser has a seat. */
export function LiveRoom({ id, ...props }: RoomProps & { id: string }): JSX.Element | null {
  const session = useSession(id);
  return session ? <Following session={session} {...props} /> : null;
}
