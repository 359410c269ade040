// What a person does, in any browser. It asks of a page only what Playwright's, Puppeteer's and
// WebKitPage all have.
import { expect } from "vitest";
import { skipTime } from "./clock";

/** Runs in the page. Brings a control into view, and gives its middle once nothing covers it. */
function pointOf({ selector, text = "" }) {
  const element = [...document.querySelectorAll(selector)].find(
    (it) =>
      it.textContent.trim().startsWith(text) &&
      it.getClientRects().length > 0 &&
      !it.closest(":disabled, [aria-disabled=true]"),
  );
  if (!element) return `is missing from: ${document.body.innerText}`;
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  const above = document.elementFromPoint(point.x, point.y);
  if (!(element.closest("label") ?? element).contains(above)) {
    // On a phone, a button may keep to the bottom of the screen.
    element.scrollIntoView({ block: "center" });
    return `is covered by ${above?.cloneNode().outerHTML}`;
  }
  // Tests press faster than any hand, so each press seems to follow one elsewhere.
  dispatchEvent(new PointerEvent("pointerdown", { clientX: -100, clientY: -100 }));
  return point;
}

export class PortableVisitor {
  constructor(page) {
    this.page = page;
  }

  /** For `expect`: what this gives in the page, tried until it matches. */
  finds(inPage, argument, timeout = 30_000) {
    return expect.poll(() => this.page.evaluate(inPage, argument), { timeout });
  }

  async pointOf(selector, text) {
    let point;
    const find = async () => (point = await this.page.evaluate(pointOf, { selector, text }));
    await expect.poll(find, { message: text ?? selector }).toMatchObject({ x: expect.anything() });
    return point;
  }

  async click(selector, text) {
    const { x, y } = await this.pointOf(selector, text);
    await this.page.mouse.click(x, y);
  }

  /** A button or a link, by the start of its text. */
  press(text) {
    return this.click("button, a", text);
  }

  sees(text, timeout) {
    return this.finds(() => document.body.innerText, null, timeout).toContain(text);
  }

  /** Unlike `sees`, it is not met by what is said to a screen reader. */
  seesHeading(text) {
    return this.pointOf("h2", text);
  }

  reachesPly(ply) {
    return this.finds(() => document.querySelectorAll(".moves li button").length).toBe(ply);
  }

  async tap(...squares) {
    for (const square of squares) await this.click(`[data-square=${square}]`);
  }

  async drag(from, to) {
    const { mouse } = this.page;
    const end = await this.pointOf(`[data-square=${to}]`);
    const start = await this.pointOf(`[data-square=${from}]`);
    await mouse.move(start.x, start.y);
    await mouse.down();
    await mouse.move(end.x, end.y);
    await mouse.up();
  }

  /** A step or a turn, in coordinates. */
  async make(move) {
    await this.tap(move.slice(0, 2));
    await (move[2] === "=" ? this.click(`[data-turn=${move.slice(3)}]`) : this.tap(move.slice(2)));
  }

  /** At one device, the cover waits for tapping to stop. */
  async liftCover(side) {
    await this.seesHeading(`Pass the device to ${side}`);
    await skipTime(this.page, 700);
    await this.press(`I am ${side}`);
  }

  async mark(squares) {
    await this.sees("Confirm marks");
    await this.tap(...squares);
    await this.press("Confirm marks");
  }

  /** From the home page. */
  async start(...choices) {
    await this.click(".brand");
    const isChosen = (text) =>
      [...document.querySelectorAll("label:has(:checked)")].some((it) =>
        it.textContent.includes(text),
      );
    for (const choice of choices) {
      // A click misses if the page moves just after the choice was found.
      const choose = async () => {
        await this.click(".games strong, .segments label", choice);
        return this.page.evaluate(isChosen, choice);
      };
      await expect.poll(choose, { message: choice, timeout: 30_000 }).toBe(true);
    }
    await this.click("button.start");
  }

  /** Gives what Send copies. */
  async send() {
    await this.page.evaluate(() => {
      window.copied = null;
      navigator.clipboard.writeText = async (text) => void (window.copied = text);
    });
    await this.click("button.send");
    await this.finds(() => window.copied).toBeTruthy();
    return this.page.evaluate(() => window.copied);
  }

  /** Into the field that this button opens. */
  async paste(button, text) {
    await this.press(button);
    await this.click(".paste-link textarea");
    await this.page.evaluate((pasted) => {
      const event = new Event("paste", { bubbles: true, cancelable: true });
      document.activeElement.dispatchEvent(
        Object.assign(event, { clipboardData: { getData: () => pasted } }),
      );
    }, text);
  }

  seesPieces() {
    return this.finds(
      () => document.querySelector(".board .man use")?.getBBox().width,
    ).toBeGreaterThan(0);
  }
}
