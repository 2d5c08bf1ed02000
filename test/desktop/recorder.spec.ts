import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { everythingIn } from '../support/everything-in.ts';
import { expect, runCli, scenarioRow, test, writeFiles } from './support/app.ts';
import { recorderOf } from './support/recorder.ts';

test('a draft outlives a crash without its secrets, and saving asks before it overwrites', async ({
  folder,
  launch,
}) => {
  const login = 'read -p "Token: " token; read -sp "Password: " word; echo; echo "Welcome, ${#word} letters"; read';
  const project = writeFiles(join(folder, 'project'), { 'login.sh': login, 'login.scenario.yaml': '# mine\n' });
  const first = await launch([project]);
  const before = recorderOf(first.page);
  await before.start('bash login.sh', 'login');
  await before.see('Token:');
  await first.page.keyboard.type('tangerine\n');
  await expect(first.page.getByText('stored nowhere')).toBeVisible();
  await first.page.keyboard.type('swordfish\n');
  await before.see('Welcome, 9 letters');
  await before.steps.getByRole('listitem').filter({ hasText: 'tangerine' }).getByLabel('Make this a secret').click();
  await before.answer('TOKEN');
  const ended = once(first.electron.process(), 'exit');
  first.electron.process().kill('SIGKILL');
  await ended;
  expect(everythingIn(folder)).not.toMatch(/tangerine|swordfish/);

  const { page } = await launch([project]);
  const user = recorderOf(page);
  await user.button('Recorder').click();
  await user.button('Resume').click();
  await user.answer('tangerine', 'swordfish');
  await user.see('Welcome, 9 letters');
  await user.verify();
  await user.button('Save').click();
  await expect(page.getByRole('dialog')).toContainText('login.scenario.yaml exists already');
  expect(readFileSync(join(project, 'login.scenario.yaml'), 'utf8')).toBe('# mine\n');
  await user.answer();
  await expect(page.getByText('Its first goldens are saved too')).toBeVisible();
  expect(everythingIn(folder)).not.toMatch(/tangerine|swordfish/);
});

test('goes on from a step of a scenario, with a paste, the mouse, a resize, a mask and an edit', async ({
  folder,
  launch,
}) => {
  const head = `# Shows what it gets.
target: { command: { argv: [bash, -c, 'stty raw -echo; printf "\\e[?1000;1006hready "; exec cat -v'] } }
steps:
  - waitForText: ready # first
`;
  const tail = '\n  # Then this.\n  - sendText:   end\n';
  const { page, electron } = await launch([writeFiles(folder, { 'cat.scenario.yaml': head + tail })]);
  const user = recorderOf(page);
  await scenarioRow(page, 'cat').click();
  await user.button('Record more steps').click();
  await user.see('ready end');
  await user.button('Go on from this step').first().click();
  await expect(user.screen).toHaveText('ready');
  await expect(page.getByText('Use the program.')).toBeVisible();

  await electron.evaluate(({ clipboard }) => clipboard.writeText('pasted'));
  await page.keyboard.press(process.platform === 'darwin' ? 'Meta+v' : 'Control+Shift+v');
  await user.see('pasted');
  await page.getByLabel('Input to the program').click({ position: { x: 2, y: 2 }, button: 'right' });
  await user.see('^[[<2;1;1M');
  await user.select('ready');
  await user.use('Mask', 'columns: [1, 5]');
  await user.use('80×24', 'resize: { cols: 60, rows: 10 }', '60', '10');
  await user.steps.getByText('paste: pasted').click();
  await page.getByLabel('Step', { exact: true }).fill('paste: edited');
  await page.keyboard.press('Enter');
  await user.button('Replay the steps').click();
  await user.see('edited');
  await user.verify();
  await user.save();

  const saved = readFileSync(join(folder, 'cat.scenario.yaml'), 'utf8');
  const mask = 'mask:\n  - region: { rows: [1, 1], columns: [1, 5] }\n';
  const added =
    '  - paste: edited\n  - click: { row: 1, column: 1, button: right }\n  - resize: { cols: 60, rows: 10 }\n';
  expect(saved.replace(/ {2}- waitFor(?!.*# first).*\n/g, '').replace('text: ready,', 'row: 1, column: 1,')).toBe(
    head.replace('steps:', `${mask}steps:`) + added + tail,
  );
  expect(runCli(folder)).toEqual({ cat: 'PASSED' });
});
