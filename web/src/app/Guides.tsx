import { NotFound } from "../ui/NotFound";
import { onDemand } from "../ui/onDemand";

/** Rules, lessons, puzzles, strategy and the printed kit. They are fetched when first opened. */
export const Guides = onDemand<{ parts: string[] }>(async () => {
  const { guidePageAt } = await import("./guidePages");
  return ({ parts }) => guidePageAt(parts) ?? <NotFound />;
});
