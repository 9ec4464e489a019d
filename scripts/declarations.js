// Writes the browser's files of types, from what schemas.py prints.

import { writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

for (const [path, schema] of Object.entries(await json(process.stdin)))
  writeFileSync(path, await compile(schema, "Types", { additionalProperties: false }));
