// What Lingui's macros expand to. Nothing else calls these.
import { setupI18n } from "@lingui/core";
import { cloneElement, Fragment, h, type ComponentChild, type JSX, type VNode } from "preact";
import { LANGUAGE, LOCALES } from "./language";

type Values = Record<string, unknown>;

const i18n = setupI18n({ locale: LANGUAGE, locales: LOCALES, messages: { [LANGUAGE]: {} } });

// A name may hold what reads as a tag, or as one of Lingui's backslash escapes.
const shielded = (text: string): string => text.replace(/[&<\\]/g, (c) => `&${c.charCodeAt(0)};`);
const restored = (text: string): string =>
  text.replace(/&(\d+);/g, (_, code: string) => String.fromCharCode(Number(code)));

/** `text` is a compiled message. */
function filled(text: string, values: Values, standIn: (name: string) => unknown): string {
  const entries = Object.entries(values).map(([name, value]) => {
    if (typeof value === "string") return [name, shielded(value)];
    return [name, typeof value === "number" ? value : standIn(name)];
  });
  // With no catalogue, Lingui falls back on the message that it is handed.
  return i18n._({ id: "", message: text, values: Object.fromEntries(entries) });
}

export function formatted(text: string, values: Values): string {
  return restored(filled(text, values, (name) => values[name]));
}

export function Trans(props: {
  text: string;
  values?: Values;
  components?: Record<string, VNode>;
}): JSX.Element {
  const { text, values = {}, components = {} } = props;
  function childrenOf(markup: string): ComponentChild[] {
    const found = /<(\d+)(?:\/>|>(.*?)<\/\1>)|<=(\w+)>/s.exec(markup);
    if (!found) return [restored(markup)];
    const [whole, tag = "", inner, name] = found;
    const element = components[tag] as VNode;
    return [
      restored(markup.slice(0, found.index)),
      name
        ? (values[name] as ComponentChild)
        : cloneElement(element, null, ...(inner ? childrenOf(inner) : [])),
      ...childrenOf(markup.slice(found.index + whole.length)),
    ];
  }
  return h(Fragment, null, ...childrenOf(filled(text, values, (name) => `<=${name}>`)));
}
