import { capital } from "../../platform/words";

export function themeName(theme: string): string {
  return capital(theme.replaceAll("-", " "));
}
