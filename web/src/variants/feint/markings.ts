import type { VariantTraits } from "../../platform/api/types";
import { numberText } from "../../platform/messages/intl";

function choose(n: number, k: number): number {
  return k < 0 || k > n ? 0 : k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k;
}

/** How many markings the quota allows, and the share of them in which a piece is marked. */
export function markingFigures({ quota, startFen }: VariantTraits): {
  markings: string;
  pawnOdds: number;
  pieceOdds: number;
} {
  const { marks = 0, pawns: leastPawns = 0 } = quota ?? {};
  const count = (letters: RegExp): number => startFen.split(" ")[0]?.match(letters)?.length ?? 0;
  const [pawns, pieces] = [count(/P/g), count(/[NBRQ]/g)];
  let [markings, pawnMarks] = [0, 0];
  for (let marked = leastPawns; marked <= marks; marked++) {
    const ways = choose(pawns, marked) * choose(pieces, marks - marked);
    markings += ways;
    pawnMarks += ways * marked;
  }
  return {
    markings: numberText(markings),
    pawnOdds: pawnMarks / markings / pawns,
    pieceOdds: (marks - pawnMarks / markings) / pieces,
  };
}
