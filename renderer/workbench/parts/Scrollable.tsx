import type { ComponentProps } from 'react';

/** A region that scrolls, which the keyboard can reach even if nothing in it takes the focus. */
export function Scrollable({ label, className = '', ...rest }: ComponentProps<'section'> & { label: string }) {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: see above
  return <section className={`scroll ${className}`} aria-label={label} tabIndex={0} {...rest} />;
}
