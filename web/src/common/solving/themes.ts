import { t } from "@lingui/macro";

const NAMES: Record<string, string> = {
  "check-by-turning": t`Check by turning`,
  checkmate: t`Checkmate`,
  "discovered-check": t`Discovered check`,
  fork: t`Fork`,
  "hollow-guard": t`Hollow guard`,
  "loose-piece": t`Loose piece`,
  "marks-matter": t`Marks matter`,
  "no-progress": t`No progress`,
  "out-of-check": t`Out of check`,
  promotion: t`Promotion`,
  "quiet-move": t`Quiet move`,
  sacrifice: t`Sacrifice`,
  stalemate: t`Stalemate`,
  throne: t`Throne`,
  turn: t({ message: "Turn", comment: "A puzzle's theme: a piece turns on the spot" }),
  "unmarked-check": t`Unmarked check`,
  "wins-material": t`Wins material`,
};

export function themeName(theme: string): string {
  return NAMES[theme] ?? theme;
}
