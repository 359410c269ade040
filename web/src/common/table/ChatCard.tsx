import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { nameOf, type Table } from "./table";
import { ask } from "../../platform/api/client";
import type { Schemas } from "../../platform/api/types";
import { tabKeys } from "../../platform/storage/keys";
import { newToken } from "../../platform/storage/seats";
import { useRequest } from "../../platform/useRequest";
import { useRetried } from "../../platform/useRetried";
import { ActionButton } from "../../ui/ActionButton";
import { Problem } from "../../ui/Problem";

/** Only the two players see it. */
export function ChatCard({ table }: { table: Table }): JSX.Element {
  const { game, token, me, chatChanges, keeper } = table;
  const path = `/games/${game.id}`;
  const [ownChanges, setOwnChanges] = useState(0);
  const { answer } = useRequest(keeper ? undefined : String([token, chatChanges, ownChanges]), () =>
    ask<Schemas["Chat"]>(`${path}/chat`, token),
  );
  const chat = keeper?.chat ?? answer;
  const [text, setText] = useState(() => tabKeys.chat(game.id).get());
  useEffect(() => tabKeys.chat(game.id).set(text), [game.id, text]);
  const [problem, setProblem] = useState("");
  const retried = useRetried(game.id, setProblem);
  /** It changes with the text, so a second Enter says nothing twice. */
  const nonce = useRef(newToken());
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => log.current?.scrollTo(0, log.current.scrollHeight),
    [chat?.messages.length],
  );

  async function post(route: string, body: object): Promise<boolean> {
    if (keeper) return Boolean(await table.post(route, body));
    setProblem("");
    const isDone = Boolean(await retried(() => ask(`${path}/${route}`, token, body)));
    if (isDone) setOwnChanges((count) => count + 1);
    return isDone;
  }
  async function say(event: Event): Promise<void> {
    event.preventDefault();
    if (text.trim() && (await post("chat", { text, nonce: nonce.current })))
      setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
  }
  function type(typed: string): void {
    nonce.current = newToken();
    setText(typed);
  }
  return (
    <section class="card stack chat" aria-label={t`Chat`}>
      <div class="row heading">
        <h2>{t`Chat`}</h2>
        <ActionButton action={() => post("mute", { muted: !chat?.muted })}>
          {chat?.muted ? t`Unmute opponent` : t`Mute opponent`}
        </ActionButton>
      </div>
      <div ref={log} role="log" aria-label={t`Messages`} tabIndex={0}>
        {chat?.messages.map((message) => (
          <p key={message.id} class={message.color === me ? "own" : undefined}>
            <bdi class="quiet">{nameOf(table, message.color)}</bdi> <bdi>{message.text}</bdi>
          </p>
        ))}
      </div>
      <Problem text={problem} />
      <form class="row field-row" onSubmit={say}>
        <input
          aria-label={t`Message`}
          maxLength={300}
          autocomplete="off"
          enterKeyHint="send"
          value={text}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
        <button>{t`Send`}</button>
      </form>
    </section>
  );
}
