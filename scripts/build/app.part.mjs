import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { bundle, bundleForNode, publish } from './bundle.mjs';

const PAGE = 'dist/renderer';
/** Chunks are named by their content and would pile up, but an app that is open may still ask for an older one. */
const KEEP_CHUNKS_MS = 10 * 60 * 1000;

async function buildPage() {
  await bundle({
    entryPoints: ['renderer/main.tsx'],
    outdir: PAGE,
    format: 'esm',
    // Each view's code loads when it is first shown, so the window is usable sooner.
    splitting: true,
    minify: true,
    loader: { '.woff2': 'file' },
    define: { 'process.env.NODE_ENV': '"production"' },
  });
  publish(`${PAGE}/index.html`, readFileSync('renderer/index.html'));
  for (const name of readdirSync(PAGE)) {
    if (statSync(`${PAGE}/${name}`, { throwIfNoEntry: false })?.mtimeMs < Date.now() - KEEP_CHUNKS_MS)
      rmSync(`${PAGE}/${name}`, { force: true });
  }
}

export default () =>
  Promise.all([
    bundleForNode({ 'electron-main': 'electron/main.ts' }, { minifyWhitespace: true, lineLimit: 200 }),
    bundleForNode({ preload: 'electron/preload.ts' }),
    buildPage(),
  ]);
