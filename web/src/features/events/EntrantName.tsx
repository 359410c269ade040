import type { JSX } from "preact";
import { PlayerName } from "../../common/players/PlayerName";
import type { ClubEvent } from "./event";

export function EntrantName({ of }: { of?: ClubEvent["entrants"][number] }): JSX.Element {
  return <PlayerName name={of?.name ?? ""} bot={of?.bot} />;
}
