import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const EXAMPLES = fileURLToPath(new URL('../../scenarios', import.meta.url));

export interface SeededBug {
  name: string;
  /** The scenario that catches it, named as in a report. */
  scenario: string;
  /** Each `from` occurs exactly once in its `file`, which is relative to the examples. */
  edits: { file: string; from: string; to: string }[];
}

export const SEEDED_BUGS = [
  {
    name: 'bare-lf',
    scenario: 'first-note',
    edits: [{ file: 'notes/terminal.mjs', from: ".join('\\r\\n')", to: ".join('\\n')" }],
  },
  {
    name: 'row-too-wide',
    scenario: 'first-note',
    edits: [{ file: 'notes/view.mjs', from: 'spread(left, right, cols)', to: 'spread(left, right, cols + 1)' }],
  },
  {
    name: 'wrong-status-colour',
    scenario: 'selection-roles',
    edits: [{ file: 'notes/theme.mjs', from: 'bg: 4', to: 'bg: 1' }],
  },
  {
    // The scenario follows the program, and every captured screen stays the same: only the key budget can object.
    name: 'one-more-keystroke',
    scenario: 'mobile-add-task',
    edits: [
      { file: 'notes/keymap.mjs', from: 'editor.save()', to: "editor.confirm('Save?', () => editor.save())" },
      { file: 'mobile-add-task.scenario.yaml', from: '[Space, w]', to: '[Space, w, y]' },
    ],
  },
  {
    name: 'saved-wrongly',
    scenario: 'save-all',
    edits: [{ file: 'notes/note.mjs', from: 'this.path, `${this.text}\\n`', to: 'this.path, this.text' }],
  },
] as const satisfies SeededBug[];

export type SeededBugName = (typeof SEEDED_BUGS)[number]['name'];

/** Copies the example project with its goldens, and seeds the named bug into the copy. */
export function copyExamples(toFolder: string, bugName?: SeededBugName): void {
  const bug = SEEDED_BUGS.find(({ name }) => name === bugName);
  if (bugName !== undefined && !bug) throw new Error(`No seeded bug is named "${bugName}".`);
  cpSync(EXAMPLES, toFolder, { recursive: true, filter: (path) => basename(path) !== '.ttyproof' });

  for (const { file, from, to } of bug?.edits ?? []) {
    const path = join(toFolder, file);
    const parts = readFileSync(path, 'utf8').split(from);
    if (parts.length !== 2) {
      throw new Error(`Cannot seed ${bugName}: ${file} has "${from}" ${parts.length - 1} times, not once.`);
    }
    writeFileSync(path, parts.join(to));
  }
}
