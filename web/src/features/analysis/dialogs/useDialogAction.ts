import { useState } from "preact/hooks";
import { useRetried } from "../../../platform/useRetried";

interface DialogAction {
  /** Retries the request while the dialog is open. A later one takes its place. */
  run: <Answer>(request: () => Promise<Answer>, onAnswer: (answer: Answer) => void) => void;
  isBusy: boolean;
  problem: string;
}

export function useDialogAction(): DialogAction {
  const [problem, setProblem] = useState("");
  const [isBusy, setBusy] = useState(false);
  const retried = useRetried("", setProblem);
  const run: DialogAction["run"] = async (request, onAnswer) => {
    setProblem("");
    setBusy(true);
    const answer = await retried(request);
    setBusy(false);
    if (answer !== undefined) onAnswer(answer);
  };
  return { run, isBusy, problem };
}
