// Node 18 has no global one, which the Nostr libraries expect.
import { webcrypto } from "node:crypto";

if (!("crypto" in globalThis)) Object.assign(globalThis, { crypto: webcrypto });
