import type { ApiResponse, Backend } from "../api/backend";
import { backendOn } from "./backendOn";
import { GameHost } from "./GameHost";
import { gameStore } from "./gameStore";
import { keepSeats } from "./keepSeats";

/** What the home page asks, answered when the site was built, so that it need not wait for the engine. */
declare const PREPARED_ANSWERS: Record<string, ApiResponse | undefined>;

export const host = new GameHost(gameStore);
const hosted = backendOn(host);

/** The application, with the games that this browser has stored. */
export const localBackend: Backend = {
  ...hosted,
  async request(asked) {
    keepSeats();
    return (asked.method === "GET" && PREPARED_ANSWERS[asked.path]) || hosted.request(asked);
  },
};
