import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The bytes of all files below a folder, to search for what must be stored nowhere. */
export function everythingIn(folder: string): string {
  const read = (file: string): string => {
    try {
      return readFileSync(file, 'latin1');
    } catch {
      // It has been renamed or removed since it was listed.
      return '';
    }
  };
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ parentPath, name }) => read(join(parentPath, name))).join('\n');
}
