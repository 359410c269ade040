import { t } from "@lingui/macro";
import { useEffect, useState } from "preact/hooks";
import type { Place } from "../../platform/api/study";
import type { Position } from "../../platform/api/types";
import { siteParts } from "./siteParts";

interface Loaded<Value> {
  /** The latest that has come. */
  value?: Value;
  problem?: string;
}

/** A light `useRequest`, which needs none of the backend's code. A string is the reason for no value. */
export function useLoaded<Value extends object>(
  key: string | undefined,
  load: () => Promise<Value | string>,
): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    if (key === undefined) return;
    let isWanted = true;
    void load()
      .catch(() => t`The board could not be loaded.`)
      .then((got) => {
        if (!isWanted) return;
        setLoaded(({ value }) =>
          typeof got === "string" ? { value, problem: got } : { value: got },
        );
      });
    return () => void (isWanted = false);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the key stands for what is loaded
  }, [key]);
  return loaded;
}

export function usePosition(place: Place | undefined): Loaded<Position> {
  return useLoaded(place && JSON.stringify(place), async () => {
    const { variant, fen, moves, viewer } = place as Place;
    const asked = { variant, fen, moves, viewer, keepSecrets: true };
    const replayed = await siteParts.replay?.(asked).catch(() => undefined);
    return replayed ?? (await import("./application")).positionOrProblem(asked);
  });
}
