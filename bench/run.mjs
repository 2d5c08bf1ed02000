// Builds, then runs every benchmark or those named. Each prints Markdown.
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { buildOrExit, ROOT, run } from '../scripts/commands.mjs';

const names = readdirSync(`${ROOT}/bench`).flatMap((file) =>
  file.endsWith('.mjs') && file !== 'run.mjs' ? file.slice(0, -4) : [],
);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = wanted.find((name) => !names.includes(name));
if (unknown) throw new Error(`No benchmark "${unknown}". There are: ${names.join(', ')}`);

buildOrExit();
console.log(
  `${availableParallelism()} cores (${cpus()[0]?.model}), ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}`,
);
// Node reads extra certificates at every start, which would flatter each ratio to `node -e 0`.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
for (const name of wanted) {
  console.log(`\n## ${name}\n`);
  if (run([process.execPath, `bench/${name}.mjs`], { env }) !== 0) process.exitCode = 1;
}
