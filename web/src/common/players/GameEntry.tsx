import { t } from "@lingui/macro";
import type { JSX } from "preact";
import type { Color, Summary } from "../../platform/api/types";
import { dateText } from "../../platform/messages/intl";
import { Link, navigate } from "../../platform/router";
import { currentAccount, seatOfPlayer } from "../../platform/storage/account";
import { claimSeat, seatsOf, type Holding } from "../../platform/storage/seats";
import {
  COLORS,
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
    if (game.result === "*" && !isForfeit) return { text: t`Aborted` };
    if (game.result === "*")
      return me && !game.absent[me]
        ? { text: t`Won by forfeit`, tone: "won" }
        : { text: t`Forfeited` };
    const [winner, score] = [winnerOf(game.result), resultText(game.result)];
    if (!winner) return { text: t`Draw` };
    if (!me) return { text: score };
    return winner === me
      ? { text: t`Won ${score}`, tone: "won" }
      : { text: t`Lost ${score}`, tone: "beaten" };
  }
  if (game.phase === "waiting") return { text: t`Waiting` };
  if (game.phase === "marking")
    return {
      text: t({ message: "Marking", context: "state" }),
      tone: isOwn && awaits(game, me) ? "urgent" : undefined,
    };
  if (isOwn && game.turn === me) return { text: t`Your move`, tone: "urgent" };
  const moveNumber = Math.floor(game.plies / 2) + 1;
  return { text: t`Move ${moveNumber}` };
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
        plate ? <PlayerName {...plate} id={null} gain={null} /> : <span>{t`Anonymous`}</span>,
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
  const { level } = game;
  const round = game.event?.round;
  const against = {
    computer: t`computer ${level}`,
    local: t`one device`,
    friend: "",
    anyone: "",
  }[game.opponent];
  const details = [
    timeControlText(game.timeControl),
    game.rated && t`rated`,
    round && t`round ${round}`,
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
          {me && <small class={`side ${me}`}>{me === "white" ? t`as White` : t`as Black`}</small>}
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
          {needsLook ? t`Answer` : t`Accept`}
        </button>
      </Description>
    </div>
  );
}
