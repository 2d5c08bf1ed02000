import { AppWindow, Layers } from 'lucide-react';
import { type SyntheticEvent, useId, useState } from 'react';
import { type Input, MAX_REPEAT } from '../../shared/ipc.ts';
import { call } from '../app/bridge.ts';
import { useRequest } from '../app/use-request.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Loading, Notice } from '../ui/States.tsx';
import { runScenarios } from './store.ts';

interface RunDialogProps {
  id: string;
  onClose(): void;
}

export function NativeDialog({ id, onClose }: RunDialogProps) {
  const { value, error, pending } = useRequest(id, () => call('scenario:native', { id }));
  const obstacle = error ?? value?.obstacle;
  const hosts = value?.hosts ?? [];
  const start = (host: Input<'project:run'>['host']): void => {
    onClose();
    runScenarios({ ids: [id], host });
  };
  return (
    <Dialog title="Run in a native window" onClose={onClose}>
      <p className="muted">
        The program draws into a real terminal window while it plays here. Each capture keeps a screenshot of that
        window.
      </p>
      {pending && <Loading label="Looking for terminals" />}
      {obstacle && <Notice tone="warn">This scenario cannot run in a native window: {obstacle}.</Notice>}
      <div className="host-choices">
        {hosts.map(({ name, label }, index) => (
          <Button key={name} icon={AppWindow} autoFocus={index === 0} onClick={() => start(name)}>
            {label}
          </Button>
        ))}
        {hosts.length > 1 && (
          <Button icon={Layers} onClick={() => start('all')}>
            All {hosts.length}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

export function RepeatDialog({ id, onClose }: RunDialogProps) {
  const form = useId();
  const [times, setTimes] = useState('10');
  const start = (event: SyntheticEvent): void => {
    event.preventDefault();
    onClose();
    runScenarios({ ids: [id], repeat: Number(times) });
  };
  const footer = (
    <Button variant="primary" type="submit" form={form}>
      Run
    </Button>
  );
  return (
    <Dialog title="Run repeatedly" onClose={onClose} footer={footer}>
      <p className="muted">Each run starts from a fresh workspace and keeps its own evidence, so a flaky one shows.</p>
      <form id={form} onSubmit={start}>
        <label className="field">
          Number of runs
          <input
            className="input"
            type="number"
            required
            min={2}
            max={MAX_REPEAT}
            value={times}
            data-autofocus
            onChange={({ target }) => setTimes(target.value)}
          />
        </label>
      </form>
    </Dialog>
  );
}
