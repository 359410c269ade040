import { test } from "vitest";
import { liveJourney } from "../support/liveJourney";
import { siteBrowser } from "../support/local";
import { sharedWebKit } from "../support/webkit";

const [visit, openWebKit] = [siteBrowser(), sharedWebKit()];

test(
  "a Chromium phone and WebKit play Feint and Feeble from one link, through bad relays",
  () => liveJourney(visit, openWebKit),
  300_000,
);
