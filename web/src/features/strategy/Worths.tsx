import { t } from "@lingui/macro";
import type { JSX } from "preact";
import type { PieceType } from "../../platform/api/types";
import { numberText, percentText } from "../../platform/messages/intl";
import { pieceName } from "../../platform/names";
import { capital } from "../../platform/words";
import type { MarkFigures, Worth } from "../../variants/survey";

const nameOf = (piece: string): string => capital(pieceName(piece as PieceType));

function pawnsText({ pawns, error }: Pick<Worth, "pawns" | "error">): string {
  return error > 0 ? `${numberText(pawns, 1)} ± ${numberText(error, 1)}` : numberText(pawns);
}

export function PieceWorths({ worths }: { worths: Worth[] }): JSX.Element {
  const statuses = [...new Set(worths.map(({ marked }) => marked))];
  return (
    <table>
      <tr>
        <th>{t`Piece`}</th>
        {statuses.map((status) => (
          <th>{status === undefined ? t`In pawns` : status ? t`Marked` : t`Unmarked`}</th>
        ))}
      </tr>
      {[...new Set(worths.map(({ piece }) => piece))].map((name) => (
        <tr>
          <td>{nameOf(name)}</td>
          {statuses.map((status) => {
            const worth = worths.find(({ piece, marked }) => piece === name && marked === status);
            return <td>{worth && pawnsText(worth)}</td>;
          })}
        </tr>
      ))}
    </table>
  );
}

export function MarkWorths({ byPiece }: { byPiece: Record<string, MarkFigures> }): JSX.Element {
  return (
    <table>
      <tr>
        <th>{t`Piece`}</th>
        <th>{t`Pawns that a mark adds`}</th>
        <th>{t`How often marked`}</th>
      </tr>
      {Object.entries(byPiece).map(([piece, figures]) => (
        <tr>
          <td>{nameOf(piece)}</td>
          <td>{pawnsText(figures)}</td>
          <td>{percentText(figures.share)}</td>
        </tr>
      ))}
    </table>
  );
}
