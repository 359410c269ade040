/** The board's sets of colours, which styles/board.css defines. */
export const BOARD_SETS = ["brown", "green", "blue", "grey", "contrast"] as const;

export type BoardSet = (typeof BOARD_SETS)[number];

/** For whoever has not chosen. */
export function systemsBoardSet(usual: BoardSet = "brown"): BoardSet {
  return matchMedia("(prefers-contrast: more)").matches ? "contrast" : usual;
}

export function showBoardSet(set: BoardSet): void {
  document.documentElement.dataset.board = set;
}

export function shownBoardSet(): BoardSet {
  return document.documentElement.dataset.board as BoardSet;
}
