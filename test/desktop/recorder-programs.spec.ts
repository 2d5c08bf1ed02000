import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyExamples } from '../support/seeded-bugs.ts';
import { expect, expectAccessible, test, writeFiles } from './support/app.ts';
import { reasons, recorderOf } from './support/recorder.ts';

const FILE = 'recorded.scenario.yaml';

/** The saved file passes 20 of 20 runs as it is, and fails once the program behaves differently. */
function expectProven(folder: string, changeProgram: () => unknown): string {
  const source = readFileSync(join(folder, FILE), 'utf8');
  expect(source).not.toMatch(/quiet|delay|\\u001b|ttyproof-/);
  expect(reasons(folder, FILE, 20), source).toEqual(Array(20).fill(''));
  changeProgram();
  expect(reasons(folder, FILE, 1)).toEqual([expect.stringContaining('FAILED')]);
  return source;
}

test('vim', async ({ folder, launch }) => {
  const vimrc = 'set nocompatible ttimeout ttimeoutlen=10 noswapfile\n';
  const { page } = await launch([writeFiles(folder, { vimrc, 'notes.txt': '  alpha\n' })]);
  const user = recorderOf(page);
  await user.start('vim -u vimrc notes.txt', FILE);
  await user.see('alpha');
  await page.keyboard.press('o');
  await user.see('-- INSERT --');
  await page.keyboard.type('beta gamma');
  // Elsewhere in the app, Ctrl+k opens the palette.
  await page.keyboard.press('Control+w');
  await page.keyboard.press('Control+k');
  await page.keyboard.type('a:');
  await user.see('beta ä');
  await user.select('-- INSERT --');
  await user.use('Styled', 'bold: true');
  await page.keyboard.press('Escape');
  await expect(user.screen).not.toContainText('INSERT');
  await user.use('Absent', 'assertNotText');
  await user.use('Cursor', 'assertCursor: { row: 2, column: 6 }');
  await page.keyboard.type(':wq\n');
  await expect(user.steps).toContainText('assertProcessExited: 0');
  await user.use('File', 'equals: "  alpha\\nbeta ä\\n"', 'notes.txt');
  await expectAccessible(page);
  await user.verify();
  await expectAccessible(page);
  await user.save();

  const source = expectProven(folder, () => writeFiles(folder, { vimrc: `${vimrc}set autoindent\n` }));
  expect(source).toContain('sendKeys: Ctrl+k');
});

test('fzf', async ({ folder, launch }) => {
  const script = (options: string) => `echo "Picked $(printf '%s\\n' apple banana blueberry cherry | fzf ${options})"`;
  const { page } = await launch([writeFiles(folder, { 'pick.sh': script('--no-sort') })]);
  const user = recorderOf(page);
  await user.start('sh pick.sh', FILE);
  await user.see('4/4');
  await page.keyboard.type('erry');
  await user.see('2/4');
  await page.keyboard.press('ArrowUp');
  await user.see('> cherry');
  await user.use('Capture', 'capture: filtered', 'filtered');
  await page.keyboard.press('Enter');
  await expect(user.steps).toContainText('assertProcessExited: 0');
  await user.verify();
  await user.save();

  expectProven(folder, () => writeFiles(folder, { 'pick.sh': script('--no-sort --prompt "? "') }));
});

test('a shell with a clock in its prompt', async ({ folder, launch }) => {
  const profile = (total: string) => `PS1='[\\t] \\W> '\nsum() { echo "The sum is $((${total}))"; }\n`;
  const { page } = await launch([writeFiles(folder, { profile: profile('$1 + $2') })]);
  const user = recorderOf(page);
  await user.start('bash --noprofile --rcfile profile', FILE);
  await user.see('workspace>');
  await page.keyboard.type('pwd\n');
  await user.see(/\/workspace\s+\[/);
  await page.keyboard.type('sum 20 22');
  await user.see('sum 20 22');
  await page.keyboard.press('Enter');
  await user.see(/is 42\s+\[/);
  await user.verify();
  await expect(page.getByRole('checkbox', { name: /mask.*clock/ })).toBeChecked();
  await user.save();

  const source = expectProven(folder, () => writeFiles(folder, { profile: profile('$1 - $2') }));
  expect(source).toContain('waitForText: The sum is');
});

test('the example editor under the mobile profile', async ({ folder, launch }) => {
  copyExamples(folder);
  const { page } = await launch([folder]);
  const user = recorderOf(page);
  await user.start('node notes/notes.mjs today.md', FILE, async () => {
    await page.getByRole('radio', { name: 'Phone' }).click();
    await user.button('Write a file').click();
    await page.getByLabel('Path in the workspace').fill('today.md');
    await page.getByLabel('Content').fill('# Today\n');
    await expectAccessible(page);
  });
  await user.see('NORMAL');
  await page.keyboard.press('o');
  await user.see('INSERT');
  for (const key of ['Shift', 'M', 'ü']) await user.button(key).click();
  await page.keyboard.type('sli');
  await page.keyboard.press('Escape');
  await expect(page.getByText('Held back the key "Escape"')).toBeVisible();
  await user.see('INSERT');
  await page.keyboard.type('jk w');
  await user.see('Saved today.md');
  await expect(page.getByText('10 keys')).toBeVisible();
  await user.select('Saved');
  await user.use('Role', 'success: foreground', 'success');
  await user.use('Styled', 'role: success');
  await user.verify();
  await user.save();

  // Only the assertion that the recorder proposed by itself can notice this one.
  const source = expectProven(folder, () => copyExamples(folder, 'saved-wrongly'));
  expect(source).toContain('max_key_events: 10');
});
