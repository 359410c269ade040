// Expands Lingui's macros in one source file, and finds its messages.
import { transformSync, types } from "@babel/core";
import macros from "babel-plugin-macros";

/**
 * @typedef {object} Message
 * @property {string} id
 * @property {string} english In ICU's format.
 * @property {string} [context] What tells it from the same English in another sense.
 * @property {string} [comment] For the translator.
 */

const IMPORTS_MACROS = /^(import .*|\}) from "@lingui\/macro";$/m;
const MACROS = ["t", "plural", "select", "selectOrdinal", "Plural", "Select"];
const RUNTIME = "/src/platform/messages/format";
const lingui = {
  // Otherwise a production build drops the English.
  extract: true,
  linguiConfig: {
    runtimeConfigModule: {
      i18nImportModule: RUNTIME,
      i18nImportName: "formatted",
      TransImportModule: RUNTIME,
      TransImportName: "Trans",
    },
  },
};

/** @returns {Message} */
function messageOf(fields) {
  const [id, english, context, comment] = ["id", "message", "context", "comment"].map(
    (name) => fields[name]?.value ?? fields[name]?.quasis?.[0].value.cooked,
  );
  return { id, english, context, comment };
}

/** What the macros wrote holds the English. This leaves only what `textOf` gives. */
const trim = (textOf) => ({
  visitor: {
    CallExpression(path) {
      if (!types.matchesPattern(path.node.callee, "formatted._")) return;
      const { properties } = path.node.arguments[0];
      const fields = Object.fromEntries(properties.map(({ key, value }) => [key.name, value]));
      const text = textOf(messageOf(fields));
      const formatted = path.node.callee.object;
      path.replaceWith(
        fields.values ? types.callExpression(formatted, [text, fields.values]) : text,
      );
    },
    JSXOpeningElement({ node }) {
      if (node.name.name !== "Trans") return;
      const fields = Object.fromEntries(
        node.attributes.map(({ name, value }) => [name.name, value.expression ?? value]),
      );
      if (!fields.id) return;
      const text = types.jsxExpressionContainer(textOf(messageOf(fields)));
      node.attributes = [
        types.jsxAttribute(types.jsxIdentifier("text"), text),
        ...node.attributes.filter(({ name }) => /^(key|values|components)$/.test(name.name)),
      ];
    },
  },
});

/** Lingui passes over a macro in another's value, which would then fail only when it is shown. */
const refuseNested = {
  visitor: {
    "TaggedTemplateExpression|CallExpression|JSXOpeningElement": {
      exit(path) {
        const { name } = path.node.tag ?? path.node.callee ?? path.node.name;
        const isLeft =
          name === "Trans"
            ? path.node.attributes[0]?.name.name !== "text"
            : MACROS.includes(name) && !path.scope.hasBinding(name);
        if (isLeft) throw path.buildCodeFrameError("Give this inner message a variable.");
      },
    },
  },
};

/**
 * @param {string} source
 * @param {string} filename
 * @param {(message: Message) => object} textOf Gives the syntax that stands for a message's text.
 * @returns {{ code: string, map: object } | undefined} Nothing, for a file with no macro.
 */
export function expandMacros(source, filename, textOf) {
  if (!/\.tsx?$/.test(filename) || !IMPORTS_MACROS.test(source)) return undefined;
  const { code, map } = transformSync(source, {
    filename,
    configFile: false,
    babelrc: false,
    browserslistConfigFile: false,
    sourceMaps: true,
    parserOpts: { plugins: ["typescript", ...(filename.endsWith("x") ? ["jsx"] : [])] },
    plugins: [[macros, { lingui }], trim(textOf), refuseNested],
  });
  return { code, map };
}
