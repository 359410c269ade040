// The lint rule that refuses words for a player that are not in a message.
const MACROS = /^(t|plural|select|selectOrdinal|Trans|Plural|Select|SelectOrdinal)$/;
/** Names, and notation that reads like a word. */
const NO_WORDS = /Toothless|^Bearer |\b(PGN|FEN|CSV|SVG|GIF|JSON)\b|\S*\/\S*\/\S*( [wb] .*)?/g;
const ANY_WORD = /\p{L}{2}/u;
/** A capitalised word, or any word beside a space. */
const PROSE = /(^|\s)[A-Z][a-z]+([\s.,:!?…’]|$)|\s[a-z]{2,}([\s.,:!?…]|$)|^[a-z]{2,}[,:]?\s/;
const SHOWN_ATTRIBUTES = /^(aria-(label|description|valuetext)|alt|label|placeholder|title)$/;
/** Attributes, properties and variables that hold no words. */
const CODE_NAMES =
  /^(class|classes|className|\w+Class(es)?|rel|d|transform|viewBox|preserveAspectRatio|sandbox|allow|key|fen|moves|line|marking|headers|merge|font)$/;
/** Their arguments are for programmers or for the browser. */
const CODE_CALLS =
  /^(console\.\w+|TypeError|RangeError|RegExp|matchMedia|CSS\.supports|.*\.(querySelector(All)?|closest|matches|includes|startsWith|endsWith|setAttribute|setProperty|postMessage|get|has))$/s;

const nameOf = (node) => node?.name?.name ?? node?.name ?? node?.value;

/** Past whatever only chooses between values, to where the value goes. */
function destinationOf(node) {
  const { parent } = node;
  const passesOn =
    /^(JSXExpressionContainer|LogicalExpression|TemplateLiteral|TSAsExpression)$/.test(
      parent.type,
    ) ||
    (parent.type === "ConditionalExpression" && parent.test !== node);
  return passesOn ? destinationOf(parent) : parent;
}

function isCode(node, sourceCode) {
  const { parent } = node;
  if (/^(Import|Export|TSLiteralType|SwitchCase)/.test(parent.type)) return true;
  if (parent.key === node || parent.property === node || /^[!=]==$/.test(parent.operator))
    return true;
  const to = destinationOf(node);
  if (to.callee && CODE_CALLS.test(sourceCode.getText(to.callee))) return true;
  const holders = sourceCode.getAncestors(node).reverse();
  const holder = holders.find(({ type }) => /^(JSXAttribute|Property|VariableDecl)/.test(type));
  return CODE_NAMES.test(nameOf(holder?.name ?? holder?.key ?? holder?.id));
}

/** Whether the text is a macro's own, and not inside one of its values. */
function isInMessage(node, isMacro) {
  const { parent } = node;
  if (isMacro(parent.tag ?? parent.callee ?? parent.openingElement?.name)) return true;
  if (parent.type === "JSXAttribute") return isMacro(parent.parent.name);
  const isPart = /^(Property|ObjectExpression|JSXElement|JSXExpressionContainer)$/;
  return isPart.test(parent.type) && isInMessage(parent, isMacro);
}

export const bareStrings = {
  create(context) {
    const { sourceCode } = context;
    const macros = new Set();
    const isMacro = (name) => macros.has(name?.name);
    function check(node, text) {
      const to = node.type === "JSXText" ? node.parent : destinationOf(node);
      if (/^(code|kbd)$/.test(to.openingElement?.name.name)) return;
      const isShown = to.children || SHOWN_ATTRIBUTES.test(nameOf(to.name));
      if (!(isShown ? ANY_WORD : PROSE).test(text.replace(NO_WORDS, "0"))) return;
      if (isInMessage(node, isMacro) || (!isShown && isCode(node, sourceCode))) return;
      context.report({ node, message: "Make it a message, with t or Trans." });
    }
    return {
      "ImportDeclaration[source.value='@lingui/macro'] > ImportSpecifier"(node) {
        if (MACROS.test(node.imported.name)) macros.add(node.local.name);
        else context.report({ node, message: "Use t, even outside a function." });
      },
      "JSXText, Literal"(node) {
        if (typeof node.value === "string") check(node, node.value);
      },
      TemplateLiteral: (node) => check(node, node.quasis.map(({ value }) => value.raw).join("0")),
    };
  },
};
