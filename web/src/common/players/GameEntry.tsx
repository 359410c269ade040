import type { JSX } from "preact";
import type { Color, Summary } from "../../platform/api/types";
import { Link, navigate } from "../../platform/router";
import { currentAccount, seatOfPlayer } from "../../platform/storage/account";
import { claimSeat, seatsOf, type Holding } from "../../platform/storage/seats";
import {
  capital,
  COLORS,
  dateText,
  other,
  resultText,
  startText,
  timeControlText,
  winnerOf,
} from "../../platform/words";
import { MiniBoard } from "../../ui/board/MiniBoard";
import { variantTitle } from "../../variants/wording";
import { awaits } from "./myGames";
import { PlayerName } from "./PlayerName";

interface State {
  text: string;
  tone?: "urgent" | "won" | "beaten";
}

export function ownSeat(game: Summary, holding: Holding = {}): Color | undefined {
  const seats = seatsOf(holding);
  return seats.length === 1 ? seats[0] : seatOfPlayer(game, currentAccount()?.id);
}

function stateOf(game: Summary, me: Color | undefined, isOwn: boolean): State {
  if (game.phase === "over") {
    const isForfeit = game.event && (game.absent.white || game.absent.black);
    if (game.result === "*" && !isForfeit) return { text: "Aborted" };
    if (game.result === "*")
      return me && !game.absent[me]
        ? { text: "Won by forfeit", tone: "won" }
        : { text: "Forfeited" };
    const [winner, score] = [winnerOf(game.result), resultText(game.result)];
    if (!winner) return { text: "Draw" };
    if (!me) return { text: score };
    return winner === me
      ? { text: `Won ${score}`, tone: "won" }
      : { text: `Lost ${score}`, tone: "beaten" };
  }
  if (game.phase === "waiting") return { text: "Waiting" };
  if (game.phase === "marking")
    return { text: "Marking", tone: isOwn && awaits(game, me) ? "urgent" : undefined };
  if (isOwn && game.turn === me) return { text: "Your move", tone: "urgent" };
  return { text: `Move ${Math.floor(game.plies / 2) + 1}` };
}

/** The other side, or for a stranger's game both, if anyone has a name. */
function Opponents({ game, me }: { game: Summary; me?: Color }): JSX.Element | null {
  const plateOf = (color: Color) =>
    game.players[color] ?? (color === game.host ? null : game.challenged);
  const plates = (me ? [other(me)] : COLORS).map(plateOf);
  if (!plates.some(Boolean)) return null;
  return (
    <span class="opponents">
      {plates.map((plate) =>
        plate ? <PlayerName {...plate} id={null} gain={null} /> : <span>Anonymous</span>,
      )}
    </span>
  );
}

function Description({
  game,
  me,
  children,
}: {
  game: Summary;
  me?: Color;
  children: JSX.Element;
}): JSX.Element {
  const against = {
    computer: `computer ${game.level}`,
    local: "one device",
    friend: "",
    anyone: "",
  }[game.opponent];
  const details = [
    timeControlText(game.timeControl),
    game.rated && "rated",
    game.event && `round ${game.event.round}`,
    against,
    startText(game),
  ];
  return (
    <>
      <MiniBoard board={game.board} bottom={me} />
      <span class="stack">
        <Opponents game={game} me={me} />
        <strong>{variantTitle(game.variant)}</strong>
        <small>{details.filter(Boolean).join(" · ")}</small>
        <small>
          <time dateTime={new Date(game.created).toISOString()}>{dateText(game.created)}</time>
        </small>
        <span class="row">
          {me && <small class={`side ${me}`}>as {capital(me)}</small>}
          {children}
        </span>
      </span>
    </>
  );
}

/** `side` is whose point of view it takes, if that is not the visitor's own. */
export function GameLink({
  game,
  holding = {},
  side,
}: {
  game: Summary;
  holding?: Holding;
  side?: Color;
}): JSX.Element {
  const own = ownSeat(game, holding);
  const me = side ?? own;
  const { text, tone = "" } = stateOf(game, me, me === own);
  return (
    <Link to={`/game/${game.id}`} class="entry listed">
      <Description game={game} me={me}>
        <span class={`chip ${tone}`}>{text}</span>
      </Description>
    </Link>
  );
}

export function Challenge({ game }: { game: Summary }): JSX.Element {
  // Its page has the form for a name, and a way to decline.
  const needsLook = game.challenged !== null || (game.rated && !currentAccount());
  function accept(): void {
    if (!needsLook) claimSeat(game.id, {});
    navigate(`/game/${game.id}`);
  }
  return (
    <div class="entry listed">
      <Description game={game} me={other(game.host)}>
        <button class="primary" onClick={accept}>
          {needsLook ? "Answer" : "Accept"}
        </button>
      </Description>
    </div>
  );
}
