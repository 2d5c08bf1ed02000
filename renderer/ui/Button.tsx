import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { withShortcut } from './shortcut.ts';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'default' | 'primary' | 'ghost' | 'danger';
  icon?: LucideIcon;
}

export function Button({ variant = 'default', icon: Icon, className = '', children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={`button ${variant} ${className}`} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  label: string;
  shortcut?: string;
  pressed?: boolean;
}

export function IconButton({ label, shortcut, pressed, className = '', ...rest }: IconButtonProps) {
  return (
    <Button
      variant="ghost"
      className={`icon-only ${className}`}
      aria-label={label}
      aria-pressed={pressed}
      title={withShortcut(label, shortcut)}
      {...rest}
    />
  );
}
