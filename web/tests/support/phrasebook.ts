// Turns whole texts from one language to another by the catalogue, as a tourist would.
import { setupI18n } from "@lingui/core";
import { compileMessage } from "@lingui/message-utils/compileMessage";

export const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
const compiled = (message) => [compileMessage(message.replace(/<\/?\d+\/?>/g, ""))].flat();

/** Each way that a message can read: a list of text, `{ name }` for a value, and `{ name, is }`. */
function readingsOf(tokens, counted) {
  let readings = [[]];
  for (const token of tokens) {
    const [name, type, { ...cases } = {}] = typeof token === "string" ? [] : token;
    delete cases.offset;
    let ways = [[name ? { name } : token === "#" && counted ? { name: counted } : token]];
    if (type)
      ways = Object.entries(cases).flatMap(([is, branch]) =>
        readingsOf([branch].flat(), type === "select" ? counted : name).map((reading) => [
          { name, is },
          ...reading,
        ]),
      );
    readings = readings.flatMap((start) => ways.map((way) => [...start, ...way]));
  }
  return readings;
}

const isText = (part) => typeof part === "string";
const patternOf = (reading) =>
  reading.map((part) => (isText(part) ? escaped(part) : part.is ? "" : "(.+?)")).join("");
const textOf = (reading) =>
  reading.map((part) => (isText(part) ? part : part.is ? "" : "…")).join("");
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export class Phrasebook {
  /** `pairs` are messages and their translations into `language`. */
  constructor(pairs, language) {
    this.i18n = setupI18n({ locale: language, messages: { [language]: {} } });
    this.entries = pairs
      .flatMap(([from, to]) =>
        readingsOf(compiled(from)).map((reading) => ({
          reading,
          text: textOf(reading),
          pattern: new RegExp(`^${patternOf(reading)}$`, "i"),
          to: compiled(to),
        })),
      )
      .filter(({ text }) => /\p{L}{2}/u.test(text))
      // The most particular first.
      .sort((one, other) => other.text.length - one.text.length);
  }

  /** German has one "Dame" for "Queen" and "queen", and a value is the second. */
  asValue(text) {
    return this.translationsOf(text).find((it) => it !== capital(it)) ?? this.translate(text);
  }

  filled({ reading, pattern, to, text: own }, text) {
    const found = pattern.exec(text).slice(1);
    const values = {};
    for (const { name, is } of reading.filter((part) => !isText(part))) {
      const isShared = JSON.stringify(to).includes(`"${is}":`);
      if (!is) values[name] = this.asValue(found.shift());
      else values[name] ??= is === "one" ? 1 : isShared ? is : this.asValue(is);
    }
    const result = this.i18n._({ id: "", message: to, values });
    return text !== own && text === capital(text) ? capital(result) : result;
  }

  /** Every translation of a text that is one whole message. */
  translationsOf(text) {
    const fitting = this.entries.filter(({ pattern }) => pattern.test(text));
    const exact = fitting.filter((entry) => entry.text === text);
    return (exact.length > 0 ? exact : fitting).map((entry) => this.filled(entry, text));
  }

  /** What is in no message, such as a name, stays as it is. */
  translate(text) {
    const [whole] = this.translationsOf(text);
    if (whole) return whole;
    const [, head, joint, rest] = /^(.+?)((?<=[.!?]) | · |, |\.$)(.*)$/s.exec(text) ?? [];
    return head ? this.translate(head) + joint + this.translate(rest) : text;
  }

  /** Patterns for the translations of all the messages in which this is found. */
  patternsAround(wanted) {
    return this.entries
      .filter(({ text }) => wanted.test(text) || wanted.test(capital(text)))
      .flatMap(({ to }) => readingsOf(to).map(patternOf));
  }
}
