import type { JSX } from "preact";
import type { Position } from "../api/types";
import { CopyField } from "../shared/CopyField";
import { holdingOf } from "../shared/seats";
import { attemptText, capital, timeControlText, VARIANT_NAMES } from "../shared/words";
import { Actions, OpenOffers } from "./Actions";
import type { Table } from "./table";

export function headline({ game, me }: Pick<Table, "game" | "me">): string {
  if (game.phase === "over") return game.ending ?? "";
  if (game.phase === "waiting") return "Waiting for an opponent";
  if (game.phase === "marking") {
    if (!me) return "The players are marking";
    return game.needsMarks[me] ? "Choose your marks" : "Your opponent is marking";
  }
  const whose =
    game.turn === me && game.opponent !== "local" ? "Your move" : `${capital(game.turn)} to move`;
  return game.check ? `${whose}: check` : whose;
}

function Invitation({ table: { game } }: { table: Table }): JSX.Element | null {
  const { invite } = holdingOf(game.id);
  if (game.phase !== "waiting" || !invite) return null;
  const isLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return (
    <>
      <p>
        {game.opponent === "anyone"
          ? "Your challenge is in the lobby. You can also send this link."
          : "Send this link to your friend."}{" "}
        The first to open it plays you.
      </p>
      <CopyField
        label="Invitation link"
        text={`${location.origin}/game/${game.id}#invite=${invite}`}
      />
      {isLoopback && (
        <p class="quiet">
          This address works only on this computer. For other devices, start with{" "}
          <code>./run serve --host 0.0.0.0</code> and open this computer’s network address.
        </p>
      )}
    </>
  );
}

export function StatusCard({
  table,
  position,
  message,
}: {
  table: Table;
  position: Position;
  message: string;
}): JSX.Element {
  const { game, me } = table;
  const attempt = position.lastMove?.attempt;
  return (
    <section class={game.phase === "over" ? "card stack status over" : "card stack status"}>
      <div>
        <h1 class="quiet">
          {VARIANT_NAMES[game.variant]} · {timeControlText(game.timeControl)}
          {!me && " · Watching"}
        </h1>
        <h2>
          {headline(table)}
          {game.result !== "*" && <span class="chip">{game.result.replaceAll("1/2", "½")}</span>}
        </h2>
      </div>
      {attempt && <p class="attempt">{attemptText(attempt)}</p>}
      <p role="alert" class="problem">
        {message}
      </p>
      <Invitation table={table} />
      <OpenOffers table={table} />
      <Actions table={table} />
    </section>
  );
}
