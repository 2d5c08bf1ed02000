import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

function isExecutable(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  accessSync(path, constants.X_OK);
  return true;
}

/** The file that would run for a program's name or path, or undefined if there is none that may be run. */
export function findProgram(program: string, path: string = process.env.PATH ?? '', cwd = '.'): string | undefined {
  const folders = /[\\/]/.test(program) ? [''] : path.split(delimiter);
  const suffixes = process.platform === 'win32' ? ['.exe', '.com', '.cmd', '.bat', ''] : [''];
  for (const folder of folders) {
    for (const suffix of suffixes) {
      const file = resolve(cwd, folder, program + suffix);
      try {
        if (isExecutable(file)) return file;
      } catch {
        // Not ours to run: a later folder may have one that is.
      }
    }
  }
  return undefined;
}
