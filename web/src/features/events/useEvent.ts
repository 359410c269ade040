import { useEffect, useRef, useState } from "preact/hooks";
import { forgetToken, useOrganiserToken } from "../../common/players/organiser";
import { useFollowed } from "../../common/players/useFollowed";
import { ApiError, ask, isTransient } from "../../platform/api/client";
import { keepTrying } from "../../platform/api/retry";
import { BY_KEY, useAccount } from "../../platform/storage/account";
import { problemText } from "../../platform/useRequest";
import type { ClubEvent, Entrant } from "./event";

/** What the parts of an event's page share. */
export interface EventSession {
  event: ClubEvent;
  isOrganiser: boolean;
  /** Where this browser has it. An organiser with a name may have only their key. */
  token?: string;
  /** The visitor's own entry. */
  me?: Entrant;
  /** Posts to one of the event's routes until it answers. A refusal is shown, and gives false. */
  post: (route: string, body: object, as: "organiser" | "player") => Promise<boolean>;
  /** Why the last post failed, for a dialog that hides the page. */
  problem: string;
}

export function useEvent(id: string): { session?: EventSession; problem: string } {
  const account = useAccount();
  const { token, problem: linkProblem } = useOrganiserToken(id);
  const followed = useFollowed({ event: id }, () => ask<ClubEvent>(`/events/${id}`));
  const [posted, setPosted] = useState<ClubEvent>();
  const [problem, setProblem] = useState("");
  const stops = useRef<(() => void)[]>([]).current;
  useEffect(() => () => stops.forEach((stop) => stop()), [stops]);
  /** Posts go one at a time, so that a correction cannot overtake what it corrects. */
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  const { answer } = followed;
  const event = answer && posted && posted.version > answer.version ? posted : answer;
  if (!event) return { problem: followed.problem };
  const isByKey = account !== null && event.organiser === account.id;

  const post: EventSession["post"] = (route, body, as) => {
    const proof = as === "player" || isByKey ? BY_KEY : token;
    const send = (resolve: (isDone: boolean) => void): void => {
      function onAnswer(changed: object): void {
        if ("version" in changed) setPosted(changed as ClubEvent);
        setProblem("");
        resolve(true);
      }
      function onError(error: unknown): void {
        setProblem(problemText(error));
        if (proof === token && error instanceof ApiError && error.status === 401) forgetToken(id);
        if (!isTransient(error)) resolve(false);
      }
      stops.push(
        keepTrying(() => ask<object>(`/events/${id}/${route}`, proof, body), onAnswer, onError),
      );
    };
    const done = queue.current.then(() => new Promise(send));
    queue.current = done;
    return done;
  };
  const me = event.entrants.find(({ player }) => player === account?.id);
  return {
    session: { event, isOrganiser: isByKey || token !== undefined, token, me, post, problem },
    problem: problem || linkProblem || followed.problem,
  };
}
