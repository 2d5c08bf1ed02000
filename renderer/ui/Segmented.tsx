import { type ChoiceProps, chooseByArrow } from './choice.ts';

export function Segmented<Id extends string>({ label, options, value, onChange }: ChoiceProps<Id>) {
  return (
    <div role="radiogroup" className="segmented" aria-label={label} onKeyDown={chooseByArrow}>
      {options.map(({ id, label, icon: Icon, badge, ...rest }) => (
        // biome-ignore lint/a11y/useSemanticElements: a focused radio input would keep the keys of shortcuts
        <button
          key={id}
          type="button"
          role="radio"
          className="segment"
          aria-checked={id === value}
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
  );
}
