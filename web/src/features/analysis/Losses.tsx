import type { JSX } from "preact";
import type { Position } from "../../platform/api/types";
import { colorName } from "../../platform/names";
import { COLORS } from "../../platform/words";
import { LostPieces, Standing } from "../../ui/board/Tally";

/** Each side's lost pieces, and how it stands. */
export function Losses({ position }: { position: Position }): JSX.Element | null {
  if (!position.lost?.length && !position.accounted) return null;
  return (
    <div class="losses">
      {COLORS.map((color) => (
        <div>
          <span>
            <strong>{colorName(color)}</strong> <Standing position={position} color={color} />
          </span>
          <LostPieces position={position} color={color} />
        </div>
      ))}
    </div>
  );
}
