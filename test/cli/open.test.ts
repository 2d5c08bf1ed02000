import { chmodSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { bash, project } from '../support/project.ts';

const PLACES = ['named/ttyproof-desktop', '.local/opt/ttyproof/ttyproof-desktop', 'bin/ttyproof-desktop'];
const ROOT_FLAGS = process.getuid() === 0 ? ['--no-sandbox'] : [];

/** A home folder with stand-ins for the app. By default, each writes down how it was started. */
function desktop(places, script = 'printf "%s\\n" "$0" "$@" $ELECTRON_RUN_AS_NODE > "$HOME/started"') {
  const folder = project({ 'a b.scenario.yaml': bash('echo hi', [{ assertText: 'hi' }]) });
  for (const place of places) {
    folder.write(place, `#!/bin/sh\n${script}\n`);
    chmodSync(folder.path(place), 0o755);
  }
  const base = { HOME: folder.root, PATH: folder.path('bin'), DISPLAY: ':stand-in', TTYPROOF_APP: undefined };
  return {
    ...folder,
    open: (args, env = {}) => folder.start(['open', ...args], { ...base, ...env }).done,
    started: () => folder.read('started').trimEnd().split('\n'),
  };
}

test.each([
  ['the executable that TTYPROOF_APP names', PLACES, PLACES[0]],
  ['the folder that TTYPROOF_APP names', PLACES, 'named'],
  ['an install place', PLACES.slice(1), undefined],
  ['the PATH', PLACES.slice(2), undefined],
])('finds the app in %s', async (_, places, TTYPROOF_APP) => {
  const home = desktop(places);
  const opened = await home.open(['a b.scenario.yaml'], { TTYPROOF_APP, ELECTRON_RUN_AS_NODE: '1' });
  expect(opened).toMatchObject({ code: 0, stdout: expect.stringContaining('Opened') });
  await expect
    .poll(home.started, { timeout: 30_000 })
    .toEqual([home.path(places[0]), ...ROOT_FLAGS, home.path('a b.scenario.yaml')]);
});

test('opens the current folder, and leaves the app running', async () => {
  const home = desktop(PLACES.slice(2), 'printf "%s\\n" $$ "$@" > "$HOME/started"; exec /bin/sleep 300');
  expect((await home.open([])).code).toBe(0);
  await expect.poll(() => home.started().at(-1), { timeout: 30_000 }).toBe(home.root);
  const pid = Number(home.started()[0]);
  onTestFinished(() => void process.kill(pid));
  expect(readFileSync(`/proc/${pid}/stat`, 'utf8')).toMatch(/\) [RSD] /);
});

test('passes on why the app did not start', async () => {
  const home = desktop(PLACES.slice(2), 'echo "libnss3.so is missing" >&2; exit 127');
  expect(await home.open([])).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(
      /did not start: it ended with exit code 127\n +libnss3.so is missing.*ttyproof report\n$/s,
    ),
  });
});

test("with no display, it offers a report that works, having found the checkout's own app", async () => {
  const home = desktop([]);
  await home.cli('run', '--out', 'my runs');
  expect(await home.open(['my runs'], { DISPLAY: undefined, WAYLAND_DISPLAY: undefined })).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/^There is no display.*ttyproof report 'my runs'\n$/s),
  });
  expect((await home.cli('report', 'my runs')).code).toBe(0);
});

test.each([
  [['absent'], {}, 'absent: no such file or folder'],
  [['.', '.'], {}, 'open takes one path'],
  [[], { TTYPROOF_APP: '/absent' }, 'TTYPROOF_APP is /absent'],
])('refuses %j with %j', async (args, env, message) => {
  const home = desktop(PLACES);
  expect(await home.open(args, env)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(home.has('started')).toBe(false);
});
