import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { traitsOf } from "../../platform/api/traits";
import { percentText } from "../../platform/messages/intl";
import { Link } from "../../platform/router";
import { Legend } from "../../ui/board/Legend";
import { Figure, Rulings } from "../rules/parts";
import { markingFigures } from "./markings";

const KNIGHT_AND_PAWN = "4k3/7p/8/3p4/8/2N5/7P/4K3 w - - 0 1";

const RULINGS: [string, string, string][] = [
  [
    "F1",
    t`A move is legal if your king is safe after what really happens. So an unmarked piece can block a check and slide along a pin, but cannot attempt the checking or pinning piece. Mate depends on your own marks, never on your opponent’s.`,
    t`the inventor forbids staying in check or moving into it.`,
  ],
  [
    "F2",
    t`A failed attempt is a move like any other. It can uncover check or mate, it resets the 100-ply count, and you must make it if you have no other move.`,
    t`the turn passes, and a piece leaves the board.`,
  ],
  [
    "F3",
    t`En passant is an attempt on the pawn that has just passed. If it fails, only the attacker goes.`,
    t`every capture of chess is an attempt.`,
  ],
  ["F4", t`A failed attempt on the last rank promotes nothing.`, t`the pawn never arrives.`],
  [
    "F5",
    t`Castling ignores the rook’s status. A rook lost in its own attempt takes its right with it; one that survives an attempt keeps it.`,
    t`castling captures nothing, and the survivor has not moved.`,
  ],
  [
    "F6",
    t`Repetition is judged on what is public: the chess position and the revealed statuses. An en passant square counts if a marked or an unmarked pawn could use it.`,
    t`a draw that came, or failed to come, would otherwise give a secret away.`,
  ],
  [
    "F7",
    t`When the game is over, everyone sees all the marks. An aborted game reveals nothing, and nor does the end of a line tried in study.`,
    t`a secret has no more work to do once there is a result.`,
  ],
  [
    "F8",
    t`Running out of time draws only against a bare king.`,
    t`an unmarked piece cannot take a checker, so more material can mate than in chess, and the result must not hang on a secret.`,
  ],
];

export function FeintRules(): JSX.Element {
  const { markings, ...odds } = markingFigures(traitsOf("feint"));
  const [pawnOdds, pieceOdds] = [percentText(odds.pawnOdds), percentText(odds.pieceOdds)];
  return (
    <>
      <p class="lead">
        <Trans>
          It is chess, except that about half of each army cannot capture, and only its owner knows
          which half.
        </Trans>
      </p>
      <h2>{t`Marking`}</h2>
      <p>
        <Trans>
          Before the first move, each player secretly <strong>marks</strong> eight pieces besides
          the king, at least four of them pawns. The king is always marked. Only marked pieces can
          capture; all pieces move as usual.
        </Trans>
      </p>
      <div class="figures">
        <Figure
          variant="feint"
          fen="rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 ????M???????????uummmmuumuumMmum"
        >
          <Trans>White’s view of the start: one of {markings} markings.</Trans>
        </Figure>
        <Legend />
      </div>
      <h2>{t`Attempts`}</h2>
      <p>
        <Trans>
          A move that would capture in chess is an <strong>attempt</strong>. It reveals the status
          of both pieces to everyone, for good. A marked attacker captures. An unmarked attacker
          leaves the board, and its target stays, marked or not.
        </Trans>
      </p>
      <div class="figures">
        <Figure variant="feint" fen={`${KNIGHT_AND_PAWN} M??mmM`} moves="Nxd5:mu">
          <Trans>Nxd5:mu. The knight was marked, and takes the unmarked pawn.</Trans>
        </Figure>
        <Figure variant="feint" fen={`${KNIGHT_AND_PAWN} M??umM`} moves="Nxd5:um">
          <Trans>Nxd5:um. The knight was unmarked, and is lost. The pawn is revealed.</Trans>
        </Figure>
      </div>
      <h2>{t`Check and promotion`}</h2>
      <p>
        <Trans>
          <strong>Check ignores marks.</strong> Even a piece known to be unmarked checks, mates,
          keeps the king off squares and bars castling. A promoted pawn keeps its status, and its
          secret. Draws are <Link to="/rules/chess">as in chess</Link>: the referee calls them
          without a claim, though a record of a game may play on past any but stalemate.
        </Trans>
      </p>
      <div class="figures">
        <Figure variant="feint" fen="r5k1/5ppp/8/8/8/8/8/4R1K1 w - - 0 1 uMuuuuM" moves="Re8">
          <Trans>
            Mate. White’s unmarked rook checks, and Black’s unmarked rook cannot take it.
          </Trans>
        </Figure>
      </div>
      <h2>{t`Odds`}</h2>
      <p>
        <Trans>
          A hidden piece’s odds are the share of markings, among those that fit every reveal so far,
          in which it is marked. At the start that is {pawnOdds} for a pawn and {pieceOdds} for
          another piece. Odds of none or all are shown as deduced. In a set-up position there is no
          quota, and the odds are even.
        </Trans>
      </p>
      <Rulings rulings={RULINGS} />
      <h2>{t`Credit`}</h2>
      <p>
        <Trans>
          Jens Niemann invented Feint Chess in 2000. He holds the copyright in its rules, its name
          and its symbol, and allows no commercial use without his authorization.
        </Trans>
      </p>
    </>
  );
}
