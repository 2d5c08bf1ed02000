import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { parseTsv } from '../../shared/artifacts/tsv.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist', 'ttyproof.cjs');

/** A scenario that runs a bash script. */
export function bash(script, steps, keys = {}) {
  return { target: { command: { argv: ['bash', '-c', script] } }, steps, ...keys };
}

export function program(argv, steps, keys = {}) {
  return { target: { command: { argv } }, steps, ...keys };
}

/** Starts a command. `done` resolves to its exit code and output. */
export function start(argv, { cwd, env = {} }) {
  const clean = { ...process.env, FORCE_COLOR: undefined, GITHUB_ACTIONS: undefined, GITHUB_WORKSPACE: undefined };
  const child = spawn(argv[0], argv.slice(1), { cwd, env: { ...clean, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const done = new Promise((resolve, reject) =>
    child.on('error', reject).on('close', (code) => resolve({ code, ...output })),
  );
  return { child, output, done };
}

/** A folder for one test, with these files in it. An object is written as YAML. */
export function project(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'project-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const folder = {
    root,
    path: (name) => join(root, name),
    has: (name) => existsSync(join(root, name)),
    read: (name) => readFileSync(join(root, name), 'utf8'),
    write(name, content) {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      writeFileSync(
        join(root, name),
        typeof content === 'string' || content instanceof Uint8Array ? content : stringify(content),
      );
    },
    edit(name, from, to) {
      if (!folder.read(name).includes(from)) throw new Error(`${name} does not hold ${from}`);
      folder.write(
        name,
        folder.read(name).replace(from, () => to),
      );
    },
    manifest: (name) => Object.fromEntries(parseTsv(folder.read(`.ttyproof/${name}/manifest.tsv`))),
    start(args, env = {}) {
      const started = start([process.execPath, CLI, ...args], { cwd: root, env });
      onTestFinished(() => void started.child.kill('SIGKILL'));
      return started;
    },
    cli: (...args) => folder.start(args).done,
    /** Runs with the json reporter. */
    async results(args = [], env = {}) {
      const { code, stdout, stderr } = await folder.start(['run', '--reporter', 'json', ...args], env).done;
      return { code, stderr, ...JSON.parse(stdout) };
    },
  };
  for (const [name, content] of Object.entries(files)) folder.write(name, content);
  return folder;
}
