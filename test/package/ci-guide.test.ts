import { mkdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { bash, CLI, project, ROOT, start } from '../support/project.ts';

const guide = readFileSync(join(ROOT, 'docs/ci.md'), 'utf8');
const { jobs } = parse(/```yaml\n(.*?)```/s.exec(guide)[1]);
const commandOf = ({ steps }) => steps.find(({ run }) => run?.includes('ttyproof')).run;
const optionsOf = ({ steps }, action) => steps.find(({ uses }) => uses?.startsWith(`actions/${action}@`)).with;

/** A checkout with ttyproof installed, in which one of three scenarios lacks its golden. */
function checkout() {
  const greet = (keys) => bash('echo hi', [{ assertText: 'hi' }], keys);
  const folder = project({
    'package.json': '{}',
    'ttyproof.yaml': '',
    'a.scenario.yaml': greet(),
    'b.scenario.yaml': greet({ golden: true }),
    'c.scenario.yaml': greet(),
  });
  mkdirSync(folder.path('node_modules/.bin'), { recursive: true });
  symlinkSync(CLI, folder.path('node_modules/.bin/ttyproof'));
  return { ...folder, shell: (command) => start(['sh', '-c', command], { cwd: folder.root }).done };
}

test("the guide's workflow shards a suite and merges one report, and its goldens are accepted elsewhere", async () => {
  const shards = jobs.scenarios.strategy.matrix.shard;
  const fill = (text, shard) => {
    const values = { 'matrix.shard': shard, 'strategy.job-total': shards.length, 'github.run_attempt': 1 };
    return text.replace(/\$\{\{ (\S+) \}\}/g, (_, name) => values[name]);
  };
  const upload = optionsOf(jobs.scenarios, 'upload-artifact');
  expect(upload['include-hidden-files']).toBe(true);
  const merger = checkout();
  const downloads = merger.path(optionsOf(jobs.report, 'download-artifact').path);
  mkdirSync(downloads);

  const ran = await Promise.all(
    shards.map(async (shard) => {
      const job = checkout();
      const result = await job.shell(fill(commandOf(jobs.scenarios), shard));
      if (job.has(upload.path)) renameSync(job.path(upload.path), join(downloads, fill(upload.name, shard)));
      return result;
    }),
  );
  expect(ran.map(({ code }) => code)).toEqual([0, 1, 0, 0]);
  expect(ran[1].stdout).toContain('::error file=b.scenario.yaml');

  expect((await merger.shell(fill(commandOf(jobs.report)))).stdout).toContain('3 runs, 1 failed');
  expect(merger.has(fill(optionsOf(jobs.report, 'upload-artifact').path))).toBe(true);

  const laptop = checkout();
  const accept = /^npx ttyproof accept .*/m.exec(guide)[0].replace('/tmp/ci-runs', downloads);
  expect((await laptop.shell(accept)).code).toBe(0);
  expect((await laptop.cli('run')).code).toBe(0);
});
