import { mkdirSync, symlinkSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { gatherRuns } from '../../runner/report/gather.ts';
import { writeReport } from '../../runner/report/write.ts';
import { bash, project } from '../support/project.ts';

const scenarios = {
  'ttyproof.yaml': '',
  'a.scenario.yaml': bash('echo hi', [{ waitForText: 'hi' }]),
  'b.scenario.yaml': bash('echo hi', [{ waitForText: 'bye' }]),
};

function dataOf(page: string) {
  const elements = page.matchAll(/<script type="application\/json" id="([\w-]+)">(.*?)<\/script>/g);
  const { 'report-index': index, ...packs } = Object.fromEntries(
    [...elements].map(([, id, json]) => [id, JSON.parse(json)]),
  );
  const blocks = Object.values(packs).flatMap((pack) => pack.blocks);
  return { runs: index.runs, contents: blocks.map((block) => gunzipSync(Buffer.from(block, 'base64'))).join('') };
}

test('the report goes into the ignored folder, lists failures first, and follows no link', async () => {
  const folder = project({ ...scenarios, 'outside/secret.txt': 'from outside' });
  await folder.cli('run');
  folder.write('outside/trace.jsonl', folder.read('.ttyproof/a/trace.jsonl'));
  mkdirSync(folder.path('.ttyproof/c'));
  for (const [target, link] of [
    ['outside/secret.txt', 'a/linked.txt'],
    ['outside', 'a/captures'],
    ['outside', 'b/last-passed'],
    ['outside', 'd'],
    ['outside/trace.jsonl', 'c/trace.jsonl'],
    ['outside/secret.txt', 'report.html'],
  ])
    symlinkSync(folder.path(target), folder.path(`.ttyproof/${link}`));

  expect(await folder.cli('report')).toMatchObject({ code: 0, stdout: expect.stringContaining('2 runs, 1 failed') });
  const page = folder.read('.ttyproof/report.html');
  expect(page).toMatch(/default-src 'none'; script-src 'sha256-[^' ]+';/);
  expect(dataOf(page).runs.map(({ name }) => name)).toEqual(['b', 'a']);
  expect(dataOf(page).contents).not.toContain('from outside');
  expect(folder.read('outside/secret.txt')).toBe('from outside');
});

test('a report that is full keeps only the traces of the last runs, and says so', async () => {
  const folder = project(scenarios);
  await folder.cli('run');
  await writeReport(gatherRuns([folder.path('.ttyproof')]), folder.path('small.html'), 1);
  const { runs, contents } = dataOf(folder.read('small.html'));
  expect(runs[1].leftOut).toContain("only this run's trace");
  expect(contents).toContain('"type":"verdict"');
  expect(contents).not.toContain('<svg');
});

test('a bad call says why', async () => {
  const folder = project(scenarios);
  const refusal = (text: string) => ({ code: 2, stderr: expect.stringContaining(text) });
  expect(await folder.cli('report')).toMatchObject(refusal('no runs found'));
  expect(await folder.cli('report', 'nowhere')).toMatchObject(refusal('nowhere: no such folder'));
  await folder.cli('run', 'a.scenario.yaml');
  expect(await folder.cli('report', '--output', '.')).toMatchObject(refusal('cannot be written'));
});
