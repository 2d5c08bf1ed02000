import { ArrowBigUp, CornerDownLeft, Delete, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { plainKey } from '../../shared/keys/key.ts';
import { send } from './TerminalInput.tsx';

const ROWS = ['qwertzuiopü', 'asdfghjklöä', 'yxcvbnm'];

function Missing({ label, icon: Icon }: { label: string; icon?: LucideIcon }) {
  return (
    <button
      type="button"
      className="soft-key wide"
      disabled
      aria-label={label}
      title={`${label} is outside the profile`}
    >
      {Icon ? <Icon aria-hidden /> : label}
    </button>
  );
}

/** The keyboard that the mobile profile stands for. The keys that it leaves out are there, but dead. */
export function Keyboard() {
  const [shift, setShift] = useState(false);
  const letters = (row: string) =>
    [...row].map((name) => (
      <button
        key={name}
        type="button"
        className="soft-key"
        onClick={() => {
          send({ type: 'key', key: { ...plainKey(name), shift } });
          setShift(false);
        }}
      >
        {shift ? name.toUpperCase() : name}
      </button>
    ));
  const [top = '', middle = '', bottom = ''] = ROWS;
  return (
    // The terminal keeps the focus, so that the two keyboards can be mixed.
    <fieldset className="soft-keyboard" aria-label="On-screen keyboard" onMouseDown={(event) => event.preventDefault()}>
      <div>{letters(top)}</div>
      <div>{letters(middle)}</div>
      <div>
        <button
          type="button"
          className="soft-key wide"
          aria-label="Shift"
          aria-pressed={shift}
          onClick={() => setShift(!shift)}
        >
          <ArrowBigUp aria-hidden />
        </button>
        {letters(bottom)}
        <Missing label="Backspace" icon={Delete} />
      </div>
      <div>
        <Missing label="123" />
        <button type="button" className="soft-key space" onClick={() => send({ type: 'key', key: plainKey('Space') })}>
          Space
        </button>
        <Missing label="Enter" icon={CornerDownLeft} />
      </div>
    </fieldset>
  );
}
