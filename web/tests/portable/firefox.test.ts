import { linkJourney, serverJourneys, siteJourneys } from "../support/journeys";
import { sharedServer } from "../support/server";
import { sharedFirefox } from "../support/firefox";

const open = sharedFirefox();

siteJourneys(open);
linkJourney(open);
serverJourneys(open, sharedServer());
