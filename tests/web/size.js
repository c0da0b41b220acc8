// Prints the size of the download, and fails if it is over the limit.

import { gzipSync } from "node:zlib";
import { readSite } from "./support/site.js";

const LIMIT = 4_000_000;

let total = 0;
for (const [name, bytes] of readSite()) {
  const size = gzipSync(bytes).length;
  total += size;
  if (size > LIMIT / 100) console.log(`${String(size).padStart(9)}  ${name}`);
}
console.log(`${String(total).padStart(9)}  bytes in all, each file gzipped; the limit is ${LIMIT}`);
if (total >= LIMIT) process.exitCode = 1;
