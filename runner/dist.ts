import { join } from 'node:path';

/** Other processes cannot read Electron's archive, so a packaged app keeps what they need beside it. */
export function unpacked(path: string): string {
  return path.replace(/app\.asar(?=[\\/])/, 'app.asar.unpacked');
}

/**
 * The path of a built file that other processes run or read. Bundles sit in dist/ and this source file in runner/,
 * so the same relative path serves both.
 */
export function distFile(name: string): string {
  return unpacked(join(import.meta.dirname, '../dist', name));
}

/** How to run a built script with the Node that runs us, which may be Electron. */
export function nodeCommand(script: string): { argv: [string, string]; env: Record<string, string> } {
  return {
    argv: [process.execPath, distFile(script)],
    env: process.versions.electron ? { ELECTRON_RUN_AS_NODE: '1' } : {},
  };
}
