import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../../platform/api/client";
import { quotaOf } from "../../platform/api/traits";
import type { Color, Square } from "../../platform/api/types";
import { useOncePerTap } from "../../platform/repeats";
import { tabKeys } from "../../platform/storage/keys";
import { useRequest } from "../../platform/useRequest";
import { ActionButton } from "../../ui/ActionButton";
import { BadgeIcon } from "../../ui/board/StatusBadge";
import { onDemand } from "../../ui/onDemand";
import { Problem } from "../../ui/Problem";
import { Deadline } from "./Clock";
import { Favourites } from "./Favourites";
import { GameLayout } from "./GameLayout";
import { Learning } from "./Learning";
import type { Table } from "./table";
import { TermsCard } from "./TermsCard";

const Reasons = onDemand(async () => (await import("../coach/Reasons")).Reasons);

type Fill = "suggested" | "random";
type Quota = ReturnType<typeof quotaOf>;

function Count({ met, text }: { met: boolean; text: string }): JSX.Element {
  return <span class={met ? "count met" : "count"}>{met ? `✓ ${text}` : text}</span>;
}

function Counts(props: { marks: number; pawns: number; quota: Quota }): JSX.Element {
  const { marks, pawns, quota } = props;
  if (!quota) return <Count met text={t`${marks} marked; there is no quota`} />;
  const { marks: needed, pawns: least } = quota;
  return (
    <>
      <Count met={marks === needed} text={t`${marks} of ${needed} marked`} />
      <Count met={pawns >= least} text={t`${pawns} of ${least}+ pawns`} />
    </>
  );
}

interface Props {
  table: Table;
  me: Color;
  /** Draws a marking where no server may know it. There is then no suggestion. */
  random?: () => Square[];
  /** In place of the usual card. */
  terms?: JSX.Element;
}

export function MarkingScreen({ table, me, random, terms }: Props): JSX.Element {
  const { game, token, post } = table;
  const draftKey = tabKeys.marking(game.id, me);
  const [draft, setDraft] = useState(() => draftKey.get());
  /** A marking asked of the server. It is dropped if the player chooses before it comes. */
  const [wanted, setWanted] = useState<{ fill: Fill; time: number }>();
  const [isSuggested, setSuggested] = useState(false);
  const once = useOncePerTap();
  const quota = quotaOf(game);
  const open = game.pieces.filter(({ color, odds }) => color === me && odds !== undefined);
  const pawns = open.filter(({ square, type }) => type === "pawn" && draft.includes(square)).length;
  const isValid = !quota || (draft.length === quota.marks && pawns >= quota.pawns);
  const pieces = game.pieces.map((piece) =>
    open.includes(piece)
      ? { ...piece, odds: undefined, marked: draft.includes(piece.square) }
      : piece,
  );

  function choose(squares: Square[], source?: Fill): void {
    setWanted(undefined);
    setSuggested(source === "suggested");
    setDraft(squares);
    draftKey.set(squares);
  }

  function toggle(square: Square): void {
    if (!open.some((piece) => piece.square === square)) return;
    choose(draft.includes(square) ? draft.filter((kept) => kept !== square) : [...draft, square]);
  }

  const fill = (kind: Fill): void => setWanted({ fill: kind, time: performance.now() });
  const drawn = useRequest(wanted && String(wanted.time), () =>
    ask<Record<Fill, Square[]>>(`/games/${game.id}/suggestion`, token),
  );
  const arrived = wanted && drawn.isCurrent ? drawn.answer?.[wanted.fill] : undefined;
  if (arrived) choose(arrived, wanted?.fill);

  return (
    <GameLayout
      table={table}
      position={{ ...game, pieces }}
      bottom={me}
      controls={{ onPress: once(toggle) }}
      aside={
        <>
          {/* At one device, either player's favourites would be open to the other. */}
          {quota && !table.isSecretive && (
            <Favourites me={me} draft={draft} isValid={isValid} onPick={choose} />
          )}
          {terms ?? (
            <TermsCard table={table}>
              {game.can.abort && (
                <ActionButton action={() => post("abort")}>{t`Abort`}</ActionButton>
              )}
            </TermsCard>
          )}
        </>
      }
    >
      <section class="card stack status choosing">
        <div class="row">
          <h2>{t`Choose your marks`}</h2>
          <p role="status" class="row counts">
            <Counts marks={draft.length} {...{ pawns, quota }} />
          </p>
        </div>
        <p>
          {t`Tap the pieces that will be able to capture`} <BadgeIcon status={{ marked: true }} />
        </p>
        <Learning table={table} />
        <div class="row actions fills">
          {!random && <button onClick={() => fill("suggested")}>{t`Suggest`}</button>}
          <button onClick={() => (random ? choose(random()) : fill("random"))}>{t`Random`}</button>
          <button onClick={() => choose([])}>{t`Clear`}</button>
        </div>
        <ActionButton
          class="primary big"
          disabled={!isValid || (wanted && !drawn.problem)}
          action={() => post("marks", { squares: draft })}
        >
          {t`Confirm marks`}
        </ActionButton>
        <Deadline table={table} />
        <Problem text={drawn.problem || table.message} />
        {isSuggested && <Reasons pieces={open} marks={draft} leastPawns={quota?.pawns} />}
        <p class="quiet">
          <Trans>
            The rest can only bluff, and your opponent will not know which is which. The king is
            always marked, and a marking is final.
          </Trans>
        </p>
      </section>
    </GameLayout>
  );
}
