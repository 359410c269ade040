// Refusals by the server itself, and of requests that are badly made.
import { t } from "@lingui/macro";
import type { Values, Wordings } from "./values";

/** No player's input leads to these, so they keep the English, for whoever mends the fault. */
const misbuilt = ({ error }: Values): string =>
  t`the app asked for something that it should not have (${error})`;

function rateLimited({ what, most, seconds }: Values): string {
  const texts: Record<string, string> = {
    "new games": t`this address has used its ${most} new games an hour: try again in ${seconds} s`,
    "new names and events": t`this address has used its ${most} new names and events an hour: try again in ${seconds} s`,
    "seconds of study time": t`this address has used its ${most} seconds of study time an hour: try again in ${seconds} s`,
  };
  return (
    texts[what] ??
    t`this address has used its ${most} seconds of engine time an hour: try again in ${seconds} s`
  );
}

export const OF_REQUESTS: Wordings = {
  "server-fault": () => t`the server could not do that, and nothing has changed`,
  "server-busy": () => t`the server is too busy for that: try again shortly`,
  "shutting-down": () => t`the server is shutting down`,
  "cannot-store": () =>
    t`the server cannot store that, so nothing has changed and the clocks are stopped: try again later`,
  "rate-limited": rateLimited,
  "too-many-connections": ({ most }) => t`this address already has ${most} connections open`,
  "request-timed-out": () => t`the request took too long to arrive`,
  "request-too-large": () => t`that is too large to send`,
  "cross-site": () =>
    t`pages of other sites may not use this server; if this is its own, start it with --public-url`,

  "bad-field": misbuilt,
  "bad-header": misbuilt,
  "bad-http": misbuilt,
  "bad-json": misbuilt,
  "bad-query": misbuilt,
  "key-in-use": misbuilt,
  "missing-field": misbuilt,
  "nested-too-deeply": misbuilt,
  "no-such-route": misbuilt,
  "out-of-range": misbuilt,
  "token-in-use": misbuilt,
  "too-many-items": misbuilt,
  "websocket-only": misbuilt,
  "wrong-method": misbuilt,
};
