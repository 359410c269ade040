// What can be wrong with a screen in the padded language.
import { PADDING } from "../../messages/padding";
import { givenWords } from "./givenWords";

const SMALLEST = { width: 360, height: 640 };
/** Names, notation, and what Intl writes. */
const UNTRANSLATED =
  /^(toothless|feint|english|deutsch|and|or|[mu]{2}|[ns][ew]|jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)$/;

/** Runs in the page. All that is shown or read out, but for what is typed and what is code. */
function allTexts() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [document.title];
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    if (!parentElement.closest("code, pre, textarea, noscript, style, script, svg.unseen"))
      texts.push(data);
  }
  for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"])
    for (const element of document.querySelectorAll(`[${name}]`))
      texts.push(element.getAttribute(name));
  return texts;
}

function englishIn(text) {
  const words = text.replace(/\S*[/\d]\S*/g, "").match(/\p{L}+/gu) ?? [];
  return words.filter(
    (word) =>
      /^[A-Za-z][a-z]+$/.test(word) &&
      !UNTRANSLATED.test(word.toLowerCase()) &&
      !givenWords.has(word.toLowerCase()),
  );
}

/** Runs in the page. The words that are clipped, broken over two lines, or outside their box. */
function cutWords(padding) {
  function faultOf(range, element) {
    const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
    if (new Set(lines.map(({ top }) => Math.round(top))).size > 1) return "is broken";
    const { left, right, top, bottom, height } = range.getBoundingClientRect();
    let mayScroll = false;
    for (let box = element; box; box = box.parentElement) {
      const { overflowX, overflowY, backgroundColor, display } = getComputedStyle(box);
      if (/^(inline|contents)$/.test(display)) continue;
      const edges = box.getBoundingClientRect();
      const isOutside = left < edges.left - 1 || right > edges.right + 1;
      if (/auto|scroll/.test(overflowX) && !box.matches("dialog, .study-panel")) return "";
      const isDrawn = backgroundColor !== "rgba(0, 0, 0, 0)" || box.matches("button, td, th, html");
      if (isOutside && overflowX !== "visible") return "is clipped";
      if (isOutside && isDrawn) return "leaves its box";
      mayScroll ||= /auto|scroll/.test(overflowY);
      const isBeyond = top < edges.top - height / 3 || bottom > edges.bottom + height / 3;
      if (isBeyond && !mayScroll && overflowY !== "visible") return "is hidden";
    }
    return "";
  }
  const isForScreenReaders = (box) =>
    box &&
    (getComputedStyle(box).clipPath === "inset(50%)" || isForScreenReaders(box.parentElement));
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !isForScreenReaders(element);
  const faults = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!isSeen(node.parentElement)) continue;
    for (const { 0: word, index } of node.data.matchAll(new RegExp(`\\w+${padding}+`, "g"))) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const fault = faultOf(range, node.parentElement);
      if (fault) faults.push(`${word} ${fault}, in "${node.data.slice(0, 50)}"`);
    }
  }
  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of [...document.querySelectorAll("input[placeholder], select")].filter(isSeen)) {
    const text = field.placeholder ?? field.selectedOptions[0]?.text ?? "";
    const { font, paddingLeft, paddingRight } = getComputedStyle(field);
    const arrow = field.options ? 16 : 0;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
    ruler.font = font;
    if (text.includes(padding) && ruler.measureText(text).width > room + 1)
      faults.push(`"${text}" does not fit its field`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
}

/** For a language that has none of Q, R, B and N among its piece letters. */
export async function englishMoves(page) {
  const texts = await page.evaluate(allTexts);
  return texts.filter((text) => /\b[QRBN][a-h]?[1-8]?x?[a-h][1-8]\b/.test(text));
}

/** Looks at the page on the smallest phone, whatever its size is. `alsoDo` is done at that size. */
export async function wordFaults(page, alsoDo) {
  const size = page.viewportSize();
  await page.setViewportSize(SMALLEST);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const english = (await page.evaluate(allTexts)).flatMap((text) => {
    const words = englishIn(text);
    return words.length > 0 ? `${words} is English, in "${text.slice(0, 80)}"` : [];
  });
  const cut = await page.evaluate(cutWords, PADDING);
  await alsoDo();
  await page.setViewportSize(size);
  return [...new Set([...english, ...cut])];
}
