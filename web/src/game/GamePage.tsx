import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { ask } from "../api/client";
import type { Color, Seat, Snapshot } from "../api/types";
import { fragment, Link, useTitle } from "../shared/router";
import { hold, holdingOf } from "../shared/seats";
import { announcement, sentence } from "../shared/words";
import { CoverScreen } from "./CoverScreen";
import { MarkingScreen } from "./MarkingScreen";
import { PlayScreen } from "./PlayScreen";
import { headline } from "./StatusCard";
import type { Table } from "./table";
import { useGameEvents } from "./useGameEvents";
import { useLiveGame } from "./useLiveGame";

/** Takes the seat that the link offers, if any. The secret is in the fragment, which no server or proxy sees. */
async function redeemLink(id: string): Promise<void> {
  const link = fragment();
  history.replaceState(null, "", location.pathname);
  const { white, black } = holdingOf(id);
  const [invite, code] = [link.get("invite"), link.get("seat")];
  if (!code && (!invite || white || black)) return;
  const seat = await ask<Seat>(
    `/games/${id}/${code ? "claim" : "join"}`,
    undefined,
    code ? { code } : { invite },
  );
  hold(id, { [seat.color]: seat.token });
}

/** At one device: whose turn it is to hold it. */
function nextAtDevice(game: Snapshot): Color {
  if (game.phase !== "marking") return game.turn;
  return game.needsMarks.white ? "white" : "black";
}

function Room({ id, first, notice }: { id: string; first: Snapshot; notice: string }): JSX.Element {
  const [message, tell] = useState(notice);
  const [holding, setHolding] = useState(() => holdingOf(id));
  /** Who has lifted the cover screen. */
  const [holder, setHolder] = useState<Color>();
  const shared = Boolean(holding.white && holding.black);
  const secretive = shared && first.variant === "feint";
  const viewer = secretive ? holder : (["white", "black"] as const).find((color) => holding[color]);
  const token = viewer && holding[viewer];

  const onUnseated = useCallback(() => {
    // Another tab of this browser may be where the seat went.
    const stored = holdingOf(id);
    const isStale = (color: Color): boolean =>
      stored[color] !== undefined && stored[color] === token;
    if (isStale("white") || isStale("black")) hold(id, {});
    setHolding(holdingOf(id));
    tell("Your seat has moved to another device or tab.");
  }, [id, token]);
  const { game, connected, accept } = useLiveGame(id, token, onUnseated);
  useGameEvents(game, tell);

  const next = game && nextAtDevice(game);
  const over = game?.phase === "over";
  useEffect(() => {
    if (secretive)
      setHolder((current) =>
        over ? (current ?? "white") : current === next ? current : undefined,
      );
  }, [secretive, over, next]);

  const me = shared && !over ? next : viewer;
  useTitle(game ? headline({ game, me }) : "");
  if (!game || !next) return <p class="page quiet">Connecting…</p>;

  async function post<Answer>(
    route: string,
    body: object = {},
    as = me,
  ): Promise<Answer | undefined> {
    const used = as && holding[as];
    try {
      const answer = await ask<Answer & object>(`/games/${id}/${route}`, used, body);
      if ("version" in answer && (used === token || !secretive))
        accept(answer as unknown as Snapshot);
      return answer;
    } catch (error) {
      tell(sentence(error));
      return undefined;
    }
  }

  const table: Table = { game, me, token, post, tell };
  const covered = secretive && !over && (holder !== next || game.color !== next);
  const marking = me && game.phase === "marking" && game.needsMarks[me];
  return (
    <>
      <p role="status" class="link-state">
        {connected ? "" : "Connection lost. Reconnecting…"}
      </p>
      <p aria-live="polite" class="unseen">
        {announcement(game)} {over ? "" : headline(table)}
      </p>
      {covered && <CoverScreen table={table} next={next} onReady={() => setHolder(next)} />}
      {!covered &&
        (marking ? (
          <MarkingScreen table={table} me={me} message={message} />
        ) : (
          <PlayScreen table={table} message={message} />
        ))}
    </>
  );
}

export function GamePage({ id }: { id: string }): JSX.Element {
  const [entry, setEntry] = useState<{ first?: Snapshot; notice: string; number: number }>();
  useEffect(() => {
    let number = 0;
    async function enter(): Promise<void> {
      const notice = await redeemLink(id).then(() => "", sentence);
      await ask<Snapshot>(`/games/${id}`).then(
        (first) => setEntry({ first, notice, number: ++number }),
        (error: unknown) => setEntry({ notice: sentence(error), number }),
      );
    }
    void enter();
    // A link opened over the same game changes only the fragment.
    window.addEventListener("hashchange", enter);
    return () => window.removeEventListener("hashchange", enter);
  }, [id]);

  if (!entry) return <p class="page quiet">Connecting…</p>;
  if (entry.first)
    return <Room key={entry.number} id={id} first={entry.first} notice={entry.notice} />;
  return (
    <div class="page stack">
      <h1>{entry.notice}</h1>
      <Link to="/">Start a game</Link>
    </div>
  );
}
