import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { endingText } from "../../common/table/absence";
import { Actions } from "../../common/table/Actions";
import { MarkingScreen } from "../../common/table/MarkingScreen";
import { headline, LastEvent } from "../../common/table/StatusCard";
import { moverAt, type Table } from "../../common/table/table";
import { useLiveGame } from "../../common/table/useLiveGame";
import { usePost } from "../../common/table/usePost";
import { ask } from "../../platform/api/client";
import type { Color, CreatedGame, NewGame } from "../../platform/api/types";
import { useRepeatShield } from "../../platform/repeats";
import { newToken } from "../../platform/storage/seats";
import { useRequest } from "../../platform/useRequest";
import { announcement } from "../../platform/words";
import { Board } from "../../ui/board/Board";
import { Legend } from "../../ui/board/Legend";
import { MoveQuestion } from "../../ui/board/MoveEntry";
import { useMoveInput } from "../../ui/board/useMoveInput";
import { Problem } from "../../ui/Problem";
import { StudyLayout } from "../../ui/StudyLayout";
import { connect } from "./application";
import { Waiting } from "./Waiting";

const ignore = (): void => undefined;

function Play(props: { table: Table; me: Color; onLeave: () => void }): JSX.Element {
  const { table, me } = props;
  const { game } = table;
  const input = useMoveInput(moverAt(table));
  const isOver = game.phase === "over";
  return (
    <StudyLayout
      board={<Board position={input.position} bottom={me} {...input.controls} />}
      action={
        <div class="row field-row">
          <h1>{headline(table)}</h1>
          {isOver && (
            <button class="primary" onClick={props.onLeave}>
              {t`New game`}
            </button>
          )}
        </div>
      }
    >
      <Problem text={table.message} />
      <p aria-live="polite" class="unseen">
        {announcement(game)} {headline(table)}
      </p>
      {isOver && <p>{endingText(table)}</p>}
      <LastEvent position={game} you={me} />
      {!isOver && <Actions table={table} me={me} />}
      {game.accounted && <Legend />}
      <MoveQuestion input={input} />
    </StudyLayout>
  );
}

function Seated({ seat, onLeave }: { seat: CreatedGame; onLeave: () => void }): JSX.Element {
  const { id, token, color: me } = seat;
  const [message, tell] = useState("");
  const live = useLiveGame(id, token, ignore);
  const { post, delay } = usePost(live, tell);
  const { game } = live;
  const trouble = delay || (live.connected ? "" : t`Connection lost. Reconnecting…`);
  if (!game) return <Waiting problem={trouble} />;
  const table: Table = {
    game,
    me,
    token,
    isSecretive: false,
    post: (route, body = {}) => post(route, body, token),
    tell,
    message: trouble || message,
  };
  if (game.phase === "marking" && game.needsMarks[me])
    return <MarkingScreen table={table} me={me} terms={<></>} />;
  return <Play table={table} me={me} onLeave={onLeave} />;
}

/** A new game, in no list and under no name. Its token lasts as long as this component. */
export function ComputerGame(props: {
  terms: Pick<NewGame, "variant" | "fen" | "color" | "level">;
  onLeave: () => void;
}): JSX.Element {
  useRepeatShield();
  const [token] = useState(newToken);
  const { answer: seat, problem } = useRequest(token, async () => {
    await connect();
    const wanted: NewGame = { ...props.terms, opponent: "computer", unlisted: true, token };
    return ask<CreatedGame>("/games", undefined, wanted);
  });
  return seat ? <Seated seat={seat} onLeave={props.onLeave} /> : <Waiting problem={problem} />;
}
