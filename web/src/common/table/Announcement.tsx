import type { JSX } from "preact";
import { announcement, sentence } from "../../platform/words";
import { endingText } from "./absence";
import { headline } from "./StatusCard";
import type { Table } from "./table";

/** Says each move, and whose turn it is, to a screen reader. */
export function Announcement({ table }: { table: Table }): JSX.Element {
  const { game } = table;
  return (
    <p aria-live="polite" class="unseen">
      {announcement({ ...game, reason: null, check: game.check && !game.reason })}{" "}
      {game.phase === "over" ? sentence(endingText(table)) : headline(table)}
    </p>
  );
}
