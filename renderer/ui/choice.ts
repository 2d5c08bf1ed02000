import type { LucideIcon } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';

export interface Choice<Id extends string> {
  id: Id;
  label: string;
  icon?: LucideIcon;
  /** Shown after the label: a count or a badge. */
  badge?: ReactNode;
  title?: string;
  disabled?: boolean;
}

export interface ChoiceProps<Id extends string> {
  /** The accessible name of the whole group. */
  label: string;
  options: readonly Choice<Id>[];
  value: Id;
  onChange(id: Id): void;
}

/** A row of buttons is one tab stop, and the arrow keys choose within it. */
export function chooseByArrow(event: KeyboardEvent<HTMLElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')];
  const at = buttons.indexOf(event.target as HTMLElement);
  const index = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (index === undefined || event.altKey || event.shiftKey) return;
  event.preventDefault();
  const next = buttons.at(index % buttons.length);
  next?.focus();
  next?.click();
}
