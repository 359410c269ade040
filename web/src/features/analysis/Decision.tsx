import type { JSX } from "preact";
import { DecisionCard } from "../../common/coach/DecisionCard";
import type { Explored, Place } from "../../platform/api/study";
import { useExplored } from "../../platform/api/useExplored";
import { useTasks } from "../../platform/api/useTasks";
import type { Tour } from "./review/useTour";

interface Question {
  place?: Place;
  /** The move that was made there, and the id of the piece that it is known to turn on. */
  move?: string;
  piece?: string;
}

/** In a review it is about the move on the board, and otherwise about the move to come. */
function questionAt(place: Place, tour: Tour | undefined): Question {
  if (!tour || tour.isInVariation) return { place };
  const { moves } = tour.review;
  const { move, call, threat } = moves[tour.ply] ?? {};
  if (!move) return {};
  const faced = moves[tour.ply - 1]?.threat;
  const isNewBluff = threat?.marked === false && threat.since === tour.ply;
  const about = call ?? (faced?.believed ? faced : isNewBluff ? threat : undefined);
  return { place: { ...place, moves: place.moves.slice(0, -1) }, move, piece: about?.id };
}

interface Props {
  place: Place;
  position: Explored;
  tour?: Tour;
  /** Shows the position after this many moves. */
  onPly: (ply: number) => void;
}

/** The card, wherever a Feint choice turns on a secret piece. */
export function Decision({ place, position, tour, onPly }: Props): JSX.Element | null {
  const { place: asked, ...about } = questionAt(place, tour);
  const before = useExplored(asked);
  const isOpen = asked !== place || position.choices.length > 0;
  const [answer] = useTasks(asked && isOpen ? [{ task: "decide", ...asked, ...about }] : []);
  const { dilemma } = answer ?? {};
  if (!dilemma || !before.isCurrent) return null;
  const piece = before.position?.pieces.find(({ square }) => square === dilemma.piece.square);
  return (
    <DecisionCard dilemma={dilemma} played={about.move} marked={piece?.marked} onPly={onPly} />
  );
}
