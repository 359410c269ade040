import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { withEmbed } from "./embedBuild";
import { messages } from "./messages/plugin.js";

/** The server sends NAME.gz to browsers that take it, and so never compresses anything itself. */
const precompress: Plugin = {
  name: "precompress",
  writeBundle({ dir = "" }, bundle) {
    for (const name of Object.keys(bundle).filter((name) => name.startsWith("assets/"))) {
      const path = join(dir, name);
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
    }
  },
};

export default defineConfig({
  plugins: [messages(), precompress, withEmbed([precompress])],
  // The Content-Security-Policy allows nothing inline.
  build: { outDir: "../build/web", emptyOutDir: true, assetsInlineLimit: 0, modulePreload: false },
});
