import { describe } from "vitest";
import { linkJourney, serverJourneys, siteJourneys } from "../support/journeys";
import { sharedServer } from "../support/server";
import { sharedFirefox } from "../support/firefox";

const open = sharedFirefox();
const server = sharedServer();

// For when it stops answering: see sharedFirefox.
describe("Firefox", { retry: 3 }, () => {
  siteJourneys(open);
  linkJourney(open);
  serverJourneys(open, server);
});
