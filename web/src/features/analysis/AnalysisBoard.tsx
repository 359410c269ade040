import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { arrowsIn, withArrowToggled } from "../../common/studies/comments";
import { isKnownTo, knowerIn } from "../../common/studies/knowledge";
import { isClosed, type SavedGame } from "../../common/studies/savedGame";
import {
  commentAt,
  lineThrough,
  pathTo,
  ROOT,
  withMoves,
  withNode,
  type Step,
} from "../../common/studies/tree";
import { fitsRecord, restsOnMarks, usePlace } from "../../common/studies/views";
import {
  explore,
  isAttempt,
  withoutSuffix,
  type Explored,
  type NamedMove,
} from "../../platform/api/study";
import { traitsOf } from "../../platform/api/traits";
import { useExplored } from "../../platform/api/useExplored";
import { useTasks } from "../../platform/api/useTasks";
import { endingText } from "../../platform/messages/endings";
import { keys } from "../../platform/storage/keys";
import { useStored } from "../../platform/storage/storage";
import { useRetried } from "../../platform/useRetried";
import { other } from "../../platform/words";
import type { Arrow } from "../../ui/board/Arrows";
import { StudyBoard } from "../../ui/board/StudyBoard";
import { CountCard } from "../../ui/board/Tally";
import { IconButton } from "../../ui/IconButton";
import { Stepper } from "../../ui/Stepper";
import { StudyLayout } from "../../ui/StudyLayout";
import { beliefMarks } from "./beliefs";
import { Decision } from "./Decision";
import { EngineCard, EvalBar } from "./EngineCard";
import { GameCard } from "./GameCard";
import { Losses } from "./Losses";
import { MoveTree } from "./MoveTree";
import { NodeCard } from "./NodeCard";
import { mistakesOf } from "./review/findings";
import { Guide } from "./review/Guide";
import { Learn } from "./review/Learn";
import { ReviewCard } from "./review/ReviewCard";
import { ReviewControl } from "./review/ReviewControl";
import { useGameReview } from "./review/useGameReview";
import { useTour } from "./review/useTour";
import { useSession } from "./useSession";

const CHANCES: Record<string, number> = { "1-0": 1, "0-1": 0, "1/2-1/2": 0.5 };
const NULL_MOVE = "--";

interface Props {
  opened: SavedGame;
  /** What there was to say of opening it. */
  notices: string[];
  problem: string;
  onOpen: (game: SavedGame, notices?: string[]) => void;
}

