import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useWhile } from "../../platform/useWhile";
import { onDemand } from "../../ui/onDemand";
import type { Advice } from "../coach/HintCard";
import type { Table } from "./table";

const HintCard = onDemand(async () => (await import("../coach/HintCard")).HintCard);

export interface Hint extends Advice {
  button?: JSX.Element;
  card?: JSX.Element;
}

/** The engine's help: first a piece to look at, and then the move. Never between people. */
export function useHint({ game, me, token }: Table): Hint {
  const now = `${game.history.length} ${game.fen}`;
  const [presses, setPresses] = useWhile(now, 0);
  const [advice, setAdvice] = useWhile<Advice>(now, {});
  if (game.opponent !== "computer" || game.phase !== "playing" || !me) return {};
  const button = (
    <button
      key="hint"
      data-once
      disabled={game.turn !== me || presses > 1}
      onClick={() => setPresses(presses + 1)}
    >
      {t`Hint`}
    </button>
  );
  if (presses === 0) return { button };
  const card = <HintCard game={game} token={token} isWhole={presses > 1} onAdvice={setAdvice} />;
  return { ...advice, button, card };
}
