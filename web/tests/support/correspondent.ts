import { expect } from "vitest";
import { skipTime } from "./clock";

/** A visitor who plays by link. What their share sheet or clipboard is given is what they send. */
export class Correspondent {
  sent = [];

  static async at(visitor) {
    const person = Object.assign(new Correspondent(), { visitor, page: visitor.page });
    const context = visitor.page.context();
    await context.exposeFunction("handOver", (text) => void person.sent.push(text));
    await context.addInitScript(() => {
      navigator.share = ({ url, text }) => window.handOver(url ?? text);
      if (navigator.clipboard) navigator.clipboard.writeText = (text) => window.handOver(text);
    });
    return person;
  }

  async start(variant, color, home = this.visitor.server.url) {
    await this.page.goto(home);
    for (const name of [variant, "By link", color])
      await this.page.getByRole("radio", { name }).check();
    await this.visitor.press("Start a game by link");
  }

  /** Gives the link. */
  async send() {
    const count = this.sent.length;
    await this.visitor.press("Send");
    await expect.poll(() => this.sent.length, { interval: 10 }).toBe(count + 1);
    await this.visitor.button("Send").waitFor({ state: "detached" });
    return this.sent.at(-1);
  }

  /** Makes a move, but does not send it. */
  async draft(move) {
    await this.visitor.sees(/^Your move/);
    await this.visitor.make(move);
    await this.visitor.button("Undo").waitFor();
  }

  async play(move) {
    await this.draft(move);
    return this.send();
  }

  /** As Ctrl+V does, into whatever has the focus. */
  paste(text) {
    return this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", pasted);
      const options = { clipboardData, bubbles: true, cancelable: true };
      document.activeElement.dispatchEvent(new ClipboardEvent("paste", options));
    }, text);
  }

  /** The button that takes the place of Send ignores what may be the second half of a double tap. */
  pause() {
    return skipTime(this.page, 600);
  }

  async pasteReply(text) {
    await this.pause();
    await this.visitor.press("Paste their link");
    await this.page.locator("textarea:focus").waitFor();
    await this.paste(text);
  }

  stored() {
    return this.page.evaluate(() =>
      Object.entries(localStorage).filter(([key]) => /^toothless\.link\.\w+$/.test(key)),
    );
  }
}
