import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * The path of a built file that other processes run or read. Bundles sit in dist/ and this source file in runner/,
 * so the same relative path serves both.
 */
export function distFile(name: string): string {
  const folder = fileURLToPath(new URL('../dist', import.meta.url));
  return join(folder.replace(/app\.asar(?=[\\/])/, 'app.asar.unpacked'), name);
}

/** How to run a built script with the Node that runs us, which may be Electron. */
export function nodeCommand(script: string): { argv: [string, string]; env: Record<string, string> } {
  return {
    argv: [process.execPath, distFile(script)],
    env: process.versions.electron ? { ELECTRON_RUN_AS_NODE: '1' } : {},
  };
}
