import { CircleDot } from 'lucide-react';
import type { FormEvent } from 'react';
import { create } from 'zustand';
import type { SetupForm } from '../../shared/recording/protocol.ts';
import { DEFAULT_VIEWPORT, MAX_COLS, MAX_ROWS } from '../../shared/scenario/limits.ts';
import { MOBILE_PROFILE, type Presentation, type Profile } from '../../shared/scenario/model.ts';
import { call } from '../app/bridge.ts';
import { Button } from '../ui/Button.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { Notice } from '../ui/States.tsx';
import { messageOf } from '../ui/toasts.tsx';
import { DraftList } from './DraftList.tsx';
import { Fixtures } from './Fixtures.tsx';

const PROFILES: { id: Profile; label: string; title: string }[] = [
  { id: 'attached-keyboard', label: 'Full keyboard', title: 'Every key, pastes and the mouse.' },
  { id: MOBILE_PROFILE, label: 'Phone', title: 'Only letters, Shift and Space.' },
];
const PRESENTATIONS: { id: Presentation; label: string; title: string }[] = [
  { id: 'pty', label: 'Headless', title: 'Runs anywhere, with no display.' },
  { id: 'native-terminal', label: 'Native window', title: 'Replays run in a real terminal.' },
];
const STAGES = [
  ['Use the program', 'Keys, pastes and clicks become steps, with waits for what appeared. No sleeps.'],
  ['Point at what matters', 'Select text to assert it, and capture the screens that must not change.'],
  ['Save it, proven', 'It is replayed first, and masks are proposed for clocks and ids.'],
];

// It outlives the view, so that a program that would not start, or the next recording, finds the form as it was.
const useForm = create<SetupForm & { problem?: string }>(() => ({
  command: '',
  file: '',
  description: '',
  fixtures: [],
  profile: 'attached-keyboard',
  viewport: DEFAULT_VIEWPORT,
  presentation: 'pty',
}));

function fileName(typed: string, { description, command }: SetupForm): string {
  const words = description || (command.trim().split(/\s/)[0]?.split('/').at(-1) ?? '');
  const slug = words
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.slice(0, 6)
    .join('-');
  const name = typed.trim() || slug || 'my-app';
  return /\.scenario\.\w+$/.test(name) ? name : `${name.replace(/\.ya?ml$/, '')}.scenario.yaml`;
}

export function Setup() {
  const { problem, ...form } = useForm();
  const change = useForm.setState;
  const isNative = form.presentation === 'native-terminal';
  const start = (event: FormEvent): void => {
    event.preventDefault();
    change({ problem: undefined });
    call('record:new', { ...form, file: fileName(form.file, form) }).catch((error) =>
      change({ problem: messageOf(error) }),
    );
  };
  const field = (name: 'command' | 'file' | 'description') => ({
    value: form[name],
    spellCheck: false,
    onChange: ({ target }: { target: HTMLInputElement }) => change({ [name]: target.value }),
  });
  const dimension = (name: 'cols' | 'rows', label: string, max: number) => (
    <input
      className="input"
      type="number"
      aria-label={label}
      min={2}
      max={max}
      required
      disabled={isNative}
      value={(isNative ? DEFAULT_VIEWPORT : form.viewport)[name] || ''}
      onChange={({ target }) => change({ viewport: { ...form.viewport, [name]: Number(target.value) } })}
    />
  );
  return (
    <div className="scroll recorder-setup">
      <div className="setup-page">
        <header>
          <h1>Record a scenario</h1>
          <ol>
            {STAGES.map(([title, detail]) => (
              <li key={title}>
                <strong>{title}</strong>
                <span className="muted">{detail}</span>
              </li>
            ))}
          </ol>
        </header>
        <div className="recorder-fields">
          <DraftList />
          <form className="recorder-fields setup-card" onSubmit={start}>
            <label className="recorder-field">
              <span>Command</span>
              {/* biome-ignore lint/a11y/noAutofocus: it is the one thing that this view needs */}
              <input className="input mono" placeholder="vim notes.txt" required autoFocus {...field('command')} />
              <small>It starts in an empty workspace, with no shell. Project files that it names are copied in.</small>
            </label>
            <div className="setup-columns">
              <label className="recorder-field">
                <span>Description</span>
                <input className="input" placeholder="What the scenario shows" {...field('description')} />
              </label>
              <label className="recorder-field">
                <span>Save as</span>
                <input className="input mono" placeholder={fileName('', form)} {...field('file')} />
              </label>
            </div>
            <Fixtures fixtures={form.fixtures} onChange={(fixtures) => change({ fixtures })} />
            <div className="setup-columns choices">
              <div className="recorder-field">
                <span>Profile</span>
                <Segmented
                  label="Profile"
                  options={PROFILES}
                  value={form.profile}
                  onChange={(profile) => change({ profile })}
                />
                <small>{PROFILES.find(({ id }) => id === form.profile)?.title}</small>
              </div>
              <div className="recorder-field">
                <span>Presentation</span>
                <Segmented
                  label="Presentation"
                  options={PRESENTATIONS}
                  value={form.presentation}
                  onChange={(presentation) => change({ presentation })}
                />
                <small>{PRESENTATIONS.find(({ id }) => id === form.presentation)?.title}</small>
              </div>
              <div className="recorder-field">
                <span>Size</span>
                <div className="recorder-row">
                  {dimension('cols', 'Columns', MAX_COLS)}×{dimension('rows', 'Rows', MAX_ROWS)}
                </div>
                <small>{isNative ? "The window's own." : 'Columns and rows.'}</small>
              </div>
            </div>
            {problem && (
              <div role="alert">
                <Notice tone="fail">{problem}</Notice>
              </div>
            )}
            <Button type="submit" variant="primary" icon={CircleDot}>
              Start recording
            </Button>
          </form>
        </div>
      </div>
    </div>
  );
}
