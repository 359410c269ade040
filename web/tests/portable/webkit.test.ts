import { linkJourney, serverJourneys, siteJourneys } from "../support/journeys";
import { sharedServer } from "../support/server";
import { sharedWebKit } from "../support/webkit";

const open = sharedWebKit();

siteJourneys(open);
linkJourney(open);
serverJourneys(open, sharedServer());
