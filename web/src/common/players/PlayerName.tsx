import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { Link } from "../../platform/router";

interface Props {
  /** Without it there is no link. */
  id?: string | null;
  name: string;
  bot?: boolean;
  rating?: number | null;
  provisional?: boolean;
  gain?: number | null;
}

export function ratingText(rating: number, isProvisional = false): string {
  return `${rating}${isProvisional ? "?" : ""}`;
}

export function PlayerName({ id, name, bot, rating, provisional, gain }: Props): JSX.Element {
  return (
    <span class="player-name">
      <bdi>{id ? <Link to={`/players/${id}`}>{name}</Link> : name}</bdi>
      {bot && <span class="chip"> {t`bot`}</span>}
      {typeof rating === "number" && <span class="quiet"> {ratingText(rating, provisional)}</span>}
      {typeof gain === "number" && (
        <span class={gain < 0 ? "gain down" : "gain"}>
          {" "}
          {gain < 0 ? "−" : "+"}
          {Math.abs(gain)}
        </span>
      )}
    </span>
  );
}
