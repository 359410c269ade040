function pliesBefore(fen: string): number {
  const fields = fen.trim().split(/\s+/);
  return 2 * ((Number(fields[5]) || 1) - 1) + Number(fields[1] === "b");
}

export function isWhitesPly(fen: string, ply: number): boolean {
  return (pliesBefore(fen) + ply) % 2 === 0;
}

export function fullMove(fen: string, ply: number): number {
  return Math.floor((pliesBefore(fen) + ply) / 2) + 1;
}

/** Such as "12." or "12…", for the move after so many plies. */
export function moveNumber(fen: string, ply: number): string {
  return `${fullMove(fen, ply)}${isWhitesPly(fen, ply) ? "." : "…"}`;
}
