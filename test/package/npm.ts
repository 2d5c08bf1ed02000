import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT, start } from '../support/project.ts';

const BUILD_TOOLS = ['cc', 'c++', 'gcc', 'g++', 'clang', 'clang++', 'make', 'cmake', 'python', 'python3'];

/** Runs a command that has to succeed, and gives its stdout. */
export async function succeed(argv, cwd, env = {}) {
  const { code, stdout, stderr } = await start(argv, { cwd, env }).done;
  if (code !== 0) throw new Error(`${argv.join(' ')} exited with ${code}\n${stdout}${stderr}`);
  return stdout;
}

/** Makes a repository of the working tree, uncommitted changes included. */
export async function commitWorkingTree(folder) {
  const listed = await succeed(['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'], ROOT);
  for (const file of listed.split('\0'))
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  const env = { GIT_CONFIG_GLOBAL: '/dev/null' };
  await succeed(['git', 'init', '-q'], folder, env);
  await succeed(['git', 'add', '.'], folder, env);
  await succeed(['git', '-c', 'user.name=test', '-c', 'user.email=', 'commit', '-qm', 'Working tree'], folder, env);
}

/** A user's environment, in which each build tool only leaves its name in `calls`, and fails. */
export function withoutCompiler(folder) {
  mkdirSync(folder);
  const calls = join(folder, 'calls');
  writeFileSync(calls, '');
  for (const tool of BUILD_TOOLS)
    writeFileSync(join(folder, tool), `#!/bin/sh\necho ${tool} >> '${calls}'\nexit 1\n`, { mode: 0o755 });
  // `npm test` puts this checkout's programs on the PATH, where they could stand in for missing ones.
  const path = process.env.PATH.split(delimiter).filter((entry) => !entry.includes('node_modules'));
  return { calls, env: { PATH: [folder, ...path].join(delimiter) } };
}

export async function installInto(folder, args, env) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}\n');
  await succeed(['npm', 'install', '--save-dev', '--prefer-offline', '--no-audit', '--no-fund', ...args], folder, env);
}
