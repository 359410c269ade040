import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "vitest";
import { unpadded } from "./languages";
import { findProgram } from "./programs";

/**
 * The text of each page that printing gives, which must be as many on A4 as on Letter. With
 * SCREENSHOTS set to a folder, it also saves their pictures.
 */
export async function printed({ page }, name, settings = {}) {
  const run = (program, options, input) =>
    execFileSync(findProgram(program.toUpperCase(), [program]), options, { input });
  const texts = [];
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, ...settings });
    const pages = String(run("pdftotext", ["-layout", "-", "-"], pdf)).split("\f");
    texts.push(
      pages.slice(0, -1).map((text) =>
        text
          .replace(/[\u202a-\u202e]/g, "")
          .replace(/\s+/g, " ")
          .trim(),
      ),
    );
    if (process.env.SCREENSHOTS)
      run(
        "pdftoppm",
        ["-png", "-r", "70", "-", join(process.env.SCREENSHOTS, `${name}-${format}`)],
        pdf,
      );
  }
  expect(texts[1].length, `pages of ${name} on Letter`).toBe(texts[0].length);
  return unpadded(texts[0]);
}
