import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { traitsOf } from "../../platform/api/traits";
import { HAS_SERVER } from "../../platform/edition";
import { TypedMove } from "../../ui/board/MoveEntry";
import { useMoveInput } from "../../ui/board/useMoveInput";
import { Actions, DownloadPgn } from "./Actions";
import { ChatCard } from "./ChatCard";
import { PlayLayout } from "./PlayLayout";
import { StatusCard } from "./StatusCard";
import { moverAt, type Table } from "./table";
import { TermsCard } from "./TermsCard";
import { Unmasking } from "./Unmasking";
import { useHint } from "./useHint";
import { useReview } from "./useReview";

/** The screen of every game, whoever keeps it. */
export function PlayScreen({
  table,
  onCover,
}: {
  table: Table;
  onCover?: () => void;
}): JSX.Element {
  const { game, me, isSecretive, keeper } = table;
  const mover = moverAt(table);
  const input = useMoveInput(mover);
  const review = useReview(table);
  const hint = useHint(table);
  const isOver = game.phase === "over";
  const isRemote = game.opponent === "friend" || game.opponent === "anyone";
  const hasChat = keeper ? keeper.chat : HAS_SERVER && me && isRemote;
  const isUnmasked = keeper?.isUnmasked ?? (traitsOf(game.variant).hasMarks && game.result !== "*");
  return (
    <PlayLayout
      table={table}
      input={input}
      review={review}
      hint={hint}
      status={
        keeper?.drafting?.status(review) ?? (
          <StatusCard
            table={table}
            position={review.past ?? game}
            problem={review.problem || table.message}
          />
        )
      }
      unmasking={isUnmasked && <Unmasking table={table} goTo={review.goTo} />}
      terms={
        <>
          {hasChat && <ChatCard table={table} />}
          {keeper?.terms ?? (
            <TermsCard table={table}>
              {isSecretive && !isOver && <button onClick={onCover}>{t`Hide my marks`}</button>}
              {game.history.length > 0 && <DownloadPgn table={table} />}
            </TermsCard>
          )}
        </>
      }
    >
      {me && !isOver && !keeper?.drafting && (
        <Actions table={table} me={me}>
          {hint.button}
        </Actions>
      )}
      {hint.card}
      {mover.me && <TypedMove input={input} position={game} />}
    </PlayLayout>
  );
}
