import { writeFileSync } from 'node:fs';
import { shell } from 'electron';
import { goldenFolder, readGoldens } from '../../runner/golden/folder.ts';
import { readSourceFile } from '../../runner/project/project.ts';
import type { Desk } from '../desk.ts';
import type { Handlers } from '../ipc.ts';
import { type Item, validScenario } from './catalog.ts';
import { nativeOptions } from './native.ts';

function readText({ file }: Item): string {
  const text = readSourceFile(file);
  if (typeof text !== 'string') throw new Error(text.message);
  return text;
}

export function projectHandlers(desk: Desk): Handlers<'project' | 'scenario'> {
  const item = (id: string): Item => desk.project.catalog.item(id);
  const reread = (ids: string[]): Promise<void> => desk.project.catalog.read(ids.map(item));
  return {
    'project:refresh': ({ ids }) => (ids ? reread(ids) : desk.refresh()),
    'project:run': (request) => desk.project.run(request),
    'project:stop': () => desk.project.queue.stop(),
    'project:watch': (on) => desk.project.watch(on),

    'scenario:read': ({ id }) => readText(item(id)),
    'scenario:save': ({ id, text, base }) => {
      if (readText(item(id)) !== base) throw new Error(`${id} has changed on disk since it was opened here`);
      writeFileSync(item(id).file, text);
      return reread([id]);
    },
    'scenario:goldens': ({ id }) => Object.fromEntries(readGoldens(goldenFolder(item(id)))),
    'scenario:native': async ({ id }) => {
      await reread([id]);
      return nativeOptions(validScenario(item(id)));
    },
    'scenario:reveal': ({ id }) => shell.showItemInFolder(item(id).file),
  };
}
