import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { bundleForNode, publish } from './bundle.mjs';

async function buildCli() {
  // The launcher runs the bundle as a plain script, in which import() does not exist.
  await bundleForNode(
    { cli: 'cli/main.ts' },
    { supported: { 'dynamic-import': false }, minify: true, inject: ['scripts/build/clock.mjs'], lineLimit: 200 },
  );
  // ASCII needs no decoding, and takes half the memory. esbuild escapes strings, but not regular expressions.
  const escaped = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const body = readFileSync('dist/cli.cjs', 'utf8').replace(/[\x80-\uffff]/g, escaped);
  const source = `(function(require,__filename,__dirname,noteRun){${body}\n})`;
  publish('dist/cli.cjs', source);
  const id = createHash('sha256').update(source).digest('hex').slice(0, 16);
  const define = { BUNDLE_ID: JSON.stringify(id) };
  await bundleForNode({ ttyproof: 'cli/launcher.ts' }, { define });
  for (const file of readdirSync('dist'))
    if (file.endsWith('.cache') && !file.includes(id)) rmSync(`dist/${file}`, { force: true });
}

async function buildJsonSchemas() {
  const generator = `json-schema-${process.pid}`;
  await bundleForNode({ [generator]: 'shared/scenario/json-schema.ts' }, { outdir: '.cache' });
  const { jsonSchemas } = createRequire(import.meta.url)(resolve(`.cache/${generator}.cjs`));
  rmSync(`.cache/${generator}.cjs`);
  for (const [name, schema] of Object.entries(jsonSchemas()))
    publish(`dist/${name}`, `${JSON.stringify(schema, null, 2)}\n`);
}

export default () => Promise.all([buildCli(), buildJsonSchemas()]);
