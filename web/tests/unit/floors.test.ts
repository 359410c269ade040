import { fileURLToPath } from "node:url";
import { ESLint } from "eslint";
import { expect, test } from "vitest";

const linter = new ESLint({ cwd: fileURLToPath(new URL("../..", import.meta.url)) });

test.each([
  ["features/game/a.ts", 'import "../../ui/Dialog";', undefined],
  ["features/game/deep/a.ts", 'import "../Room";', undefined],
  ["common/table/a.ts", 'import "../players/session";', undefined],
  ["ui/a.ts", 'import "../variants/wording";', "ui may not import variants"],
  ["platform/a.ts", 'export type { A } from "../app/App";', "platform may not import app"],
  ["features/game/a.ts", 'void import("../club/History");', "may not import features/club"],
  ["common/players/a.ts", 'export * from "../table/table";', "may not import common/table"],
  ["elsewhere/a.ts", 'import "../ui/Dialog";', "elsewhere is on none of the floors"],
])("the lint's word on %s with %s", async (file, code, objection) => {
  const [{ messages }] = await linter.lintText(code, { filePath: `src/${file}` });
  expect(messages.map(({ message }) => message)).toEqual(
    objection ? [expect.stringContaining(objection)] : [],
  );
});
