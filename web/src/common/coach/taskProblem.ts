import { t } from "@lingui/macro";
import type { TaskMessage } from "../../platform/api/study";
import { sentence } from "../../platform/words";

/** Why the engine has not answered, or "". */
export function taskProblem(message: TaskMessage | undefined): string {
  if (!message?.error) return "";
  const cause = sentence(message.error);
  return message.isRetrying ? `${cause} ${t`Trying again…`}` : cause;
}
