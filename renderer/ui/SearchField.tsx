import { Search } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Kbd } from './Kbd.tsx';

interface SearchFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  value: string;
  /** Shown while the field is empty. */
  shortcut?: string;
  onChange(value: string): void;
}

export function SearchField({ label, shortcut, onChange, className = '', ...rest }: SearchFieldProps) {
  return (
    <label className={`input search-field ${className}`}>
      <Search aria-hidden />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        spellCheck={false}
        onChange={({ target }) => onChange(target.value)}
        {...rest}
      />
      {shortcut && !rest.value && <Kbd shortcut={shortcut} />}
    </label>
  );
}
