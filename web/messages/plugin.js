// Writes each message's translation into the scripts, in one copy of them for each language, as
// assets/LANGUAGE/NAME.js. So a page fetches only its own language, and only the words that it uses.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { URL } from "node:url";
import { types } from "@babel/core";
import { compileMessage } from "@lingui/message-utils/compileMessage";
import { transformWithEsbuild } from "vite";
import { ENGLISH, readCatalogues, translationsIn } from "./catalogues.js";
import { expandMacros } from "./macros.js";
import { padded } from "./padding.js";

const LOADER = readFileSync(new URL("loader.js", import.meta.url), "utf8");
/** A call of this stands for a message until the scripts are bundled and minified. */
const MARK = "__message__";
const MARKED = new RegExp(`${MARK}\\("([^"]+)"\\)`, "g");

function importsOf(name, bundle) {
  return [name, ...bundle[name].imports.flatMap((other) => importsOf(other, bundle))];
}

/**
 * @param {object} [options]
 * @param {boolean} [options.isOneFile] One script holds every language.
 * @param {boolean} [options.isEmbedded] `lang=` in the address chooses, and storage is not read.
 * @param {string} [options.paddedFolder] Where the tests' copy goes. By default, beside the server's.
 * @returns {import("vite").Plugin[]}
 */
export function messages({ isOneFile = false, isEmbedded = false, paddedFolder } = {}) {
  const english = new Map();
  const catalogues = readCatalogues();
  const translations = new Map([
    [ENGLISH, english],
    ...[...catalogues].map(([language, catalogue]) => [language, translationsIn(catalogue)]),
  ]);
  const languages = [...translations.keys()];
  let isBuild, assets, config;

  /** A message with no translation yet stays in English. */
  const textIn = (language, id) =>
    JSON.stringify(compileMessage(translations.get(language).get(id) ?? english.get(id)));

  async function loaderOf(scripts) {
    const values = { LANGUAGES: languages, IS_EMBEDDED: isEmbedded, SCRIPTS: scripts };
    const define = Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]),
    );
    const options = { define, format: "esm", minify: true };
    return (await transformWithEsbuild(LOADER, "loader.js", options)).code;
  }

  async function writeEveryLanguageInto(chunk) {
    const choice = (_call, id) => `__choose__(${languages.map((each) => textIn(each, id))})`;
    const index = `${JSON.stringify(languages)}.indexOf(document.documentElement.lang)`;
    const start = `{${await loaderOf([])}}const __choose__=(...texts)=>texts[${index}];`;
    chunk.code = start + chunk.code.replace(MARKED, choice);
  }

  async function copyForEachLanguage(chunk, bundle, emit) {
    const name = posix.basename(chunk.fileName);
    const codeIn = (language) => chunk.code.replace(MARKED, (_call, id) => textIn(language, id));
    for (const language of catalogues.keys())
      emit(`${assets}/${language}/${name}`, codeIn(language));
    chunk.code = codeIn(ENGLISH);
    if (!chunk.isEntry) return;
    const scripts = [...new Set(importsOf(chunk.fileName, bundle))];
    emit(`${assets}/${name}`, await loaderOf(scripts.map((script) => posix.basename(script))));
    for (const page of Object.values(bundle).filter(({ fileName }) => fileName.endsWith(".html")))
      page.source = page.source.replace(chunk.fileName, `${assets}/${name}`);
  }

  function writePadded(chunks, folder) {
    if (config.build.emptyOutDir) rmSync(folder, { recursive: true, force: true });
    mkdirSync(join(folder, assets, ENGLISH), { recursive: true });
    const text = (_call, id) => JSON.stringify(compileMessage(english.get(id), padded));
    for (const { fileName, code } of chunks)
      writeFileSync(join(folder, fileName), code.replace(MARKED, text));
  }

  const expanding = {
    name: "expand-messages",
    enforce: "pre",
    config({ build }, { command }) {
      [isBuild, assets] = [command === "build", build?.assetsDir ?? "assets"];
      const names = `${assets}/${ENGLISH}/[name]-[hash].js`;
      return {
        define: { BUILT_LANGUAGES: JSON.stringify(languages) },
        build: { rollupOptions: { output: { entryFileNames: names, chunkFileNames: names } } },
      };
    },
    configResolved: (resolved) => void (config = resolved),
    transform: (source, filename) =>
      expandMacros(source, filename, (message) => {
        // Vitest bundles nothing, and reads English.
        if (!isBuild) return types.valueToNode(compileMessage(message.english));
        english.set(message.id, message.english);
        const call = types.callExpression(types.identifier(MARK), [types.valueToNode(message.id)]);
        return types.addComment(call, "leading", "#__PURE__");
      }),
  };

  const translating = {
    name: "translate-messages",
    enforce: "post",
    // Browsers keep a script for ever, so a corrected translation must change its name.
    augmentChunkHash: () => [LOADER, ...catalogues].join(),
    generateBundle: {
      // After Vite has written the pages, and what each dynamic import needs.
      order: "post",
      async handler({ dir }, bundle) {
        const emit = (fileName, source) => this.emitFile({ type: "asset", fileName, source });
        const chunks = Object.values(bundle).filter(({ type }) => type === "chunk");
        const folder = config.mode === "production" ? `${dir}-padded` : paddedFolder;
        if (folder) writePadded(chunks, folder);
        for (const chunk of chunks)
          await (isOneFile
            ? writeEveryLanguageInto(chunk)
            : copyForEachLanguage(chunk, bundle, emit));
      },
    },
  };
  return [expanding, translating];
}
