import { t, Trans } from "@lingui/macro";
import type { ComponentChildren, JSX } from "preact";
import { Diagram, type DiagramProps } from "../../ui/board/Diagram";

export function Figure({
  children,
  ...diagram
}: DiagramProps & { children: ComponentChildren }): JSX.Element {
  return (
    <figure>
      <Diagram {...diagram} />
      <figcaption>{children}</figcaption>
    </figure>
  );
}

/** Each is its name, what it settles, and why. */
export function Rulings({ rulings }: { rulings: [string, string, string][] }): JSX.Element {
  return (
    <>
      <h2>{t`Our rulings`}</h2>
      <p>
        <Trans>
          These settle what the inventor’s text leaves open. They are ours, and not the inventor’s.
        </Trans>
      </p>
      <dl>
        {rulings.map(([name, ruling, reason]) => (
          <>
            <dt>{name}</dt>
            <dd>
              {ruling}{" "}
              <span class="quiet">
                <Trans>Why: {reason}</Trans>
              </span>
            </dd>
          </>
        ))}
      </dl>
    </>
  );
}
