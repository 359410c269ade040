import sprite from "cm-chessboard/assets/pieces/standard.svg?url";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Color, PieceType } from "../../platform/api/types";
import { afterBackoff } from "../../platform/backoff";
import { HAS_SERVER } from "../../platform/edition";

/** A browser never asks twice for an address that failed, so each new try has its own. */
function useSprite(): [address: string, onError: () => void] {
  const [tries, setTries] = useState(0);
  const [failedTry, setFailedTry] = useState<number>();
  useEffect(
    () =>
      failedTry === undefined ? undefined : afterBackoff(failedTry, () => setTries(failedTry + 1)),
    [failedTry],
  );
  // With no server the drawings are in the page itself.
  const address = !HAS_SERVER ? "" : tries === 0 ? sprite : `${sprite}?try=${tries}`;
  return [address, () => setFailedTry(tries)];
}

/** Centred on the origin of a drawing in which a square is 100 wide. */
export function PieceArt(props: { color: Color; type: PieceType; width?: number }): JSX.Element {
  const letter = props.type === "knight" ? "n" : props.type[0];
  const [address, onError] = useSprite();
  const scale = (props.width ?? 100) / 40;
  return (
    <use
      onError={onError}
      href={`${address}#${props.color[0]}${letter}`}
      transform={`scale(${scale}) translate(-20 -20)`}
    />
  );
}

export function PieceIcon(props: { color: Color; type: PieceType }): JSX.Element {
  return (
    <svg class="piece-icon" viewBox="-50 -50 100 100" aria-hidden="true">
      <PieceArt {...props} />
    </svg>
  );
}
