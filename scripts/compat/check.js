// Fails if the pages use anything that the browsers in package.json lack.
// The files in planted/ prove that it can: it must flag the lines marked "new", and no others.

import { readdirSync, readFileSync } from "node:fs";
import { readScripts } from "./scripts.js";
import { usedByPage, usedByStyles } from "./styles.js";
import { lacking } from "./support.js";

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => /\.(css|html|js)$/.test(file))
    .map((file) => `${folder}/${file}`);

const [ours, planted] = [filesIn("src/midway"), filesIn("scripts/compat/planted")];
const usedByScript = readScripts([...ours, ...planted].filter((file) => file.endsWith(".js")));

function tooNew(file) {
  const read = file.endsWith(".css") ? usedByStyles : usedByPage;
  const used = file.endsWith(".js") ? usedByScript(file) : read(readFileSync(file, "utf8"));
  return used.filter(({ path }) => lacking(path).length);
}

function complain(file, line, words) {
  console.error(`${file}:${line}: ${words}`);
  process.exitCode = 1;
}

for (const file of ours)
  for (const { line, path } of tooNew(file))
    complain(file, line, `${path} is not in ${lacking(path).join(", ")}`);

for (const file of planted) {
  const flagged = new Set(tooNew(file).map(({ line }) => line));
  for (const [index, text] of readFileSync(file, "utf8").split("\n").entries())
    if (/(\/\/|\/\*|<!--) new\b/.test(text) !== flagged.has(index + 1))
      complain(file, index + 1, `the check is wrong about ${text.trim()}`);
}
