import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { traitsOf } from "../../platform/api/traits";
import type { Color, PieceType, Variant } from "../../platform/api/types";
import { coloredPieceName } from "../../platform/names";
import { capital } from "../../platform/words";
import { PieceIcon } from "../../ui/board/PieceArt";

export type Tool = "select" | "erase" | `${Color} ${PieceType}`;

const TYPES: PieceType[] = ["king", "queen", "rook", "bishop", "knight", "pawn"];
/** Each row of pieces ends with one of these. */
const ROWS = [
  {
    color: "white",
    tool: "select",
    label: t`Select and move`,
    path: "M6 3v16l4.5-4 3 6 2.5-1.2-3-5.8H19z",
  },
  {
    color: "black",
    tool: "erase",
    label: t`Erase`,
    path: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  },
] as const;

interface Props {
  variant: Variant;
  tool: Tool;
  onPick: (tool: Tool) => void;
}

export function Palette({ variant, tool: chosen, onPick }: Props): JSX.Element {
  const types = TYPES.filter((type) => traitsOf(variant).pieceTypes.includes(type));
  const button = (tool: Tool, label: string, icon: JSX.Element, kind: string): JSX.Element => (
    <button
      class={kind}
      aria-label={label}
      title={label}
      aria-pressed={tool === chosen}
      onClick={() => onPick(tool)}
    >
      {icon}
    </button>
  );
  return (
    <div class="palette" role="group" aria-label={t`Tools`}>
      {ROWS.map(({ color, tool, label, path }) => (
        <div>
          {types.map((type) =>
            button(
              `${color} ${type}`,
              capital(coloredPieceName(color, type)),
              <PieceIcon color={color} type={type} />,
              "piece",
            ),
          )}
          {button(
            tool,
            label,
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={path} />
            </svg>,
            "tool",
          )}
        </div>
      ))}
    </div>
  );
}
