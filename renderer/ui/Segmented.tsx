import { ChoiceButton } from './ChoiceButton.tsx';
import { type ChoiceProps, chooseByArrow } from './choice.ts';

export function Segmented<Id extends string>({ label, options, value, onChange }: ChoiceProps<Id>) {
  return (
    <div role="radiogroup" className="segmented" aria-label={label} onKeyDown={chooseByArrow}>
      {options.map((choice) => (
        <ChoiceButton
          key={choice.id}
          choice={choice}
          chosen={choice.id === value}
          role="radio"
          className="segment"
          aria-checked={choice.id === value}
          onClick={() => onChange(choice.id)}
        />
      ))}
    </div>
  );
}
