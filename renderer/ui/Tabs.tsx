import { type ReactNode, useId } from 'react';
import { type ChoiceProps, chooseByArrow } from './choice.ts';

interface TabsProps<Id extends string> extends ChoiceProps<Id> {
  /** Controls at the right end of the tab bar. */
  actions?: ReactNode;
  /** The content of the chosen tab. */
  children: ReactNode;
}

export function Tabs<Id extends string>({ label, options, value, onChange, actions, children }: TabsProps<Id>) {
  const prefix = useId();
  return (
    <div className="pane">
      <div className="tabs">
        <div role="tablist" aria-label={label} onKeyDown={chooseByArrow}>
          {options.map(({ id, label, icon: Icon, badge, ...rest }) => (
            <button
              key={id}
              id={prefix + id}
              type="button"
              role="tab"
              className="tab"
              aria-selected={id === value}
              tabIndex={id === value ? 0 : -1}
              onClick={() => onChange(id)}
              {...rest}
            >
              {Icon && <Icon aria-hidden />}
              {label}
              {badge}
            </button>
          ))}
        </div>
        {actions}
      </div>
      <div role="tabpanel" className="pane" aria-labelledby={prefix + value}>
        {children}
      </div>
    </div>
  );
}
