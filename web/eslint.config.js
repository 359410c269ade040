import { readFileSync } from "node:fs";
import { URL } from "node:url";
import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import typescript from "typescript-eslint";
import { parse } from "yaml";
import { floors } from "./floors.js";
import { bareStrings } from "./messages/bareStrings.js";

const api = parse(readFileSync(new URL("../docs/openapi.yaml", import.meta.url), "utf8"));
const VARIANTS = api.components.schemas.Variant.enum;
const NETWORK = ["fetch", "WebSocket", "XMLHttpRequest", "EventSource", "sendBeacon"];
const message = "Go through the Backend, so that this works with no server too.";
const STORAGE = ["localStorage", "sessionStorage"].map((name) => ({
  name,
  message: "Declare the key in src/platform/storage/keys.ts.",
}));

export default typescript.config(
  { ignores: ["src/platform/api/schema.d.ts"] },
  js.configs.recommended,
  typescript.configs.strict,
  hooks.configs["recommended-latest"],
  {
    files: ["src/**"],
    plugins: { toothless: { rules: { floors, "bare-strings": bareStrings } } },
    rules: { "toothless/floors": "error", "toothless/bare-strings": "error" },
  },
  {
    files: ["src/**"],
    ignores: [
      "src/platform/api/httpBackend.ts",
      "src/platform/local/download.ts",
      "src/platform/local/worker.ts",
      "src/platform/local/heartbeat.ts",
      "src/platform/relays/*",
    ],
    rules: {
      "no-restricted-globals": ["error", ...NETWORK.map((name) => ({ name, message })), ...STORAGE],
      "no-restricted-properties": ["error", ...NETWORK.map((property) => ({ property, message }))],
    },
  },
  {
    files: ["src/**"],
    ignores: ["src/variants/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: `Literal[value=/^(${VARIANTS.join("|")})$/]`,
          message: "Ask for the variant's traits, or put its wording in src/variants.",
        },
      ],
    },
  },
);
