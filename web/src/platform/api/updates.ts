import type { Snapshot, Update } from "./types";

/** The snapshot that the socket would have sent whole, but for the order of its pieces. */
export function withUpdate(snapshot: Snapshot, update: Update): Snapshot {
  if (!("played" in update)) return { ...snapshot, ...update };
  const { played, changedPieces, lostPiece, ...replaced } = update;
  return {
    ...snapshot,
    ...replaced,
    history: [...snapshot.history, played],
    pieces: snapshot.pieces
      .filter(({ id }) => id !== lostPiece?.id)
      .map((piece) => changedPieces.find(({ id }) => id === piece.id) ?? piece),
    lost: lostPiece ? [...snapshot.lost, lostPiece] : snapshot.lost,
  };
}
