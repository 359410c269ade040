import { t } from "@lingui/macro";

/** The oldest that run the app. A test holds its styles and its manual to these. */
export const OLDEST_BROWSERS = t`Chrome 108, Firefox 121 or Safari 16.4`;

/** Of all that the app needs, these came last to Chrome and to Firefox. */
export function isTooOld(): boolean {
  return !CSS.supports("(height: 1svh) and selector(:has(a))");
}
