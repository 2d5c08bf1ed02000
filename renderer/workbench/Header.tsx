import type { ReactNode } from 'react';
import { count, formatDuration, formatSize } from '../../shared/text.ts';
import { isImportedCast } from '../../shared/trace/import-cast.ts';
import { runStatus } from '../../shared/trace/run.ts';
import { Notice } from '../ui/States.tsx';
import { Badge, StatusBadge } from '../ui/Status.tsx';
import { sentence } from './parts/format.ts';
import { useRun, useTriage, useTriageState } from './state/context.ts';

export function Header({ controls }: { controls?: ReactNode }) {
  const { source } = useTriage();
  const run = useRun();
  const trouble = useTriageState('trouble');
  const { name, variant, description, maxKeyEvents } = run.header;
  const keys = run.keystrokes.length;
  const warnings = [!source.live && run.damage, trouble].filter((text) => typeof text === 'string');
  return (
    <>
      <div className="toolbar run-header">
        {isImportedCast(run) ? (
          <Badge>Recording</Badge>
        ) : (
          <StatusBadge status={source.live ? 'RUNNING' : runStatus(run)} />
        )}
        <h2 className="truncate">{name}</h2>
        {variant && <Badge>{variant}</Badge>}
        <span className="muted truncate run-description" title={description}>
          {description}
        </span>
        <Badge tone={keys > (maxKeyEvents ?? keys) ? 'fail' : 'neutral'} title="Key events, and their budget">
          {maxKeyEvents === undefined ? count(keys, 'key') : `${keys} of ${count(maxKeyEvents, 'key')}`}
        </Badge>
        <Badge title="Output">{formatSize(run.length)}</Badge>
        <Badge title="Duration">{formatDuration(run.duration)}</Badge>
        {controls}
      </div>
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {sentence(warning)}.
        </Notice>
      ))}
    </>
  );
}
