import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import type { Color, Position } from "../../platform/api/types";
import { colorName } from "../../platform/names";
import { navigate } from "../../platform/router";
import { eventText, other, pointsText, resultText, winnerOf } from "../../platform/words";
import { ActionButton } from "../../ui/ActionButton";
import { Problem } from "../../ui/Problem";
import { NextGameButton } from "../players/NextGame";
import { endingText, forfeitWinner } from "./absence";
import { Claim } from "./Claim";
import { Deadline } from "./Clock";
import { Learning } from "./Learning";
import { makeOffer, Offers } from "./Offers";
import { nameOf, rematchPage, youAt, type Table } from "./table";

export function headline(table: Pick<Table, "game" | "me">): string {
  const { game, me } = table;
  const you = youAt(table);
  if (game.phase === "over") {
    const winner = winnerOf(game.result) ?? forfeitWinner(table);
    if (!winner && game.event && game.absent.white && game.absent.black) return t`Forfeited`;
    if (game.result === "*" && game.reason === "timeout") return t`Disputed`;
    if (!winner) return game.result === "*" ? t`No result` : t`Draw`;
    const side = colorName(winner);
    if (!you) return t`${side} won`;
    return winner === you ? t`You won` : t`You lost`;
  }
  if (game.phase === "waiting") return t`Waiting for an opponent`;
  if (game.phase === "marking") {
    if (!me) return t`The players are marking`;
    return game.needsMarks[me] ? t`Choose your marks` : t`Your opponent is marking`;
  }
  if (game.turn === you) return game.check ? t`Your move: check` : t`Your move`;
  const side = colorName(game.turn);
  return game.check ? t`${side} to move: check` : t`${side} to move`;
}

export function LastEvent({
  position,
  you,
}: {
  position: Position;
  you?: Color;
}): JSX.Element | null {
  const text = eventText(position, you);
  return text ? <p class={position.lastMove?.target ? "event attempt" : "event"}>{text}</p> : null;
}

/** The score of a run of rematches. */
function Series({ table }: { table: Table }): JSX.Element | null {
  const { game } = table;
  if (!game.rematchOf) return null;
  const first = youAt(table) ?? "white";
  return (
    <p class="series">
      <span class="quiet">
        {t({ message: "Match", comment: "Before the score of a run of rematches" })}
      </span>{" "}
      {nameOf(table, first)}{" "}
      <strong>
        {pointsText(game.series[first])}–{pointsText(game.series[other(first)])}
      </strong>{" "}
      {nameOf(table, other(first))}
    </p>
  );
}

function WhatNext({ table }: { table: Table }): JSX.Element {
  const { game, me } = table;
  const { rematch, event } = game;
  const canOffer = game.opponent === "local" ? !rematch : game.can.rematch && !game.offers.rematch;
  const hasMoves = game.history.length > 0;
  return (
    <div class="row actions">
      {me && canOffer && (
        <ActionButton key="offer" class="primary" action={() => makeOffer(table, "rematch")}>
          <Trans>Rematch</Trans>
        </ActionButton>
      )}
      {rematch && (
        <button key="follow" class="primary" onClick={() => navigate(rematchPage(table))}>
          <Trans>Go to the rematch</Trans>
        </button>
      )}
      {table.keeper?.recordButtons}
      {hasMoves && !table.keeper && (
        <button
          key="review"
          onClick={() =>
            navigate(
              `/analysis#game=${game.id}&side=${me ?? "white"}${youAt(table) ? "&mine" : ""}`,
            )
          }
        >
          <Trans>Review</Trans>
        </button>
      )}
      {event && (
        <button key="event" class="primary" onClick={() => navigate(`/events/${event.id}`)}>
          <Trans>Back to the event</Trans>
        </button>
      )}
      {!rematch && !event && (
        <button key="new" onClick={() => navigate("/")}>
          <Trans>New game</Trans>
        </button>
      )}
    </div>
  );
}

interface Props {
  table: Table;
  /** The one on the board, which may be an earlier one. */
  position: Position;
  problem: string;
}

export function StatusCard({ table, position, problem }: Props): JSX.Element {
  const { game } = table;
  const you = youAt(table);
  const isOver = game.phase === "over";
  const mood = you && (winnerOf(game.result) ?? forfeitWinner(table)) === you ? "won" : "";
  return (
    <section class={`card stack status ${isOver ? "over" : ""} ${mood}`}>
      <div>
        <h2>
          {headline(table)}
          {game.result !== "*" && <span class="result">{resultText(game.result)}</span>}
        </h2>
        {isOver && <p>{endingText(table)}</p>}
        {game.event && you && game.absent[you] && (
          <p>
            <Trans>
              You are left out of new rounds until you choose Come back on the event’s page.
            </Trans>
          </p>
        )}
      </div>
      <Problem text={problem} />
      <Offers table={table} />
      <Claim table={table} />
      {table.keeper?.notice}
      {isOver && <WhatNext table={table} />}
      {you && game.timeControl?.days && (isOver || game.turn !== you) && (
        <NextGameButton current={game.id} />
      )}
      <Deadline table={table} />
      {isOver && <Series table={table} />}
      {isOver && <Learning table={table} />}
      <LastEvent position={position} you={you} />
      {!isOver && <Series table={table} />}
    </section>
  );
}
