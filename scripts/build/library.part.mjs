import { execFile } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { bundleForNode, publish } from './bundle.mjs';

const TSC = ['node_modules/typescript/bin/tsc', '-p', 'library', '--noEmit', 'false', '--noCheck', '--rootDir', '.'];
const RELATIVE_IMPORT = /(?:from |import\()['"](\.[^'"]+)\.ts['"]/g;

/** Publishes only the declarations that the library's own lead to. The rest name packages that users do not have. */
async function buildTypes() {
  const all = `.cache/types-${process.pid}`;
  await promisify(execFile)(process.execPath, [...TSC, '--declaration', '--emitDeclarationOnly', '--outDir', all]);
  const reached = new Set([join('library', 'index.d.ts')]);
  for (const file of reached) {
    const text = readFileSync(join(all, file), 'utf8');
    for (const [, path] of text.matchAll(RELATIVE_IMPORT)) reached.add(join(file, '..', `${path}.d.ts`));
    publish(join('dist/types', file), text);
  }
  rmSync(all, { recursive: true });
  // They describe a CommonJS file. Taken for ES modules, they could not be imported from CommonJS.
  publish('dist/types/package.json', '{ "type": "commonjs" }\n');
}

export default () => Promise.all([bundleForNode({ library: 'library/index.ts' }), buildTypes()]);
