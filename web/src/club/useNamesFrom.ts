import { ask } from "../api/client";
import type { Schemas } from "../api/types";
import { useRequest } from "../shared/useRequest";

type Name = Schemas["Name"];

export function useNamesFrom(start: string | undefined): Name[] | undefined {
  const path = start === undefined ? undefined : `/players?${new URLSearchParams({ name: start })}`;
  return useRequest(path, () => ask<{ players: Name[] }>(path ?? "")).answer?.players;
}
