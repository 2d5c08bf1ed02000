import {
  Ban,
  Circle,
  CircleCheck,
  CircleDashed,
  CircleMinus,
  CircleX,
  LoaderCircle,
  type LucideIcon,
  TriangleAlert,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Status } from '../../shared/trace/events.ts';

export type Tone = 'neutral' | 'accent' | 'pass' | 'fail' | 'warn';
export type DisplayStatus = Status | 'RUNNING' | 'QUEUED' | 'INVALID' | 'NOT_RUN';

/** Each status has a shape of its own, so colour is never the only sign. */
export const STATUS_LOOKS: Record<DisplayStatus, { label: string; icon: LucideIcon; tone: Tone }> = {
  PASSED: { label: 'Passed', icon: CircleCheck, tone: 'pass' },
  FAILED: { label: 'Failed', icon: CircleX, tone: 'fail' },
  BLOCKED: { label: 'Blocked', icon: Ban, tone: 'warn' },
  SKIPPED: { label: 'Skipped', icon: CircleMinus, tone: 'neutral' },
  RUNNING: { label: 'Running', icon: LoaderCircle, tone: 'accent' },
  QUEUED: { label: 'Queued', icon: CircleDashed, tone: 'neutral' },
  INVALID: { label: 'Invalid', icon: TriangleAlert, tone: 'fail' },
  NOT_RUN: { label: 'Not run', icon: Circle, tone: 'neutral' },
};

export function StatusIcon({ status }: { status: DisplayStatus }) {
  const { label, icon: Icon, tone } = STATUS_LOOKS[status];
  const className = status === 'RUNNING' ? 'status-icon spin' : 'status-icon';
  return <Icon role="img" aria-label={label} data-tone={tone} className={className} />;
}

export function Badge({ tone = 'neutral', title, children }: { tone?: Tone; title?: string; children: ReactNode }) {
  return (
    <span className="badge" data-tone={tone} title={title}>
      {children}
    </span>
  );
}

export function StatusBadge({ status }: { status: DisplayStatus }) {
  return <Badge tone={STATUS_LOOKS[status].tone}>{STATUS_LOOKS[status].label}</Badge>;
}
