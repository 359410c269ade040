import type { JSX } from "preact";
import { Link, usePath, useTitle } from "../platform/router";

export function NotFound(): JSX.Element {
  useTitle("Page not found");
  return (
    <article class="page prose">
      <h1>Page not found</h1>
      <p class="lead">
        There is nothing at <code class="address">{usePath()}</code>. If someone sent you this link,
        check that you have all of it.
      </p>
      <p>
        <Link to="/">Play a game</Link>, take a <Link to="/learn">lesson</Link>, or solve a{" "}
        <Link to="/puzzles">puzzle</Link>.
      </p>
    </article>
  );
}
