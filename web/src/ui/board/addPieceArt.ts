import pieceArt from "cm-chessboard/assets/pieces/standard.svg?raw";

/** For pages with no server, since one from a file may not use another file's drawings. */
export function addPieceArt(): void {
  const drawings = new DOMParser().parseFromString(pieceArt, "image/svg+xml").documentElement;
  drawings.setAttribute("class", "unseen");
  drawings.setAttribute("aria-hidden", "true");
  document.body.append(drawings);
}
