import type { JSX } from "preact";
import { PlayLayout } from "./PlayLayout";
import { StatusCard } from "./StatusCard";
import { moverAt, type Table } from "./table";
import { TermsCard } from "./TermsCard";
import { Unmasking } from "./Unmasking";
import { useReview } from "./useReview";
import { traitsOf } from "../../platform/api/traits";
import { HAS_SERVER } from "../../platform/edition";
import { TypedMove } from "../../ui/board/MoveEntry";
import { useMoveInput } from "../../ui/board/useMoveInput";
import { Actions, DownloadPgn } from "./Actions";
import { ChatCard } from "./ChatCard";

export function PlayScreen({ table, onCover }: { table: Table; onCover: () => void }): JSX.Element {
  const { game, me, isSecretive } = table;
  const input = useMoveInput(moverAt(table));
  const review = useReview(table);
  const isOver = game.phase === "over";
  const hasChat = HAS_SERVER && me && (game.opponent === "friend" || game.opponent === "anyone");
  const isUnmasked = traitsOf(game.variant).hasMarks && game.result !== "*";
  return (
    <PlayLayout
      table={table}
      input={input}
      review={review}
      status={
        <StatusCard
          table={table}
          position={review.past ?? game}
          problem={review.problem || table.message}
        />
      }
      unmasking={isUnmasked && <Unmasking table={table} goTo={review.goTo} />}
      terms={
        <>
          {hasChat && <ChatCard table={table} />}
          <TermsCard table={table}>
            {isSecretive && !isOver && <button onClick={onCover}>Hide my marks</button>}
            {game.history.length > 0 && <DownloadPgn table={table} />}
          </TermsCard>
        </>
      }
    >
      {me && !isOver && <Actions table={table} me={me} />}
      {me && game.phase === "playing" && <TypedMove input={input} position={game} />}
    </PlayLayout>
  );
}
