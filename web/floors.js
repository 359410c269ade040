// The lint rule that keeps the floors of src/, which docs/architecture.md describes.
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath, URL } from "node:url";

const SOURCE = fileURLToPath(new URL("src", import.meta.url));

/** From the bottom. Each may import those before it. */
const FLOORS = ["styles", "platform", "ui", "variants", "common", "features", "app"];
/** On these floors the folders may not import each other, except as listed. */
const NEIGHBOURS = {
  common: {
    coach: ["studies", "progress"],
    table: ["players", "coach"],
    links: ["studies"],
    solving: ["coach", "progress"],
  },
  features: {},
};

function objectionTo(importer, imported) {
  const [[floor, folder], [toFloor, toFolder]] = [importer, imported].map((path) =>
    relative(SOURCE, path).split(sep),
  );
  const stray = [floor, toFloor].find((name) => !FLOORS.includes(name));
  if (stray) return `${stray} is on none of the floors: ${FLOORS.join(", ")}.`;
  if (FLOORS.indexOf(toFloor) > FLOORS.indexOf(floor))
    return `${floor} may not import ${toFloor}, which is above it.`;
  const neighbours = floor === toFloor && folder !== toFolder && NEIGHBOURS[floor];
  if (neighbours && !neighbours[folder]?.includes(toFolder))
    return `${floor}/${folder} may not import ${floor}/${toFolder}: move what they share down a floor.`;
  return undefined;
}

export const floors = {
  create(context) {
    function check({ source }) {
      // A file that is only fetched by its address is data, and on no floor.
      if (!String(source?.value).startsWith(".") || source.value.endsWith("?url")) return;
      const imported = join(dirname(context.filename), source.value);
      const message = objectionTo(context.filename, imported);
      if (message) context.report({ node: source, message });
    }
    return {
      "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration": check,
    };
  },
};
