// Bundling strips licences from code and fonts, and those licences require that they go along with every copy.
import { readdirSync, readFileSync } from 'node:fs';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
/** A package that lacks its licence file, and one from the same repository that has it. */
const LICENSED_WITH = { '@xterm/headless': 'node_modules/@xterm/xterm' };

const bundled = new Set();

/** Notes the packages that have a part in an esbuild metafile's outputs. */
export function noteBundled({ outputs }) {
  for (const input of Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs))) {
    const [folder] = PACKAGE_FOLDER.exec(input) ?? [];
    if (folder) bundled.add(folder);
  }
}

function licenceTexts(folder) {
  return readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8').trim());
}

function notice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const texts = licenceTexts(LICENSED_WITH[name] ?? folder);
  if (texts.length === 0) throw new Error(`${name} is bundled, but has no licence file. Name one in LICENSED_WITH.`);
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

export function noticesText() {
  const intro = "ttyproof's CLI, library, report and desktop app are built with these packages inside them.";
  return `${[intro, ...[...bundled].sort().map(notice)].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
