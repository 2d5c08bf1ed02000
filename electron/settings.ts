import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app } from 'electron';
import * as v from 'valibot';

const schema = v.object({
  recents: v.fallback(v.array(v.string()), []),
  theme: v.fallback(v.picklist(['light', 'dark', 'system']), 'system'),
  window: v.fallback(v.object({ width: v.number(), height: v.number(), maximized: v.boolean() }), {
    width: 1440,
    height: 900,
    maximized: false,
  }),
});

type Settings = v.InferOutput<typeof schema>;

const settingsFile = (): string => join(app.getPath('userData'), 'settings.json');

/** Read afresh each time, since every window is a process of its own. */
export function readSettings(): Settings {
  try {
    return v.parse(schema, JSON.parse(readFileSync(settingsFile(), 'utf8')));
  } catch {
    return v.parse(schema, {});
  }
}

export function saveSettings(change: Partial<Settings>): void {
  const file = settingsFile();
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.${process.pid}`, JSON.stringify({ ...readSettings(), ...change }));
    renameSync(`${file}.${process.pid}`, file);
  } catch {
    // A read-only home only means that nothing is remembered.
  }
}
