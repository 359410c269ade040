import { useEffect, useState } from "preact/hooks";
import { explore, type Explored, type Place } from "../api/study";
import { sentence } from "../shared/words";

export interface Exploration {
  /** The latest that has come, which stays on the board while the next is on its way. */
  position?: Explored;
  isCurrent: boolean;
  problem: string;
}

const RETRY_MS = 3000;

export function useExplored(place: Place): Exploration {
  const key = JSON.stringify(place);
  const [state, setState] = useState<{ key: string; position?: Explored; problem: string }>();
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    function fetchIt(): void {
      explore(JSON.parse(key) as Place).then(
        (position) => wanted && setState({ key, position, problem: "" }),
        (error: unknown) => {
          if (!wanted) return;
          setState((old) => ({ ...old, key: "", problem: sentence(error) }));
          timer = window.setTimeout(fetchIt, RETRY_MS);
        },
      );
    }
    fetchIt();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return {
    position: state?.position,
    isCurrent: state?.key === key,
    problem: state?.problem ?? "",
  };
}
