import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseTsv } from '../../../shared/artifacts/tsv.ts';
import { project } from '../../support/project.ts';

export interface Result {
  status: string;
  reason: string;
  artifacts: string;
}

/** A project with one native scenario, whose target is a shell script or an argv. */
export function nativeProject(target: string | string[], scenario: object) {
  const argv = typeof target === 'string' ? ['/bin/sh', '-c', target] : target;
  const command = { argv, env: { TARGET_ONLY: 'target-secret' }, presentation: 'native-terminal' };
  const folder = project({ 'a.scenario.json': JSON.stringify({ target: { command }, timeout: '30s', ...scenario }) });
  return {
    ...folder,
    /** Gives both what a person reads and the results as data. */
    async run(args: string[], env = {}) {
      const reporters = ['--reporter', 'list', '--reporter', 'json=results.json'];
      const { code, stdout, stderr } = await folder.start(['run', ...reporters, ...args], env).done;
      const { results }: { results: [Result, ...Result[]] } = JSON.parse(folder.read('results.json'));
      return { code, output: stdout + stderr, results };
    },
  };
}

export function artifact({ artifacts }: Result, path: string): Buffer {
  return readFileSync(join(artifacts, path));
}

export function manifest(result: Result): Record<string, string> {
  return Object.fromEntries(parseTsv(artifact(result, 'manifest.tsv').toString()));
}
