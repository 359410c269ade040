import type { JSX } from "preact";
import type { Color } from "../../platform/api/types";
import { capital } from "../../platform/words";
import { Army } from "../paper/Army";
import { Draws } from "../paper/ChessRuleSheet";
import { Blank, Sheet, type Kit, type SheetProps } from "../paper/Sheet";

function RuleSheet({ traits: { title, quota, noProgressLimit } }: SheetProps): JSX.Element {
  return (
    <Sheet title={`${title} over the board`} class="rule-sheet">
      <p>
        It is chess, except that about half of each army cannot capture, and only its owner knows
        which half. You need a chess set, a marking slip each, scissors and tape.
      </p>
      <h3>Before the game</h3>
      <ol>
        <li>
          In secret, tick {quota?.marks} pieces on your slip besides the king, at least{" "}
          {quota?.pawns} of them pawns. These are <strong>marked</strong>, as the king always is.
        </li>
        <li>
          Out of your opponent’s sight, tape an M under each marked piece, and a U under each
          unmarked one. Set each piece on the square that your slip gives it.
        </li>
        <li>
          Keep the slip folded, and look at it when you like. You may take notes. Move pieces
          without tilting them.
        </li>
      </ol>
      <h3>Attempts</h3>
      <p>
        Pieces move as in chess. A move that would capture is an <strong>attempt</strong>: say it,
        and then both players show the bases of the two pieces.
      </p>
      <ul>
        <li>
          <strong>The attacker shows M:</strong> it captures.
        </li>
        <li>
          <strong>The attacker shows U:</strong> it leaves the board, and the target stays, marked
          or not. A pawn that fails on the last rank promotes to nothing.
        </li>
      </ul>
      <p>
        Either way the turn passes. A piece that has been shown is public for good, and must be
        shown again on request. En passant is an attempt too. Write both letters, the attacker’s
        first: Nxd5:mu.
      </p>
      <h3>Check</h3>
      <p>
        <strong>Check ignores marks.</strong> Even a piece that has shown U checks, mates, keeps the
        king off squares and bars castling. You may castle with an unmarked rook.
      </p>
      <p>
        Your king must be safe after what really happens. So an unmarked piece may block a check, or
        slide along a pin, but may not attempt the piece that checks or pins. Only you can tell, so
        when you have no legal move, say so and show your pieces. If a failed attempt is your only
        move, you must make it.
      </p>
      <h3>Promotion</h3>
      <p>
        The new piece has the pawn’s status, and its secret. Stand the pawn aside, and show its base
        when the new piece’s is called for.
      </p>
      <h3>The end</h3>
      <p>
        Checkmate wins. <Draws noProgressLimit={noProgressLimit} /> Positions are the same only if
        what has been shown on each square is too. Running out of time loses, but draws against a
        bare king. Afterwards, show every piece and open the slips.
      </p>
      <h3>Slips of the hand</h3>
      <p>
        We suggest these house rules. An attempt that leaves your king in check is taken back, and
        what it showed stays public. A marking that breaks the quota, or differs from its slip,
        loses.
      </p>
      <small>
        Jens Niemann invented Feint Chess in 2000. He holds the copyright in its rules, its name and
        its symbol, and allows no commercial use without his authorization.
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
        <Blank label={`${capital(color)}’s marks. Name`} />
        <Army pieces={armies[color]} />
      </div>
      <div>
        <p>
          Tick {marks} besides the king, at least {pawns} of them pawns. Cut out the labels, and
          tape one under each piece but the king, with its letter showing.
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
    <Sheet title="Marking slips for two games">
      <div>
        {(["white", "black", "white", "black"] as const).map((color) => (
          <Slip {...props} color={color} />
        ))}
      </div>
    </Sheet>
  );
}

export const FEINT_KIT: Kit = { Rules: RuleSheet, "Marking slips": MarkingSlips };
