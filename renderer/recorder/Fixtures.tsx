import { FileInput, FilePlus, FolderInput, X } from 'lucide-react';
import type { SetupForm } from '../../shared/recording/protocol.ts';
import { call } from '../app/bridge.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { toastError } from '../ui/toasts.tsx';

type Fixture = SetupForm['fixtures'][number];

export function Fixtures({ fixtures, onChange }: { fixtures: Fixture[]; onChange(fixtures: Fixture[]): void }) {
  const pick = (kind: 'files' | 'folders'): void => {
    const copy = (from: string): Fixture => ({ path: from.split('/').at(-1) ?? '', content: '', from });
    call('record:pick', kind).then((paths) => onChange([...fixtures, ...paths.map(copy)]), toastError);
  };
  return (
    <fieldset className="recorder-field">
      <legend>Fixtures</legend>
      {fixtures.map((fixture, index) => {
        const change = (changes: Partial<Fixture>): void => onChange(fixtures.with(index, { ...fixture, ...changes }));
        return (
          <div key={index} className="fixture">
            <input
              className="input mono"
              aria-label="Path in the workspace"
              placeholder="notes.txt"
              required
              value={fixture.path}
              onChange={({ target }) => change({ path: target.value })}
            />
            {fixture.from === undefined ? (
              <textarea
                className="input mono"
                aria-label="Content"
                placeholder="Its content"
                spellCheck={false}
                value={fixture.content}
                onChange={({ target }) => change({ content: target.value })}
              />
            ) : (
              <span className="truncate muted">
                a copy of <code>{fixture.from}</code>
              </span>
            )}
            <IconButton icon={X} label="Remove this fixture" onClick={() => onChange(fixtures.toSpliced(index, 1))} />
          </div>
        );
      })}
      <div className="recorder-row">
        <Button icon={FilePlus} onClick={() => onChange([...fixtures, { path: '', content: '' }])}>
          Write a file
        </Button>
        <Button icon={FileInput} onClick={() => pick('files')}>
          Copy files…
        </Button>
        <Button icon={FolderInput} onClick={() => pick('folders')}>
          Copy a folder…
        </Button>
      </div>
    </fieldset>
  );
}
