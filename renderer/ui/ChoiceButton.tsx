import type { ComponentProps } from 'react';
import type { Choice } from './choice.ts';

interface ChoiceButtonProps extends ComponentProps<'button'> {
  choice: Choice<string>;
  /** Only the chosen button of a row is a tab stop. */
  chosen: boolean;
}

export function ChoiceButton({ choice, chosen, ...rest }: ChoiceButtonProps) {
  const { label, icon: Icon, badge, title, disabled } = choice;
  return (
    <button type="button" tabIndex={chosen ? 0 : -1} title={title} disabled={disabled} {...rest}>
      {Icon && <Icon aria-hidden />}
      {label}
      {badge}
    </button>
  );
}
