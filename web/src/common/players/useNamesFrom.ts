import { ask } from "../../platform/api/client";
import type { Schemas } from "../../platform/api/types";
import { useRequest } from "../../platform/useRequest";

type Name = Schemas["Name"];

export function useNamesFrom(start: string | undefined): Name[] | undefined {
  const path = start === undefined ? undefined : `/players?${new URLSearchParams({ name: start })}`;
  return useRequest(path, () => ask<{ players: Name[] }>(path ?? "")).answer?.players;
}
