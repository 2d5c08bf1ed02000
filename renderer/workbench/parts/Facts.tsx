import { Fragment, type ReactNode } from 'react';

import { Controls } from './Controls.tsx';

export type Fact = [label: string, value: ReactNode];

/** Labelled values. One that is undefined or false is left out. */
export function Facts({ facts }: { facts: Fact[] }) {
  return (
    <dl className="facts">
      {facts.map(
        ([label, value]) =>
          value !== undefined &&
          value !== false && (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd data-fact={label}>{typeof value === 'string' ? <Controls>{value}</Controls> : value}</dd>
            </Fragment>
          ),
      )}
    </dl>
  );
}
