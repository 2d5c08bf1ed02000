import { type ReactNode, useId } from 'react';
import { ChoiceButton } from './ChoiceButton.tsx';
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
          {options.map((choice) => (
            <ChoiceButton
              key={choice.id}
              choice={choice}
              chosen={choice.id === value}
              id={prefix + choice.id}
              role="tab"
              className="tab"
              aria-selected={choice.id === value}
              onClick={() => onChange(choice.id)}
            />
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
