import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import type { Color } from "../../platform/api/types";
import { Army } from "../paper/Army";
import { Draws } from "../paper/ChessRuleSheet";
import { Blank, Sheet, type Kit, type SheetProps } from "../paper/Sheet";
import { wordingOf } from "../wording";

function RuleSheet({ traits: { id, quota, noProgressLimit } }: SheetProps): JSX.Element {
  const { title } = wordingOf(id);
  const { marks, pawns } = quota ?? {};
  return (
    <Sheet title={t`${title} over the board`} class="rule-sheet">
      <p>
        <Trans>
          It is chess, except that about half of each army cannot capture, and only its owner knows
          which half. You need a chess set, a marking slip each, scissors and tape.
        </Trans>
      </p>
      <h3>{t`Before the game`}</h3>
      <ol>
        <li>
          <Trans>
            In secret, tick {marks} pieces on your slip besides the king, at least {pawns} of them
            pawns. These are <strong>marked</strong>, as the king always is.
          </Trans>
        </li>
        <li>
          <Trans>
            Out of your opponent’s sight, tape an M under each marked piece, and a U under each
            unmarked one. Set each piece on the square that your slip gives it.
          </Trans>
        </li>
        <li>
          <Trans>
            Keep the slip folded, and look at it when you like. You may take notes. Move pieces
            without tilting them.
          </Trans>
        </li>
      </ol>
      <h3>{t`Attempts`}</h3>
      <p>
        <Trans>
          Pieces move as in chess. A move that would capture is an <strong>attempt</strong>: say it,
          and then both players show the bases of the two pieces.
        </Trans>
      </p>
      <ul>
        <li>
          <Trans>
            <strong>The attacker shows M:</strong> it captures.
          </Trans>
        </li>
        <li>
          <Trans>
            <strong>The attacker shows U:</strong> it leaves the board, and the target stays, marked
            or not. A pawn that fails on the last rank promotes to nothing.
          </Trans>
        </li>
      </ul>
      <p>
        <Trans>
          Either way the turn passes. A piece that has been shown is public for good, and must be
          shown again on request. En passant is an attempt too. Write both letters, the attacker’s
          first: Nxd5:mu.
        </Trans>
      </p>
      <h3>{t`Check`}</h3>
      <p>
        <Trans>
          <strong>Check ignores marks.</strong> Even a piece that has shown U checks, mates, keeps
          the king off squares and bars castling. You may castle with an unmarked rook.
        </Trans>
      </p>
      <p>
        <Trans>
          Your king must be safe after what really happens. So an unmarked piece may block a check,
          or slide along a pin, but may not attempt the piece that checks or pins. Only you can
          tell, so when you have no legal move, say so and show your pieces. If a failed attempt is
          your only move, you must make it.
        </Trans>
      </p>
      <h3>{t`Promotion`}</h3>
      <p>
        <Trans>
          The new piece has the pawn’s status, and its secret. Stand the pawn aside, and show its
          base when the new piece’s is called for.
        </Trans>
      </p>
      <h3>{t`The end`}</h3>
      <p>
        {t`Checkmate wins.`} <Draws noProgressLimit={noProgressLimit} />{" "}
        <Trans>
          Positions are the same only if what has been shown on each square is too. Running out of
          time loses, but draws against a bare king. Afterwards, show every piece and open the
          slips.
        </Trans>
      </p>
      <h3>{t`Slips of the hand`}</h3>
      <p>
        <Trans>
          We suggest these house rules. An attempt that leaves your king in check is taken back, and
          what it showed stays public. A marking that breaks the quota, or differs from its slip,
          loses.
        </Trans>
      </p>
      <small>
        <Trans>
          Jens Niemann invented Feint Chess in 2000. He holds the copyright in its rules, its name
          and its symbol, and allows no commercial use without his authorization.
        </Trans>
      </small>
    </Sheet>
  );
}

function Slip({ traits, armies, color }: SheetProps & { color: Color }): JSX.Element {
  const { marks = 0, pawns = 0 } = traits.quota ?? {};
  const besidesKing = armies[color].filter(({ type }) => type !== "king");
  return (
    <div class="slip">
      <div>
        <Blank label={color === "white" ? t`White’s marks. Name` : t`Black’s marks. Name`} />
        <Army pieces={armies[color]} />
      </div>
      <div>
        <p>
          <Trans>
            Tick {marks} besides the king, at least {pawns} of them pawns. Cut out the labels, and
            tape one under each piece but the king, with its letter showing.
          </Trans>
        </p>
        <div class="stickers">
          {besidesKing.map((_, index) => (
            <span>{index < marks ? "M" : "U"}</span>
          ))}
        </div>
      </div>
    </div>
  );
}

function MarkingSlips(props: SheetProps): JSX.Element {
  return (
    <Sheet title={t`Marking slips for two games`}>
      <div>
        {(["white", "black", "white", "black"] as const).map((color) => (
          <Slip {...props} color={color} />
        ))}
      </div>
    </Sheet>
  );
}

export const FEINT_KIT: Kit = [
  [t`Rules`, RuleSheet],
  [t`Marking slips`, MarkingSlips],
];
