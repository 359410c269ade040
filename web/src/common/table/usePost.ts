import { useEffect, useRef, useState } from "preact/hooks";
import type { LiveGame } from "./useLiveGame";
import { ask, isTransient } from "../../platform/api/client";
import { keepTrying } from "../../platform/api/retry";
import type { Snapshot } from "../../platform/api/types";
import { problemText } from "../../platform/useRequest";
import { sentence } from "../../platform/words";

interface Poster {
  /** Gives undefined if it was refused, or if the game moved on while its answer was lost. */
  post: <Answer>(route: string, body: object, token?: string) => Promise<Answer | undefined>;
  /** Why a request is still being tried, or "". */
  delay: string;
}

/** What would be different if the request had been carried out, or had lost its meaning. */
function occasionOf(game: Snapshot, route: string): string {
  if (["resign", "abort", "claim-result"].includes(route)) return String(game.phase === "over");
  if (route === "marks") return String(game.color && game.needsMarks[game.color]);
  return String([game.phase, game.history.length, game.rematch]);
}

/** Posts to a game's routes until they answer. Nothing is done twice, since each retry looks first. */
export function usePost({ game, accept }: LiveGame, tell: (message: string) => void): Poster {
  const [delay, setDelay] = useState("");
  const stops = useRef(new Set<() => void>()).current;
  useEffect(() => () => stops.forEach((stop) => stop()), [stops]);
  useEffect(() => setDelay(""), [game?.version]);

  function post<Answer>(route: string, body: object, token?: string): Promise<Answer | undefined> {
    let isRetry = false;
    async function request(): Promise<Answer | undefined> {
      if (!game) return undefined;
      if (isRetry) {
        const present = await ask<Snapshot>(`/games/${game.id}`, token);
        accept(present, token);
        if (occasionOf(present, route) !== occasionOf(game, route)) return undefined;
      }
      isRetry = true;
      const answer = await ask<Answer & object>(`/games/${game.id}/${route}`, token, body);
      if ("version" in answer) accept(answer as unknown as Snapshot, token);
      return answer;
    }

    tell("");
    return new Promise((resolve) => {
      function finish(answer?: Answer): void {
        stops.delete(stop);
        setDelay("");
        resolve(answer);
      }
      const stop = keepTrying(request, finish, (error) => {
        if (isTransient(error)) return setDelay(problemText(error));
        tell(sentence(error));
        finish();
      });
      stops.add(stop);
    });
  }
  return { post, delay };
}
