import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { bash, ROOT, start } from '../support/project.ts';
import { commitWorkingTree, installInto, succeed, withoutCompiler } from './npm.ts';

/** From a git URL, npm installs every development dependency, perhaps into a cold cache. */
const INSTALL_TIMEOUT_MS = 10 * 60_000;

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'package-')));
const source = join(scratch, 'source');
const { calls, env } = withoutCompiler(join(scratch, 'tools'));
let tarball: string;
let packed: string[];

beforeAll(async () => {
  await commitWorkingTree(source);
  symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'));
  // As a checkout that has been used has.
  cpSync(join(ROOT, 'LICENSE'), join(source, 'dist/cli.cjs.0123-v20.19.0-x64.cache'));
  const [{ filename, files }] = JSON.parse(await succeed(['npm', 'pack', '--json'], source, env));
  tarball = join(source, filename);
  packed = files.map(({ path }) => path).sort();
}, INSTALL_TIMEOUT_MS);
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('the tarball holds what the CLI and the library need, and nothing else', () => {
  const named = ['cli', 'runner', 'library']
    .flatMap((folder) =>
      readdirSync(join(source, folder), { recursive: true }).map((path) => join(source, folder, path)),
    )
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(/(?:distFile|nodeCommand)\('(\w[^']*)'/g)])
    .map(([, name]) => name);
  // `open` looks for the app's bundle to tell a checkout from a package.
  const needed = new Set([
    ...named.filter((name) => name !== 'electron-main.cjs'),
    ...['ttyproof.cjs', 'cli.cjs', 'library.cjs', 'scenario.schema.json', 'project.schema.json'],
    'THIRD-PARTY-NOTICES.txt',
  ]);
  expect(packed.filter((path) => !/^(dist\/types\/|README\.md$)/.test(path))).toEqual(
    ['LICENSE', 'main.cjs', 'package.json', ...[...needed].map((name) => `dist/${name}`)].sort(),
  );
});

test('the notices have the licences of bundled code and fonts', () => {
  const notices = readFileSync(join(source, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8').split(/^-{80}$/m);
  const of = (name) => notices.find((notice) => notice.trimStart().startsWith(`${name} `));
  for (const name of ['@xterm/headless', 'yaml', 'react-dom']) expect(of(name)).toMatch(/Copyright.*Permission/s);
  for (const name of ['@fontsource-variable/inter', '@fontsource/jetbrains-mono'])
    expect(of(name)).toMatch(/SIL Open Font License/i);
});

const WAYS = {
  tarball: () => [tarball],
  'tarball, with no install scripts': () => [tarball, '--ignore-scripts'],
  'git URL': () => [`git+${pathToFileURL(source)}`],
};

describe.each(Object.keys(WAYS))('installed from a %s', (way) => {
  const folder = join(scratch, way);
  const installed = join(folder, 'node_modules/ttyproof');
  const bin = join(folder, 'node_modules/.bin/ttyproof');
  const cli = (...args) => succeed([bin, ...args], folder, { ...env, DISPLAY: '' });
  const node = (...args) => succeed([process.execPath, ...args], folder, env);

  beforeAll(async () => {
    await installInto(folder, WAYS[way](), env);
    await cli('init');
  }, INSTALL_TIMEOUT_MS);

  test('it has the same files, compiles nothing, and brings no Electron', () => {
    const files = readdirSync(installed, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    expect(files.map(({ parentPath, name }) => join(parentPath, name)).sort()).toEqual(
      packed.map((path) => join(installed, path)),
    );
    expect(readFileSync(calls, 'utf8')).toBe('');
    expect(['electron', 'node-pty/build'].filter((name) => existsSync(join(installed, '..', name)))).toEqual([]);
  });

  test("init's scenario passes, and names a schema that is there", async () => {
    expect(JSON.parse(await cli('run', '--reporter', 'json')).results).toMatchObject([
      { name: 'hello', status: 'PASSED' },
    ]);
    const [, schema] = /\$schema=(.*)/.exec(readFileSync(join(folder, 'hello.scenario.yaml'), 'utf8'));
    expect(readFileSync(join(folder, schema), 'utf8')).toContain('"waitForText"');
  });

  // The three installations have the same files, so the barest one speaks for all.
  if (!way.endsWith('no install scripts')) return;

  test('it runs a native scenario, and writes a report', async () => {
    const native = bash('echo shown; read', [{ waitForText: 'shown' }], { timeout: '30s' });
    native.target.command.presentation = 'native-terminal';
    writeFileSync(join(folder, 'native.scenario.yaml'), stringify(native));
    await cli('run', 'native.scenario.yaml', '--host', 'xterm', '--out', 'native-runs');
    expect(await cli('report', 'native-runs')).toContain('1 run, 0 failed');
  });

  test('open says how to get the app, and offers the report', async () => {
    const { code, stderr } = await start([process.execPath, bin, 'open', '.ttyproof'], {
      cwd: folder,
      env: { HOME: folder, PATH: '', TTYPROOF_APP: undefined },
    }).done;
    expect(code).toBe(3);
    expect(stderr).toMatch(/was not found.*npm run package.*TTYPROOF_APP.*ttyproof report \.ttyproof\n$/s);
  });

  describe('the library', () => {
    beforeAll(() => cpSync(join(ROOT, 'test/fixtures/consumer'), folder, { recursive: true }));

    test.each(['esm.mjs', 'commonjs.cjs'])('runs a scenario from %s', async (script) => {
      expect(await node(script)).toBe('PASSED\n');
    });

    test('works in node:test', async () => {
      expect(await node('--test', '--test-reporter=tap', 'node-test.mjs')).toContain('# pass 2\n# fail 0');
    });

    test('is what a tool that reads only `main` gets', async () => {
      const script = "require('./node_modules/ttyproof') === require('ttyproof')";
      expect(await node('--print', script)).toBe('true\n');
    });

    test.each(['node16', 'nodenext', 'preserve'])('has types that check with module: %s', async (module) => {
      const files = ['typed.mts', 'typed.cts'];
      for (const file of files) cpSync(join(folder, 'typed.ts'), join(folder, file));
      const compilerOptions = { module, strict: true, noEmit: true, skipLibCheck: false, types: [] };
      writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
      expect(await node(join(ROOT, 'node_modules/typescript/bin/tsc'), '-p', '.')).toBe('');
    });
  });
});
