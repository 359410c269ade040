import sprite from "cm-chessboard/assets/pieces/standard.svg?url";
import type { JSX } from "preact";
import type { Color, PieceType } from "../api/types";

/** Centred on the origin of a drawing in which a square is 100 wide. */
export function PieceArt(props: { color: Color; type: PieceType; width?: number }): JSX.Element {
  const letter = props.type === "knight" ? "n" : props.type[0];
  const scale = (props.width ?? 100) / 40;
  return (
    <use
      href={`${sprite}#${props.color[0]}${letter}`}
      transform={`scale(${scale}) translate(-20 -20)`}
    />
  );
}

export function PieceIcon(props: { color: Color; type: PieceType }): JSX.Element {
  return (
    <svg class="piece-icon" viewBox="-50 -50 100 100" aria-hidden="true">
      <PieceArt {...props} />
    </svg>
  );
}
