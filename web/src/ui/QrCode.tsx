import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";

const MOST_BYTES = 2953;
/** The light margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

export function fitsQrCode(text: string): boolean {
  return new TextEncoder().encode(text).length <= MOST_BYTES;
}

/** Dark on light in either theme, as some scanners read nothing else. The text must fit. */
export function QrCode({ label, text }: { label: string; text: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: QUIET_ZONE, boostEcc: true });
    const modules = data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, path: modules.join("") };
  }, [text]);
  return (
    <svg
      class="qr-code"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      width={size * 4}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
