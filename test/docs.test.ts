// Runs the examples in the docs. A fence that says `file=NAME` is written, `run` must pass and `fails` must exit with 1.
// A whole scenario without a name must pass, and any other YAML must be valid as a part of one.
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { validate } from '../shared/scenario/parse.ts';
import { partialScenario } from '../shared/scenario/schema.ts';
import { CLI, project, ROOT, start } from './support/project.ts';

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const read = (page) => readFileSync(join(ROOT, page), 'utf8');

function fences(page) {
  return [...read(page).matchAll(/^```(\w*) ?(.*)\n([\s\S]*?)^```$/gm)].map(([, language, note, text]) => ({
    language,
    note,
    text,
  }));
}

function installedProject() {
  const folder = project();
  mkdirSync(folder.path('node_modules/.bin'), { recursive: true });
  symlinkSync(ROOT, folder.path('node_modules/ttyproof'));
  symlinkSync(CLI, folder.path('node_modules/.bin/ttyproof'));
  return folder;
}

function anchors(page) {
  return [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

describe.each(PAGES)('%s', (page) => {
  const examples = fences(page).filter(({ language, note }) => note || language === 'yaml');

  if (examples.length > 0) {
    test('has examples that work', async () => {
      const folder = installedProject();
      const env = { PATH: folder.path('node_modules/.bin') + delimiter + process.env.PATH };
      for (const { language, note, text } of examples) {
        const data = language === 'yaml' ? parse(text) : undefined;
        if (note.startsWith('file=')) {
          folder.write(note.slice('file='.length), text);
          if (data) expect(await folder.cli('check')).toMatchObject({ code: 0 });
        } else if (note) {
          expect(await start(['sh', '-ec', text], { cwd: folder.root, env }).done).toMatchObject({
            code: { run: 0, fails: 1 }[note],
          });
        } else if (data.target && data.steps) {
          folder.write('example.scenario.yaml', text);
          expect(await folder.cli('run', 'example')).toMatchObject({ code: 0 });
        } else if (!data.jobs) {
          validate(partialScenario, Array.isArray(data) ? { steps: data } : data, (_, message) =>
            expect.fail(`${message} in:\n${text}`),
          );
        }
      }
    });
  }

  test('has no broken link', () => {
    const links = [
      ...read(page)
        .replace(/^```[\s\S]*?^```$/gm, '')
        .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
    ];
    const broken = links.filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(ROOT, target)) || (anchor && !anchors(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
