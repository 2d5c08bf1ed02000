// Builds dist/. With names as arguments, it builds only those parts.
import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { publish } from './build/bundle.mjs';
import { noticesText } from './build/notices.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const parts = readdirSync('scripts/build')
  .filter((file) => file.endsWith('.part.mjs'))
  .map((file) => file.replace('.part.mjs', ''));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : parts;

for (const name of wanted) {
  if (!existsSync(`scripts/build/${name}.part.mjs`)) throw new Error(`No part "${name}". Parts: ${parts.join(', ')}`);
}
await Promise.all(wanted.map(async (name) => (await import(`./build/${name}.part.mjs`)).default()));
// Only a whole build has seen every package that is bundled.
if (wanted === parts) publish('dist/THIRD-PARTY-NOTICES.txt', noticesText());
