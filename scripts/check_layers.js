// Fails if a module of the page imports from its own layer's other folders, or from a later layer.
// Usage: node scripts/check_layers.js FOLDER

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";

const LAYERS = [
  ["lib"],
  ["widgets"],
  ["hosting"],
  ["table", "learn"],
  ["lobby", "projector", "review", "course", "sprint", "desk", "home", "people", "rules"],
  ["room", "pupil", "friend"],
  ["championship", "warmup"],
  ["main.js"],
  ["offline"],
];

const [web] = process.argv.slice(2);
const folderOf = (path) => path.split(sep)[0];
const layerOf = (path) => LAYERS.findIndex((folders) => folders.includes(folderOf(path)));

function report(path, problem) {
  console.log(`${join(web, path)}: ${problem}. See LAYERS in scripts/check_layers.js.`);
  process.exitCode = 1;
}

for (const path of readdirSync(web, { recursive: true }).filter((name) => /\.[jt]s$/.test(name))) {
  if (layerOf(path) < 0) report(path, "its folder is in no layer");
  // Imports of types count too.
  for (const [, name] of readFileSync(join(web, path), "utf8").matchAll(/(?:from |import[ (])"(\.[^"]+)"/g)) {
    const target = join(dirname(path), name);
    if (folderOf(target) !== folderOf(path) && layerOf(target) >= layerOf(path))
      report(path, `it may not import ${target}`);
  }
}
