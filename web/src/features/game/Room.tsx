import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { useLevelBeaten } from "../../common/progress/levels";
import { Announcement } from "../../common/table/Announcement";
import { MarkingScreen } from "../../common/table/MarkingScreen";
import { PlayScreen } from "../../common/table/PlayScreen";
import { headline } from "../../common/table/StatusCard";
import type { Table } from "../../common/table/table";
import { useGameEvents } from "../../common/table/useGameEvents";
import { useLiveGame, type Game } from "../../common/table/useLiveGame";
import { usePost } from "../../common/table/usePost";
import { traitsOf } from "../../platform/api/traits";
import type { Color, Snapshot } from "../../platform/api/types";
import { useTitle } from "../../platform/router";
import { currentAccount } from "../../platform/storage/account";
import { useHosting } from "../../platform/storage/hosting";
import { hold, holdingOf, seatsOf, type Holding } from "../../platform/storage/seats";
import { other } from "../../platform/words";
import { CoverScreen } from "./CoverScreen";
import { InvitationScreen, WaitingScreen } from "./WaitingScreens";

/** At one device: whose turn it is to hold it. */
function nextAtDevice(game: Snapshot): Color {
  if (game.phase !== "marking") return game.turn;
  return game.needsMarks.white ? "white" : "black";
}

/** Who holds it after the move or marking that is due. */
function afterNextAtDevice(game: Snapshot): Color {
  if (game.phase !== "marking") return other(game.turn);
  return game.needsMarks.white && game.needsMarks.black ? "black" : game.turn;
}

/** Stands in for a spectator's snapshot until that comes. */
function withoutSecrets(game: Game): Game {
  if (game.color === null || game.result !== "*") return game;
  const pieces = game.pieces.map((piece) =>
    piece.revealed ? piece : { ...piece, marked: undefined, odds: 0.5 },
  );
  return { ...game, pieces, accounted: undefined, legal: [] };
}

interface Props {
  first: Snapshot;
  holding: Holding;
  /** An invitation that awaits the visitor's answer. */
  invite?: string;
  notice: string;
}

/** Follows a game, and chooses whose view and which screen to show. */
export function Room({ first: { id, variant }, holding, invite, notice }: Props): JSX.Element {
  const [message, tell] = useState(notice);
  /** Who has lifted the cover, and for which turn. */
  const [holder, setHolder] = useState<Color>();
  const [liftedTurn, setLiftedTurn] = useState<string>();
  /** The turn whose move or marking has been sent. The cover does not wait for the answer. */
  const [endedTurn, setEndedTurn] = useState<string>();
  const seats = seatsOf(holding);
  const isShared = seats.length === 2;
  const isSecretive = isShared && traitsOf(variant).hasMarks;
  const viewer = isSecretive ? holder : seats[0];
  const token = viewer && holding[viewer];

  const onUnseated = useCallback(
    (stale: string | undefined) => {
      // Another tab of this browser may be where the seat went.
      const { white, black, claim } = holdingOf(id);
      if (stale !== white && stale !== black) return;
      hold(id, { claim });
      tell(t`Your seat has moved to another device.`);
    },
    [id],
  );
  const live = useLiveGame(id, token, onUnseated);
  const poster = usePost(live, tell);
  const { game } = live;
  useGameEvents(game, seats.length > 0, tell);
  useHosting(game, seats.length === 1);
  useLevelBeaten(game, seats.length === 1);

  const next = game && nextAtDevice(game);
  const isOver = game?.phase === "over";
  const turn = String([game?.phase, game?.history.length, next]);
  const presentTurn = useRef(turn);
  presentTurn.current = turn;
  const cover = useCallback(() => {
    setHolder(undefined);
    setLiftedTurn(undefined);
  }, []);
  useEffect(() => {
    cover();
    setEndedTurn(undefined);
  }, [turn, cover]);
  useEffect(() => {
    // Either player may be the one who comes back to the page.
    document.addEventListener("visibilitychange", cover);
    return () => document.removeEventListener("visibilitychange", cover);
  }, [cover]);

  const me = isShared && !isOver ? next : seats[0];
  useTitle(game ? headline({ game, me }) : "");
  const trouble = poster.delay || (live.connected ? "" : t`Connection lost. Reconnecting…`);
  if (!game || !next) return <p class="page quiet">{trouble || t`Connecting…`}</p>;

  async function post<Answer>(
    route: string,
    body: object = {},
    as = me,
  ): Promise<Answer | undefined> {
    const endsTurn = isSecretive && (route === "moves" || route === "marks");
    if (endsTurn) {
      setEndedTurn(turn);
      setLiftedTurn(undefined);
    }
    const answer = await poster.post<Answer>(route, body, as && holding[as]);
    if (endsTurn && !answer) setEndedTurn((ended) => (ended === turn ? undefined : ended));
    return answer;
  }

  function lift(): void {
    // The referee's objection to a move can name a secret of the player before.
    tell("");
    setHolder(next);
    setLiftedTurn(turn);
  }

  const isPublic = isSecretive && (isOver || liftedTurn !== turn || game.color !== next);
  const table: Table = {
    game: isPublic ? withoutSecrets(game) : game,
    me,
    token: isPublic ? undefined : token,
    isSecretive,
    post,
    tell: (text) => presentTurn.current === turn && tell(text),
    message,
    chatChanges: live.chatChanges,
  };

  function screen({ phase, opponent, needsMarks }: Game, due: Color): JSX.Element {
    if (isPublic && !isOver) {
      const isSending = endedTurn === turn;
      const to = isSending ? afterNextAtDevice(table.game) : due;
      return <CoverScreen key={to} table={table} next={to} isSending={isSending} onReady={lift} />;
    }
    if (phase === "waiting") {
      const { challenged } = table.game;
      const isInvited =
        !me &&
        (challenged ? challenged.id === currentAccount()?.id : (invite ?? opponent === "anyone"));
      return isInvited ? (
        <InvitationScreen table={table} invite={invite} />
      ) : (
        <WaitingScreen table={table} />
      );
    }
    if (me && phase === "marking" && needsMarks[me])
      return <MarkingScreen key={me} table={table} me={me} />;
    const isLate = invite && !me && !isOver && !message;
    return (
      <PlayScreen
        key={isPublic}
        table={
          isLate ? { ...table, message: t`This invitation has been used. You can watch.` } : table
        }
        onCover={cover}
      />
    );
  }

  return (
    <>
      <p role="status" class="link-state">
        {trouble}
      </p>
      <Announcement table={table} />
      {screen(game, next)}
    </>
  );
}
