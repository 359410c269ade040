import type { JSX } from "preact";
import { AccountPage } from "../features/club/AccountPage";
import { PlayerPage } from "../features/club/PlayerPage";
import { PlayersPage } from "../features/club/PlayersPage";
import { EventPage } from "../features/events/EventPage";
import { EventsPage } from "../features/events/EventsPage";

export function ClubPages({ parts: [section, id, view] }: { parts: string[] }): JSX.Element {
  if (section === "account") return <AccountPage />;
  if (section === "players") return id ? <PlayerPage key={id} id={id} /> : <PlayersPage />;
  return id ? <EventPage key={id} id={id} view={view} /> : <EventsPage />;
}
