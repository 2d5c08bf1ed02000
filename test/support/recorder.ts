import { expect, onTestFinished } from 'vitest';
import { loadProject } from '../../runner/project/project.ts';
import { Recorder } from '../../runner/recorder/recorder.ts';
import { Recording } from '../../runner/recorder/recording.ts';
import { draftOfNew } from '../../runner/recorder/setup.ts';
import { parseKey } from '../../shared/keys/key.ts';
import { keysOfText } from '../../shared/scenario/profile.ts';
import { screenRows } from '../../shared/screen/snapshot.ts';
import { project } from './project.ts';

/** The recorder in this process, on a bash script in a real PTY. A step that is meant to fail needs a short `timeout`. */
export async function recorderOn(script, setup = {}, timeout = '30s') {
  const folder = project({ 'ttyproof.yaml': { defaults: { timeout } } });
  const opened = loadProject(folder.root);
  const argv = ['bash', '-c', script];
  const recording = new Recording(
    opened,
    draftOfNew(opened, folder.path('a.scenario.yaml'), { argv, files: {}, ...setup }, folder.root),
  );
  const recorder = new Recorder(recording, { onScreen() {}, onState: (state) => Object.assign(user, { state }) });
  const user = {
    folder,
    recording,
    recorder,
    state: undefined,
    command: (command) => recorder.command(command),
    press: (name) => recorder.command({ type: 'key', key: parseKey(name) }),
    type: (text) => Promise.all(keysOfText(text).map((key) => recorder.command({ type: 'key', key }))),
    see: (text) =>
      expect
        .poll(() => screenRows(recorder.emulator.frame()).join('\n'), { timeout: 30_000, interval: 5 })
        .toMatch(text),
    async verify() {
      await recorder.command({ type: 'verify' });
      return user.state.verification;
    },
  };
  onTestFinished(() => recorder.close());
  await recorder.command({ type: 'restart' });
  return user;
}
