import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project } from '../support/project.ts';
import { copyExamples, SEEDED_BUGS } from '../support/seeded-bugs.ts';

const MESSAGES = {
  'bare-lf': /a bare LF at row 1, byte \d+/,
  'row-too-wide': /overflow in .*: row 23 is 1 cell too wide/,
  'wrong-status-colour': /background red \(1\)/,
  'one-more-keystroke': /takes 17 key events, over its max_key_events budget of 16/,
  'saved-wrongly': /the file "[\w.]+" differs from the expected content/,
};

test.each(SEEDED_BUGS)('the seeded bug $name is caught by name', async ({ name, scenario }) => {
  const folder = project();
  copyExamples(folder.root, name);
  const { code, stdout } = await folder.cli('run', scenario);
  expect([code, stdout]).toEqual([1, expect.stringMatching(MESSAGES[name])]);
});

test('the examples pass, with identical manifests from two checkout paths', async () => {
  const manifests = new Map();
  for (const checkout of ['a', 'a much longer/path ü']) {
    const folder = project();
    copyExamples(folder.path(checkout));
    const { results } = await folder.results([checkout]);
    expect(results.filter(({ status }) => status !== 'PASSED')).toEqual([]);
    for (const { name, artifacts } of results)
      manifests.set(name, [...(manifests.get(name) ?? []), readFileSync(join(artifacts, 'manifest.tsv'), 'utf8')]);
  }
  expect(manifests.size).toBeGreaterThan(10);
  for (const [first, second] of manifests.values()) expect(second).toBe(first);
});
