import pieceArt from "cm-chessboard/assets/pieces/standard.svg?raw";
import { render, type ComponentProps } from "preact";
import { shownBoardSet } from "../../../platform/appearance";
import styles from "../../../styles/board.css?inline";
import { BoardDrawing } from "../../../ui/board/BoardDrawing";

// eslint-disable-next-line toothless/bare-strings -- a style
const STILL = "* { animation: none !important; font-family: sans-serif }";
const PIECES = pieceArt.slice(pieceArt.indexOf("<g id="), pieceArt.lastIndexOf("</svg>"));

/** The board as the page draws it. An image may use no other file, so it has its styles and pieces inside. */
export async function pictureOf(
  drawing: ComponentProps<typeof BoardDrawing>,
  side: number,
): Promise<HTMLImageElement> {
  const holder = document.createElement("div");
  render(<BoardDrawing {...drawing} />, holder);
  const svg = holder.firstChild?.cloneNode(true) as SVGSVGElement;
  render(null, holder);
  svg.dataset.board = shownBoardSet();
  for (const length of ["width", "height"]) svg.setAttribute(length, String(side));
  for (const use of svg.querySelectorAll("use"))
    use.setAttribute("href", use.href.baseVal.replace(/^[^#]*/, ""));
  const text = new XMLSerializer()
    .serializeToString(svg)
    .replace(
      /(?=<\/svg>$)/,
      () => `<style><![CDATA[${styles}${STILL}]]></style><defs>${PIECES}</defs>`,
    );

  const picture = new Image();
  picture.src = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
  await picture.decode().finally(() => URL.revokeObjectURL(picture.src));
  return picture;
}
