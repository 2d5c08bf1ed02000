import { Fragment, type ReactNode } from 'react';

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
              <dd data-fact={label}>{value}</dd>
            </Fragment>
          ),
      )}
    </dl>
  );
}
