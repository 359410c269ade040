import { useEffect, useState } from "preact/hooks";
import { traitsOf } from "../../platform/api/traits";
import type { Color, Facing, Piece, Position, Square } from "../../platform/api/types";
import type { BoardControls } from "./Board";
import { castlings, reachOf } from "./reach";

/** A move that waits for the player's word. Nothing has changed on the board. */
export type Question = { kind: "promotion"; moves: string[] } | { kind: "sacrifice"; move: string };

export interface MoveInput {
  controls: BoardControls;
  /** With a move that is on its way to the server already made. */
  position: Position;
  question?: Question;
  answer: (move: string | undefined) => void;
  /** Takes coordinates or SAN. False if the move is not legal. */
  type: (text: string) => Promise<boolean>;
}

/** Whoever the moves are made for. */
export interface Mover {
  game: Position;
  /** The side that may be moved, if any. Out of turn, its move is kept as a premove. */
  me?: Color;
  play: (move: string) => Promise<unknown>;
  /** The legal move that the text means; otherwise it shows the referee's reason. */
  check: (text: string) => Promise<string | undefined>;
}

const origin = (move: string): Square => move.slice(0, 2);
const isTurn = (move: string): boolean => move[2] === "=";
const destination = (move: string): Square => (isTurn(move) ? origin(move) : move.slice(2, 4));

/** Only the moving piece is shifted: what else happens is the referee's to say. */
function anticipated(position: Position, move: string | undefined): Position {
  if (!move || isTurn(move) || position.sacrifices?.includes(move)) return position;
  const pieces = position.pieces
    .filter(({ square }) => square !== destination(move))
    .map((piece) =>
      piece.square === origin(move) ? { ...piece, square: destination(move), attacks: [] } : piece,
    );
  return {
    ...position,
    pieces,
    check: false,
    lastMove: { from: origin(move), to: destination(move), kind: position.kinds[move] ?? "quiet" },
  };
}

export function useMoveInput({ game, me, play, check }: Mover): MoveInput {
  const ply = game.history.length;
  const traits = traitsOf(game.variant);
  const [selectedId, setSelectedId] = useState<string>();
  const [premove, setPremove] = useState<{ move: string; ply: number; id?: string }>();
  const [asked, setAsked] = useState<{ question: Question; fen: string }>();
  const [sent, setSent] = useState<{ move: string; ply: number }>();

  const playing = me !== undefined;
  const pending = sent?.ply === ply ? sent.move : undefined;
  const plyOnBoard = pending ? ply + 1 : ply;
  const myTurn = playing && game.turn === me && !pending;
  const position = anticipated(game, pending);
  const pieceOn = (square: Square) => position.pieces.find((piece) => piece.square === square);
  const canLift = (square: Square): boolean => playing && pieceOn(square)?.color === me;
  const selected = position.pieces.find(({ id }) => id === selectedId);
  const held = selected && canLift(selected.square) ? selected : undefined;
  const mayTurnAhead = playing && game.turnsLeft?.[me] !== 0;

  async function send(move: string): Promise<void> {
    setSent({ move, ply });
    await play(move);
    setSent((current) => (current?.ply === ply ? undefined : current));
  }

  function makePremove(move: string): void {
    const piece = pieceOn(origin(move));
    const isPossible =
      piece &&
      (isTurn(move) ? mayTurnAhead : reachOf(piece, position, traits).includes(destination(move)));
    setPremove(isPossible ? { move, ply: plyOnBoard, id: piece.id } : undefined);
  }

  function offer(move: string): void {
    setSelectedId(undefined);
    if (!myTurn) return makePremove(move);
    const promotions = isTurn(move)
      ? []
      : game.legal.filter((legal) => legal.slice(0, 4) === move && legal !== move);
    if (promotions.length > 0)
      setAsked({ question: { kind: "promotion", moves: promotions }, fen: game.fen });
    else if (game.sacrifices?.includes(move))
      setAsked({ question: { kind: "sacrifice", move }, fen: game.fen });
    else void (game.legal.includes(move) ? send(move) : check(move));
  }

  /** A king that is put on its rook castles. */
  function offerStep(from: Square, to: Square): void {
    const piece = pieceOn(from);
    const castling = piece && castlings(piece, position).find(({ rook }) => rook === to);
    offer(from + (castling?.to ?? to));
  }

  // A premove is tried once, on the next turn, and only by the piece that it was meant for. A
  // takeback drops it.
  // eslint-disable-next-line react-hooks/exhaustive-deps -- it runs after every render, and clears its own cause
  useEffect(() => {
    if (!premove || (playing && !myTurn && premove.ply === plyOnBoard)) return;
    setPremove(undefined);
    const fits =
      myTurn && ply === premove.ply + 1 && pieceOn(origin(premove.move))?.id === premove.id;
    // The clock is running, so a promotion is to a queen without asking.
    const move = [`${premove.move}q`, premove.move].find((each) => game.legal.includes(each));
    if (fits && move) offer(move);
  });

  function targetsOf(piece: Piece): Square[] {
    const isAtRisk = (square: Square): boolean =>
      pieceOn(square)?.type !== "king" &&
      position.pieces.some(({ color, attacks }) => color !== me && attacks.includes(square));
    // One's own piece is a target only for a recapture, so that a tap on any other selects it.
    const steps = myTurn
      ? game.legal.filter((move) => origin(move) === piece.square && !isTurn(move)).map(destination)
      : reachOf(piece, position, traits).filter((square) => !canLift(square) || isAtRisk(square));
    const rooks = castlings(piece, position).filter(({ to }) => steps.includes(to));
    return [...steps, ...rooks.map(({ rook }) => rook)];
  }
  const targets = held ? targetsOf(held) : selected?.facing ? selected.attacks : [];

  function onCancel(): void {
    setSelectedId(undefined);
    setPremove(undefined);
  }

  function onPress(square: Square): void {
    if (held && (targets.includes(square) || (myTurn && !canLift(square))))
      return offerStep(held.square, square);
    setPremove(undefined);
    setSelectedId(square === selected?.square ? undefined : pieceOn(square)?.id);
  }

  const turnMove = (facing: Facing): string => `${held?.square}=${facing}`;
  return {
    position,
    question: myTurn && asked?.fen === game.fen ? asked.question : undefined,
    answer(move) {
      setAsked(undefined);
      if (move) void send(move);
    },
    async type(text) {
      const move = await check(text);
      if (move) offer(move);
      return move !== undefined;
    },
    controls: {
      selected: selected?.square,
      targets,
      isAhead: held && !myTurn,
      premove: premove && [origin(premove.move), destination(premove.move)],
      canLift,
      onPress,
      onCancel,
      onDrop: offerStep,
      canTurn: (facing) => (myTurn ? game.legal.includes(turnMove(facing)) : mayTurnAhead),
      onTurn: (facing) => offer(turnMove(facing)),
    },
  };
}
