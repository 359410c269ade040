// The wrapping that every kind of link has: a marker, a version, a length and a checksum.
// docs/formats.md gives the format, which is a promise to users.
import { t } from "@lingui/macro";
import { BLOCK_LETTERS, fromBase62, toBase62 } from "./bits";
import { digest } from "./commitments";
import { Refusal } from "./transcript";

export const MARKER = "TLINK";
/** A game from the usual start keeps the first, which every copy of the app reads. */
export const VERSIONS = { usualStart: "1", ownStart: "2", invitation: "3", packet: "4" };
const [LENGTH_LETTERS, CHECK_LETTERS] = [2, 6];
const LONGEST_TEXT = 200_000;
/** At each end of a text: a reply stands above or below all that it quotes. */
const MOST_CANDIDATES = 10;

export interface Code {
  version: string;
  body: string;
}

export const isLive = ({ version }: Pick<Code, "version">): boolean =>
  version === VERSIONS.invitation || version === VERSIONS.packet;

/** For what follows `g=` in an address. */
export const startsLive = (text: string): boolean =>
  isLive({ version: text.charAt(MARKER.length) });

export const altered = (): Refusal =>
  new Refusal(t`this link has been altered, or has lost a part. Ask for it again`);

function checkOf(body: string): string {
  return toBase62(BigInt(`0x${digest("check", body)}`), CHECK_LETTERS);
}

export function textOf({ version, body }: Code): string {
  const blocks = toBase62(BigInt(body.length / BLOCK_LETTERS), LENGTH_LETTERS);
  return MARKER + version + blocks + checkOf(body) + body;
}

/** `rest` follows the marker, and may run on into other words. */
function readCode(rest: string): Code | Refusal {
  const version = rest.charAt(0) || VERSIONS.usualStart;
  if (!Object.values(VERSIONS).includes(version))
    return new Refusal(t`this link was made by a newer Toothless, or altered. Update this copy`);
  const checkAt = version.length + LENGTH_LETTERS;
  const bodyAt = checkAt + CHECK_LETTERS;
  const end = bodyAt + BLOCK_LETTERS * Number(fromBase62(rest.slice(version.length, checkAt)));
  const body = rest.slice(bodyAt, end);
  const isSound = checkOf(body) === rest.slice(checkAt, bodyAt);
  if (rest.length < end && !isSound)
    return new Refusal(t`this link is cut short. Copy the whole message, or ask for it again`);
  return isSound && rest.length >= end ? { version, body } : altered();
}

/** The sound codes in a text, in order, and why the last of any others is not one. Throws a Refusal. */
export function codesIn(text: string): { codes: Code[]; refusal?: Refusal } {
  if (text.length > LONGEST_TEXT) throw new Refusal(t`that is too much text. Paste only the link`);
  // Mail and messengers wrap, hyphenate and quote long lines.
  const joined = text.replace(/[\s\p{Cf}>-]/gu, "");
  const starts = [...joined.matchAll(new RegExp(MARKER, "g"))].map(({ index }) => index);
  starts.splice(MOST_CANDIDATES, starts.length - 2 * MOST_CANDIDATES);
  const codes: Code[] = [];
  let refusal: Refusal | undefined;
  let end = 0;
  for (const start of starts) {
    // A code may happen to hold the marker.
    if (start < end) continue;
    const reading = readCode(/^[A-Za-z0-9]*/.exec(joined.slice(start + MARKER.length))?.[0] ?? "");
    if (reading instanceof Refusal) refusal = reading;
    else {
      codes.push(reading);
      end = start + textOf(reading).length;
    }
  }
  return { codes, refusal };
}

/** The codes of live games in a text, as one. It is "" if there are none. Throws a Refusal. */
export function liveCodesIn(text: string): string {
  const { codes, refusal } = codesIn(text);
  const live = codes.filter(isLive);
  // A damaged one may be the news.
  if (refusal && live.length > 0) throw refusal;
  return live.map(textOf).join("");
}
