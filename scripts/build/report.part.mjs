import { bundle } from './bundle.mjs';

// `ttyproof report` puts dist/report.js and dist/report.css inside the page that it writes.
export default () =>
  bundle({
    entryPoints: { report: 'renderer/report/main.tsx' },
    outdir: 'dist',
    format: 'iife',
    minify: true,
    loader: { '.woff2': 'dataurl' },
    define: { 'process.env.NODE_ENV': '"production"' },
  });
