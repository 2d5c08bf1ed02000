import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { bundleForNode } from './bundle.mjs';

const DECLARATIONS = [
  '-p',
  'library',
  '--noEmit',
  'false',
  '--declaration',
  '--emitDeclarationOnly',
  '--noCheck',
  '--rootDir',
  '.',
  '--outDir',
  'dist/types',
];

export default () =>
  Promise.all([
    bundleForNode({ library: 'library/index.ts' }),
    promisify(execFile)(process.execPath, ['node_modules/typescript/bin/tsc', ...DECLARATIONS]),
  ]);
