import { CircleCheck, Info, LoaderCircle, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from './Status.tsx';

interface StateProps {
  title: string;
  icon?: LucideIcon;
  tone?: Tone;
  actions?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ title, icon: Icon, tone = 'neutral', actions, children }: StateProps) {
  return (
    <div className="state" role={tone === 'fail' ? 'alert' : undefined}>
      {Icon && (
        <div className="state-icon" data-tone={tone}>
          <Icon aria-hidden />
        </div>
      )}
      <p className="state-title">{title}</p>
      {children && <div className="state-body">{children}</div>}
      {actions && <div className="state-actions">{actions}</div>}
    </div>
  );
}

export function ErrorState(props: Omit<StateProps, 'icon' | 'tone'>) {
  return <EmptyState icon={TriangleAlert} tone="fail" {...props} />;
}

export function Loading({ label }: { label: string }) {
  return (
    <div className="state muted" role="status">
      <LoaderCircle className="spin" aria-hidden />
      {label}
    </div>
  );
}

/** A strip that says something about the content below it. */
export function Notice({ tone = 'neutral', actions, children }: Pick<StateProps, 'tone' | 'actions' | 'children'>) {
  const Icon = { neutral: Info, accent: Info, pass: CircleCheck, warn: TriangleAlert, fail: TriangleAlert }[tone];
  return (
    <div className="notice" data-tone={tone}>
      <Icon aria-hidden />
      <div className="notice-body">{children}</div>
      {actions}
    </div>
  );
}
