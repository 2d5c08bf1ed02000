import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { build } from 'esbuild';
import { noteBundled } from './notices.mjs';

// They are native modules, or large ones that few commands need. Bundled, those would slow every start.
const { dependencies } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));

/** These packages' ES modules load faster than what they offer to Node, and their unused parts can be left out. */
const ES_MODULES = {
  '@xterm/headless': './node_modules/@xterm/headless/lib-headless/xterm-headless.mjs',
  '@xterm/addon-unicode11': './node_modules/@xterm/addon-unicode11/lib/addon-unicode11.mjs',
  yaml: './node_modules/yaml/browser/index.js',
};

/** Replaces a file in one step, so that a program that is starting never reads half of it. */
export function publish(path, contents, mode = 0o644) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, contents, { mode });
  renameSync(`${path}.${process.pid}`, path);
}

export async function bundle(options) {
  const { outputFiles, metafile } = await build({
    bundle: true,
    write: false,
    metafile: true,
    alias: ES_MODULES,
    logLevel: 'warning',
    ...options,
  });
  noteBundled(metafile);
  for (const file of outputFiles) publish(file.path, file.contents, file.text.startsWith('#!') ? 0o755 : 0o644);
}

/** Bundles entry points, given as { name: source }, into dist/<name>.cjs. The package's dependencies stay outside. */
export function bundleForNode(entryPoints, options = {}) {
  return bundle({
    entryPoints,
    outdir: 'dist',
    outExtension: { '.js': '.cjs' },
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    external: ['electron', ...Object.keys(dependencies)],
    define: { 'import.meta.dirname': '__dirname', 'import.meta.filename': '__filename' },
    ...options,
  });
}
