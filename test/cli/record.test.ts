import { expect, test } from 'vitest';
import { everythingIn } from '../support/everything-in.ts';
import { CLI, project } from '../support/project.ts';
import { record, terminalWith } from '../support/record.ts';

const FILE = 'app.scenario.yaml';
const GREETER = 'printf "Your name: "; read name; echo "Hello, $name"; read; echo Goodbye';

test('records vim, with its queries answered once, and leaves the original file alone', async () => {
  const folder = project({ 'notes.txt': 'alpha\n' });
  const user = await record(folder, [FILE, '--', 'vim', 'notes.txt']);
  await user.see('alpha');
  await user.type('o');
  await user.see('-- INSERT --');
  await user.type('beta $${{ x }}');
  await user.press('Escape');
  await user.perform({ waitForNotText: '-- INSERT --' });
  await user.menu('c', 'edited');
  await user.type(':wq\n');
  await user.exits(0);

  const saved = folder.read(FILE);
  expect(saved).toContain('notes.txt: { from: notes.txt }');
  expect(saved).toContain('- capture: edited');
  expect(saved).toContain('- assertFile: { path: notes.txt, equals: "alpha\\nbeta $${{ x }}\\n" }');
  expect(saved).not.toMatch(/\\u001b|ttyproof-|quiet|delay/);
  expect(folder.read('notes.txt')).toBe('alpha\n');
  expect(folder.read('app.golden/receipts.md')).toContain('Recorded');
  expect((await folder.cli('run')).code).toBe(0);
});

test('stores a password nowhere, and purges what is marked secret from the draft', async () => {
  const folder = project({
    'login.sh':
      'printf "Token: "; read token; read -sp "Password: " password; echo; echo "Welcome with $token and $password"; read',
  });
  const user = await record(folder, [FILE, '--', 'bash', 'login.sh']);
  await user.see('Token:');
  await user.type('tangerine-dream\n');
  await user.see('Password:');
  await user.type('correct horsx');
  await user.press('Backspace', 'e', 'Enter');
  await user.see('Welcome');
  await expect.poll(() => everythingIn(folder.root), { timeout: 30_000 }).toContain('secrets.PASSWORD');
  expect(everythingIn(folder.root)).toContain('tangerine-dream');
  await user.menu('s', 'TOKEN');
  await expect.poll(() => everythingIn(folder.root), { timeout: 30_000 }).not.toMatch(/tangerine|correct|horse/);
  await user.menu('q');
  await user.exits(0);

  expect(folder.read(FILE)).toContain('sendText: "${{ secrets.PASSWORD }}"');
  expect(folder.read(FILE)).not.toContain('max_key_events');
  expect(everythingIn(folder.root)).not.toMatch(/tangerine|correct|horse/);
  expect((await folder.results([], { TOKEN: 'tangerine-dream', PASSWORD: 'correct horse' })).code).toBe(0);
});

