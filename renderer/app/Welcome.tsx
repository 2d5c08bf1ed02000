import { Clapperboard, FileSearch, Folder, FolderOpen, type LucideIcon, SquareTerminal } from 'lucide-react';
import { Kbd } from '../ui/Kbd.tsx';
import { OPENERS } from './app-commands.ts';
import { send } from './bridge.ts';
import { FirstScenario } from './FirstScenario.tsx';
import { useApp } from './store.ts';

function Opener({ kind, icon: Icon, hint }: { kind: keyof typeof OPENERS; icon: LucideIcon; hint: string }) {
  return (
    <button type="button" className="welcome-item" onClick={() => send('open:dialog', kind)}>
      <Icon aria-hidden />
      <span className="welcome-words">
        {OPENERS[kind].title}
        <span className="muted truncate">{hint}</span>
      </span>
      <Kbd shortcut={OPENERS[kind].shortcut} />
    </button>
  );
}

export function Welcome() {
  const recents = useApp((state) => state.recents);
  return (
    <div className="welcome scroll">
      <header>
        <h1>
          <SquareTerminal aria-hidden /> ttyproof
        </h1>
        <p className="muted">
          End-to-end tests for terminal programs: real PTYs, no sleeps, and evidence of every run.
        </p>
      </header>
      <section>
        <h2 className="section-title">Start</h2>
        <Opener kind="project" icon={FolderOpen} hint="Run, record and review its scenarios" />
        <Opener kind="runs" icon={FileSearch} hint="One run, or all that CI uploaded" />
        <Opener kind="cast" icon={Clapperboard} hint="Step through any terminal recording" />
        <p className="muted welcome-hint">You can also drop any of these on this window.</p>
        {recents.length > 0 && <h2 className="section-title">Recent projects</h2>}
        {recents.map((folder) => (
          <button
            key={folder}
            type="button"
            className="welcome-item recent"
            onClick={() => send('open:recent', folder)}
          >
            <Folder aria-hidden />
            <span className="truncate">{folder.split(/[\\/]/).at(-1)}</span>
            <span className="muted truncate spacer">{folder}</span>
          </button>
        ))}
      </section>
      <section>
        <h2 className="section-title">New to ttyproof?</h2>
        <FirstScenario />
      </section>
    </div>
  );
}
