import { join } from "node:path";
import { build, type Plugin, type ResolvedConfig } from "vite";
import { messages } from "./messages/plugin.js";

/**
 * Adds embed.html to what a build has written. It is built by itself, so that it holds no more of a
 * module than it uses, and the home page's script stays in one piece.
 */
export function withEmbed(plugins: Plugin[]): Plugin {
  let app: ResolvedConfig;
  return {
    name: "with-embed",
    configResolved: (config) => void (app = config),
    async writeBundle() {
      const { root, base, mode, logLevel } = app;
      await build({
        configFile: false,
        ...{ root, base, mode, logLevel },
        publicDir: false,
        plugins: [messages({ isEmbedded: true }), ...plugins],
        resolve: { alias: app.resolve.alias },
        build: {
          outDir: app.build.outDir,
          emptyOutDir: false,
          assetsInlineLimit: 0,
          modulePreload: false,
          rollupOptions: { input: join(root, "embed.html") },
        },
      });
    },
  };
}
