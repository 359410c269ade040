import type { FunctionComponent } from "preact";

/** False in the two things that ./site builds, where the application runs in the browser. */
export const HAS_SERVER = import.meta.env.MODE !== "site" && import.meta.env.MODE !== "file";

/** What only those have. They fill it in, so that the server's pages carry none of it. */
export const localParts: { Notices?: FunctionComponent } = {};
