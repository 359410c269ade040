import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ActionButton } from "../../ui/ActionButton";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";
import { EntrantName } from "./EntrantName";
import { entrantsById, type ClubEvent } from "./event";
import type { EventSession } from "./useEvent";

/** Entrants' ids, with White and Black of each board in turn. One left over has the bye. */
function seatsFor(event: ClubEvent, round: number): number[] {
  const paired = (event.rounds[round - 1] ?? []).flatMap(({ white, black }) =>
    black === null ? [] : [white, black],
  );
  // A round robin goes on pairing those who leave it.
  const isIn = ({ withdrawn }: { withdrawn: boolean }): boolean =>
    !withdrawn || event.format === "round-robin";
  return [...new Set([...paired, ...event.entrants.filter(isIn).map(({ id }) => id)])];
}

interface Props {
  session: EventSession;
  /** The next round, or the latest. */
  round: number;
  onClose: () => void;
}

export function HandPairing({ session, round, onClose }: Props): JSX.Element {
  const { event, post, problem } = session;
  const [seats, setSeats] = useState(() => seatsFor(event, round));
  const [chosen, setChosen] = useState<number>();
  const [hasTried, setTried] = useState(false);
  const entrants = entrantsById(event);
  const pairs = seats.flatMap((white, index) =>
    index % 2 === 0 ? [{ white, black: seats[index + 1] ?? null }] : [],
  );
  const keyOf = ({ white, black }: (typeof pairs)[number]): string => String([white, black].sort());
  const earlier = new Set(event.rounds.slice(0, round - 1).flatMap((boards) => boards.map(keyOf)));

  function choose(id: number): void {
    if (chosen !== undefined)
      setSeats(seats.map((seat) => (seat === id ? chosen : seat === chosen ? id : seat)));
    setChosen(chosen === undefined ? id : undefined);
  }
  const seat = (id: number): JSX.Element => (
    <button aria-pressed={id === chosen} onClick={() => choose(id)}>
      <EntrantName of={entrants.get(id)} />
    </button>
  );
  async function save(): Promise<void> {
    if (await post("rounds", { round, pairs }, "organiser")) onClose();
    else setTried(true);
  }
  return (
    <Dialog title={t`Pair round ${round} by hand`} onCancel={onClose}>
      <p class="quiet">
        <Trans>Choose two names to swap them. White is on the left.</Trans>
      </p>
      <ol class="hand-pairing">
        {pairs.map((pair, index) => (
          <li key={index}>
            <span class="quiet">{pair.black !== null && index + 1}</span>
            {seat(pair.white)}
            {pair.black === null ? <span>{t`has the bye`}</span> : seat(pair.black)}
            {earlier.has(keyOf(pair)) && (
              <small>{pair.black === null ? t`A second bye` : t`They have met already`}</small>
            )}
          </li>
        ))}
      </ol>
      <Problem text={hasTried ? problem : ""} />
      <ActionButton class="primary" action={save}>
        {round > event.rounds.length && !event.overTheBoard
          ? t`Start with these pairs`
          : t`Use these pairs`}
      </ActionButton>
    </Dialog>
  );
}
