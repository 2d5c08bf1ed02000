import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { distFile } from '../../../runner/dist.ts';

export interface Result {
  status: string;
  reason: string;
  artifacts: string;
}

/** A project with one native scenario, whose target is a shell script unless `argv` says otherwise. */
export function nativeProject(target: string | string[], scenario: object = {}) {
  const root = mkdtempSync(join(tmpdir(), 'native-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const argv = typeof target === 'string' ? ['/bin/sh', '-c', target] : target;
  const command = { argv, env: { TARGET_ONLY: 'target-secret' }, presentation: 'native-terminal' };
  writeFileSync(join(root, 'a.scenario.json'), JSON.stringify({ target: { command }, timeout: '30s', ...scenario }));

  function start(args: string[], env: NodeJS.ProcessEnv = {}) {
    let pid: number | undefined;
    const done = new Promise<{ code: number | null; output: string }>((resolve) => {
      const options = { cwd: root, env: { ...process.env, NO_COLOR: '1', ...env } };
      const child = execFile(process.execPath, [distFile('ttyproof.cjs'), ...args], options, (_, stdout, stderr) =>
        resolve({ code: child.exitCode, output: stdout + stderr }),
      );
      pid = child.pid;
    });
    return Object.assign(done, { pid: pid as number });
  }

  async function run(args: string[], env?: NodeJS.ProcessEnv) {
    const ended = await start(['run', '--reporter', 'list', '--reporter', 'json=results.json', ...args], env);
    const { results }: { results: [Result, ...Result[]] } = JSON.parse(
      readFileSync(join(root, 'results.json'), 'utf8'),
    );
    return { ...ended, results };
  }

  return { start, run };
}

export function artifact({ artifacts }: Result, path: string): Buffer {
  return readFileSync(join(artifacts, path));
}

export function manifest(result: Result): Record<string, string> {
  const rows = artifact(result, 'manifest.tsv').toString().trim().split('\n');
  return Object.fromEntries(rows.map((row) => row.split('\t')));
}