export function AnalysisBoard({ opened, onOpen, ...told }: Props): JSX.Element {
  const session = useSession(opened);
  const { game, tree, node, viewer, bottom, edit } = session;
  const [message, tell] = useState(told.problem);
  const [notices, setNotices] = useState(told.notices);
  const [engineIsOn, setEngineOn] = useStored(keys.engine);
  const [showsBeliefs, setShowsBeliefs] = useStored(keys.beliefs);
  const [deeperAt, setDeeperAt] = useState<string>();
  const { place, problem: viewProblem } = usePlace(tree, node, viewer);
  const placeKey = JSON.stringify(place) ?? "";
  const { position, isCurrent, problem } = useExplored(place);
  const current = isCurrent ? position : undefined;
  const retried = useRetried(placeKey, tell);
  const review = useGameReview(session);
  const askForAttempt = (): void =>
    tell(t`That attempt depends on an unknown status. Make it on the board, and say which.`);
  const tour = useTour(session, review, askForAttempt);
  const [isLearning, setLearning] = useState(false);
  const { hasMarks } = traitsOf(tree.variant);
  // A draw that nobody claimed leaves moves to make.
  const isOver = current?.choices.length === 0 && current.ending !== null;
  const isDeeper = deeperAt === placeKey;
  const [engine] = useTasks(
    place && engineIsOn && !isOver && !review.isRunning && !isLearning
      ? [{ task: "analyse", ...place, seconds: isDeeper ? 30 : 5 }]
      : [],
  );
  const analysis = current && engine?.analysis;

  function goTo(target: number): void {
    session.goTo(target);
    tell("");
  }
  function add(step: Step): void {
    const closed = isClosed(game) || review.isRunning;
    edit((version, at) => withMoves(version, at, [step], closed, (it) => isKnownTo(viewer, it)));
    setNotices([]);
    tell("");
  }
  async function play(move: NamedMove, next: Explored, isEngines = false): Promise<void> {
    const step: Step = { san: move.san };
    if (place && hasMarks) {
      const isSecret = isEngines || (await retried(() => restsOnMarks(place, move, next)));
      if (isSecret === undefined) return;
      step.knownTo = isSecret ? knowerIn(tree, viewer) : "all";
    }
    if (next.ending && next.choices.length === 0) step.ending = { result: next.result };
    if (place?.keepSecrets && isAttempt(move)) {
      const fits = await retried(() => fitsRecord(tree, node, move.san));
      if (fits === undefined) return;
      if (!fits) step.start = place.fen;
    }
    add(step);
  }
  const after = (san: string): Promise<Explored | undefined> =>
    retried(async () => place && explore({ ...place, moves: [...place.moves, san] }));
  async function playEngineMove({ move }: NamedMove): Promise<void> {
    const [way, ...others] =
      current?.choices.filter((choice) => withoutSuffix(choice.move) === withoutSuffix(move)) ?? [];
    if (!way || others.length > 0) return askForAttempt();
    const next = await after(way.san);
    if (next) await play(way, next, true);
  }
  async function pass(): Promise<void> {
    if (await after(NULL_MOVE)) add({ san: NULL_MOVE, knownTo: "all" });
  }

  if (isLearning && tour)
    return (
      <Learn
        game={review.played}
        review={tour.review}
        side={bottom}
        onClose={() => setLearning(false)}
      />
    );

  const verdictArrows = review.arrowsAt(node);
  // The engine's own arrows would bury what the review points at.
  const arrows = (verdictArrows.length > 0 ? [] : (analysis?.lines ?? []))
    .map(({ moves }, rank): Arrow => ({
      move: moves[0]?.move ?? "",
      tone: rank === 0 ? "best" : "other",
    }))
    .reverse()
    .concat(arrowsIn(commentAt(tree, node)), verdictArrows);
  const chance = isOver ? CHANCES[current.result] : analysis?.score.chance;
  const board = (
    <div class="with-bar">
      <EvalBar chance={chance} bottom={bottom} />
      <div>
        {place && position ? (
          <StudyBoard
            place={place}
            position={position}
            bottom={bottom}
            isOpen={isCurrent}
            {...beliefMarks(position, showsBeliefs ? analysis : undefined)}
            arrows={isCurrent ? arrows : []}
            onMove={play}
            onDraw={(from, to) =>
              edit((version, at) =>
                withNode(version, at, {
                  comment: withArrowToggled(commentAt(version, at), from, to),
                }),
              )
            }
            tell={tell}
          />
        ) : (
          <span class="diagram" />
        )}
      </div>
    </div>
  );

  const line = lineThrough(tree, node);
  const goToPly = (ply: number): void => goTo(line[ply - 1] ?? ROOT);
  const canLearn = tour && !review.isRunning && mistakesOf(tour.review.moves, bottom).length > 0;
  const action = (
    <>
      <Stepper
        ply={pathTo(tree, node).length}
        latest={line.length}
        goTo={goToPly}
        onFlip={() => session.look({ bottom: other(bottom) })}
      />
      {tour && (
        <Guide
          tour={tour}
          isDraft={review.isRunning}
          onLearn={canLearn ? () => setLearning(true) : undefined}
        />
      )}
    </>
  );
  return (
    <StudyLayout
      class={tour || review.isRunning ? "analysis coached" : "analysis"}
      board={board}
      action={action}
      under={
        <>
          {position?.pieces.some(({ odds }) => odds !== undefined) && (
            <CountCard
              position={position}
              me={viewer === "white" || viewer === "black" ? viewer : undefined}
            />
          )}
          {tour && <ReviewCard tour={tour} hasMarks={hasMarks} />}
        </>
      }
    >
      <p role="alert" class="problem">
        {viewProblem || problem || message}
      </p>
      {notices.length > 0 && (
        <div role="status" class="notice row field-row">
          <ul class="grow">
            {notices.map((notice) => (
              <li>{notice}</li>
            ))}
          </ul>
          <IconButton icon="cross" label={t`Dismiss`} onClick={() => setNotices([])} />
        </div>
      )}
      {hasMarks && place && current && (engineIsOn || tour) && (
        <Decision place={place} position={current} tour={tour} onPly={goToPly} />
      )}
      <GameCard session={session} place={place} position={current} onOpen={onOpen} />
      <section class="card lines-and-moves">
        <EngineCard
          isOn={engineIsOn}
          onToggle={() => setEngineOn(!engineIsOn)}
          beliefs={hasMarks ? [showsBeliefs, setShowsBeliefs] : undefined}
          message={current && engine}
          ending={current && endingText(current)}
          isOver={isOver}
          isWaiting={review.isRunning}
          fen={position?.fen ?? ""}
          onDeeper={isDeeper ? undefined : () => setDeeperAt(placeKey)}
          onPlay={playEngineMove}
        />
        <MoveTree tree={tree} node={node} review={review.review} onPick={goTo} />
        {position && <Losses position={position} />}
        {tree.nodes.length > 0 && <ReviewControl state={review} session={session} />}
      </section>
      <NodeCard
        session={session}
        onPass={current && !isOver && !current.check ? pass : undefined}
      />
    </StudyLayout>
  );
}
