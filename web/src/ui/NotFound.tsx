import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { Link, usePath, useTitle } from "../platform/router";

export function NotFound(): JSX.Element {
  useTitle(t`Page not found`);
  const path = usePath();
  return (
    <article class="page prose">
      <h1>{t`Page not found`}</h1>
      <p class="lead">
        <Trans>
          There is nothing at <code class="address">{path}</code>. If someone sent you this link,
          check that you have all of it.
        </Trans>
      </p>
      <p>
        <Trans>
          <Link to="/">Play a game</Link>, take a <Link to="/learn">lesson</Link>, or solve a{" "}
          <Link to="/puzzles">puzzle</Link>.
        </Trans>
      </p>
    </article>
  );
}
