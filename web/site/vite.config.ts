// For ./site. The mode "site" writes the folder, and then "file" adds toothless.html to it.
import { createHash, webcrypto } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig, transformWithEsbuild, type Plugin } from "vite";
import { withEmbed } from "../embedBuild";
import { messages } from "../messages/plugin.js";
import { HOME_DIAGRAM_PATHS } from "../src/variants/presentation";
import { requestCommand } from "../src/platform/local/commands";
import { startProgram } from "../src/platform/local/program";

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const MODULES = beside("../../build-wasm");
const OUTPUT = beside("../../build-site");

function hashOf(contents: string | Buffer): string {
  return `sha256-${createHash("sha256").update(contents).digest("base64")}`;
}

async function preparedAnswers(): Promise<object> {
  // Node 18 has no global one.
  if (!("crypto" in globalThis)) Object.assign(globalThis, { crypto: webcrypto });
  const run = await startProgram(
    await WebAssembly.compile(readFileSync(`${MODULES}/toothless.wasm`)),
  );
  run({ name: "open" }, "", () => undefined);
  run({ name: "start", now: 0 }, "", () => undefined);
  const answers = {};
  for (const path of ["/variants", ...HOME_DIAGRAM_PATHS].map((path) => `/api${path}`)) {
    run({ ...requestCommand("GET", path), now: 0 }, "", (effects) => {
      answers[path] = JSON.parse(effects).response;
      if (answers[path].status !== 200) throw new Error(`${path}: ${answers[path].text}`);
    });
  }
  return answers;
}

/** A player may name any relay, and one on their own computer needs no TLS. */
const RELAYS = "wss: ws://127.0.0.1:* ws://localhost:*";

/** It holds the pages to asking nothing of any other site but relays, whatever headers the host sends. */
function policy(scripts: string, styles: string, files: string, relays = RELAYS): string {
  return `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${scripts} 'wasm-unsafe-eval'; style-src ${styles}; img-src ${files} blob:; connect-src ${files} blob: ${relays}; manifest-src ${files}; worker-src ${files} blob:; base-uri 'none'; form-action 'none'" />`;
}

const localEntry: Plugin = {
  name: "local-entry",
  transformIndexHtml: {
    order: "pre",
    handler: (html) => html.replace("/src/app/main.tsx", "/src/app/site/main.ts"),
  },
};

/** ./site has checked it. */
const publicAddress: Plugin = {
  name: "public-address",
  transformIndexHtml() {
    const url = process.env.TOOTHLESS_PUBLIC_URL;
    if (!url) return [];
    const content = /(\/|\.html)$/.test(url) ? url : `${url}/`;
    return [{ tag: "meta", attrs: { name: "public-url", content }, injectTo: "head" }];
  },
};

const installable: Plugin = {
  name: "installable",
  transformIndexHtml: (html) =>
    html.replace("<title>", `${policy("'self'", "'self'", "'self'")}\n<title>`),
  writeBundle(_options, bundle) {
    // It is no part of the offline copy, so that a host's changes to it count at once.
    copyFileSync(beside("relays.json"), join(OUTPUT, "relays.json"));
    const names = [...Object.keys(bundle), ...readdirSync(beside("../public"))].sort();
    // Some hosts redirect index.html to the folder, and a page may not come from a kept redirect.
    const files = JSON.stringify(
      names.map((name) => [
        name === "index.html" ? "./" : name,
        hashOf(readFileSync(join(OUTPUT, name))),
      ]),
    );
    writeFileSync(
      join(OUTPUT, "service-worker.js"),
      `const VERSION = "${hashOf(files)}";\nconst FILES = ${files};\n` +
        readFileSync(beside("serviceWorker.js"), "utf8"),
    );
  },
};

const localEmbed: Plugin = {
  name: "local-embed",
  transformIndexHtml: {
    order: "pre",
    handler: (html) =>
      html
        .replace("/embed/main.tsx", "/embed/site.ts")
        .replace("<title>", `${policy("'self'", "'self'", "'self'", "")}\n<title>`),
  },
};

/** Puts gate.js in front of the page's first script. */
function gated(): Plugin {
  const gate = readFileSync(beside("gate.js"), "utf8");
  return {
    name: "gated",
    enforce: "post",
    augmentChunkHash: () => gate,
    generateBundle: {
      order: "post",
      async handler(_options, bundle) {
        const page = bundle["index.html"];
        const first = bundle[/<script .*src="\.\/(.+?)"/.exec(page.source)[1]];
        page.source = page.source.replace(/(<link rel="stylesheet".*) href=/, "$1 data-href=");
        const source = `function startApp() {${first.source}}\n${gate}`;
        first.source = (await transformWithEsbuild(source, "gate.js", { minify: true })).code;
      },
    },
  };
}

const oneFile: Plugin = {
  name: "one-file",
  enforce: "post",
  // Vite never inlines a page's icon, and a file cannot be installed.
  transformIndexHtml: {
    order: "pre",
    handler: (html) =>
      html
        .replace(/<link rel="(manifest|apple-touch-icon)".*>/g, "")
        .replace(
          "/src/app/icon.svg",
          `data:image/svg+xml;base64,${readFileSync(beside("../src/app/icon.svg"), "base64")}`,
        ),
  },
  generateBundle: {
    // After Vite has filled in what each dynamic import needs.
    order: "post",
    handler(_options, bundle) {
      function take(ending: string): string {
        const [name, part] = Object.entries(bundle).find(([name]) => name.endsWith(ending));
        Reflect.deleteProperty(bundle, name);
        return part.type === "chunk" ? part.code : String(part.source);
      }
      // Either would end or upset the script element.
      const script = take(".js").replace(/<(?=\/script|!--)/gi, "\\x3C");
      const style = take(".css");
      const source = take(".html")
        .replace(/<script .*<\/script>|<link rel="stylesheet".*>/g, "")
        .replace(
          "<title>",
          `${policy(`'${hashOf(script)}'`, `'${hashOf(style)}'`, "data:")}\n<title>`,
        )
        .replace(
          "</head>",
          () => `<style>${style}</style>\n<script type="module">${script}</script>\n</head>`,
        );
      if (Object.keys(bundle).length > 0) throw new Error(`not inlined: ${Object.keys(bundle)}`);
      this.emitFile({ type: "asset", fileName: "toothless.html", source });
    },
  },
};

export default defineConfig(async ({ mode }) => {
  const isFolder = mode === "site";
  return {
    root: beside(".."),
    base: "./",
    publicDir: isFolder && beside("../public"),
    plugins: [
      messages(isFolder ? { paddedFolder: `${MODULES}/web-padded` } : { isOneFile: true }),
      localEntry,
      publicAddress,
      isFolder ? [gated(), installable, withEmbed([localEmbed])] : oneFile,
    ],
    define: {
      PREPARED_ANSWERS: JSON.stringify(await preparedAnswers()),
      BUILT_IN_RELAYS: readFileSync(beside("relays.json"), "utf8"),
    },
    resolve: { alias: [{ find: /^(?=\w+\.bin)/, replacement: `${MODULES}/` }] },
    build: {
      outDir: OUTPUT,
      emptyOutDir: isFolder,
      assetsInlineLimit: () => !isFolder,
      modulePreload: false,
      cssCodeSplit: false,
      chunkSizeWarningLimit: 4000,
      rollupOptions: { output: { inlineDynamicImports: !isFolder } },
    },
  };
});