test('goes on after a step, keeps the layout, and leaves changed goldens for review', async () => {
  const head = `# Greets\ntarget:\n    command: {argv: [bash, -c, '${GREETER}']}\ngolden:   true\n\nsteps:\n    - waitForText: 'name:'   # the prompt\n    - sendText: "Ada\\n"\n`;
  const tail = '\n    # Then it ends.\n    - sendKeys: [ enter ]\n    - assertProcessExited\n';
  const folder = project({ [FILE]: head + tail });
  await folder.cli('run');
  await folder.cli('accept', '--receipt', 'first');
  const user = await record(folder, [FILE, '--after', '2']);
  await user.see(/Hello, Ada[\s\S]*REC/);
  await user.menu('t', 'Farewell');
  await user.see('"Farewell" was not on the screen');
  await user.menu('c', 'greeted');
  await user.menu('q');
  await user.exits(0);

  expect(folder.read(FILE).replace(/ {4}- waitForText: "?Hello.*\n/, '')).toBe(
    `${head}    - capture: greeted\n${tail}`,
  );
  expect(user.text()).toContain('changes to review');
  expect((await folder.cli('diff')).stdout).toContain('greeted');
  expect((await folder.cli('run')).code).toBe(1);
});

test('a draft survives a kill, and no file is overwritten without asking', async () => {
  const folder = project();
  const first = await record(folder, [FILE, '--', 'bash', '-c', GREETER]);
  await first.see('Your name:');
  await first.type('Grace\n');
  await expect.poll(() => everythingIn(folder.root), { timeout: 30_000 }).toContain('Enter');
  await first.perform({ signal: 'SIGKILL' }, { assertProcessExited: { signal: 'SIGKILL' } });

  const second = await record(folder, [FILE]);
  await second.see('Go on with it?');
  await second.press('Enter');
  await second.see(/Hello, Grace[\s\S]*REC/);
  folder.write(FILE, 'mine');
  await second.press('Enter');
  await second.see('exists already. Overwrite?');
  await second.press('Enter');
  await second.exits(1);
  expect(folder.read(FILE)).toBe('mine');
  expect(everythingIn(folder.root)).toContain('Grace');
});

test('sends the doubled prefix, and records a paste, a click and a resize', async () => {
  const script = 'stty raw -echo; printf "\\e[?1000;1006;2004hready\\r\\n"; cat -v';
  const folder = project();
  const user = await record(folder, [FILE, '--', 'bash', '-c', script]);
  await user.see('ready');
  await user.perform({ sendKeys: ['Ctrl+]', 'Ctrl+]', 'Ctrl+c', 'Up'] }, { paste: 'a: b' });
  await user.perform({ click: { row: 3, column: 7 } }, { resize: { cols: 70, rows: 21 } });
  await user.see('^]^C^[[A^[[200~a: b^[[201~^[[<0;7;3M');
  await user.see('resize: {');
  await user.menu('q');
  await user.exits(0);
  const inputs = folder.read(FILE).match(/(?<=- )(sendKeys|paste|click|resize).*/g);
  expect(inputs).toEqual([
    'sendKeys: "Ctrl+]"',
    'sendKeys: Ctrl+c',
    'sendKeys: Up',
    'paste: "a: b"',
    'click: { row: 3, column: 7 }',
    'resize: { cols: 70, rows: 20 }',
  ]);
});

test.each([
  ['is terminated', 'printf "\\e[?1003h\\e[>1u\\e[>4;2m\\e[?1h\\e[?25lready"; read; kill $PPID; read'],
  ['cannot start the program', undefined],
])('restores the terminal when it %s', async (_, script) => {
  const argv = script ? ['bash', '-c', script] : ['no-such-program'];
  const wrapper = 'before=$(stty -g); "$@"; [ "$before" = "$(stty -g)" ] && echo restored; read';
  const user = await terminalWith(project(), [
    'bash',
    '-c',
    wrapper,
    '-',
    process.execPath,
    CLI,
    'record',
    FILE,
    '--',
    ...argv,
  ]);
  if (script) await user.perform({ waitForText: 'ready' }, { sendKeys: 'Enter' });
  await user.see('restored');
  const { emulator } = user.session;
  expect(emulator.modes()).toMatchObject({
    mouseTracking: 'none',
    kittyFlags: 0,
    modifyOtherKeys: 0,
    bracketedPaste: false,
  });
  expect([emulator.alternate, emulator.cursor.visible]).toEqual([false, true]);
});

test('says what is wrong with a call', async () => {
  const folder = project();
  for (const [args, message] of [
    [['app.txt', '--', 'vim'], 'ends in .scenario.yaml'],
    [[FILE, '--size', 'big', '--', 'vim'], 'COLSxROWS'],
    [[FILE, '--', 'vim'], 'needs a terminal'],
  ]) {
    expect(await folder.cli('record', ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  }
});
