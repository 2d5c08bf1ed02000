import { KeyRound, StepForward, Trash2 } from 'lucide-react';
import { type KeyboardEvent, memo, useState } from 'react';
import { parseStep } from '../../shared/recording/print.ts';
import type { StepView } from '../../shared/recording/protocol.ts';
import { typedText } from '../../shared/recording/secrets.ts';
import { IconButton } from '../ui/Button.tsx';
import { messageOf } from '../ui/toasts.tsx';
import type { Question } from './Ask.tsx';
import { attempt, focusTerminal, perform, useRecording } from './store.ts';
import { YamlLine } from './YamlLine.tsx';

interface StepRowProps extends StepView {
  number: number;
  /** How many recorded steps end with this one. */
  keep: number;
  ask(question: Question): void;
}

function secretQuestion(id: number, text: string): Question {
  return {
    title: 'Make this a secret',
    explanation: 'The text leaves every step and the draft. A run reads it from the environment variable of this name.',
    fields: [{ label: 'Variable' }, { label: 'The secret part', initial: typedText(parseStep(text)) }],
    action: 'Make secret',
    submit: ([name = '', part]) => perform({ type: 'mark-secret', id, name, part }),
  };
}

function rewindQuestion(number: number, place: { keep: number; after?: number }): Question {
  return {
    title: `Go on from step ${number}`,
    explanation:
      'The steps that you recorded beyond it are dropped. The program starts afresh, and is taken up to here.',
    fields: [],
    action: 'Go on from here',
    submit: async () => void attempt({ type: 'restart', ...place }),
  };
}

function takeFocus(input: HTMLInputElement | null): void {
  input?.focus();
}

function StepEditor({ id, text, onDone }: { id: number; text: string; onDone(): void }) {
  const [problem, setProblem] = useState<string>();
  const commit = (edited: string): void => {
    if (edited === text) onDone();
    else perform({ type: 'edit-step', id, text: edited }).then(onDone, (error) => setProblem(messageOf(error)));
  };
  const keyDown = ({ key, currentTarget }: KeyboardEvent<HTMLInputElement>): void => {
    if (key === 'Enter') commit(currentTarget.value);
    if (key === 'Escape') onDone();
  };
  return (
    <div className="step-editor">
      <input
        ref={takeFocus}
        className="input mono"
        aria-label="Step"
        aria-invalid={Boolean(problem)}
        defaultValue={text}
        spellCheck={false}
        onKeyDown={keyDown}
      />
      <p role="status">{problem ?? 'Enter applies it, Escape cancels.'}</p>
    </div>
  );
}

export const StepRow = memo(({ id, text, inferred, typed, number, keep, ask }: StepRowProps) => {
  const [editing, setEditing] = useState(false);
  const done = (): void => {
    setEditing(false);
    focusTerminal();
  };
  const askFromTerminal = (question: Question): void => {
    focusTerminal();
    ask(question);
  };
  return (
    <li className="recorded-step" data-inferred={inferred || undefined}>
      <span className="row-number">{number}</span>
      {editing ? (
        <StepEditor id={id} text={text} onDone={done} />
      ) : (
        <>
          <button type="button" className="step-text" title="Edit this step" onClick={() => setEditing(true)}>
            <YamlLine text={text} />
          </button>
          <span className="step-actions">
            {typed && (
              <IconButton
                icon={KeyRound}
                label="Make this a secret"
                onClick={() => askFromTerminal(secretQuestion(id, text))}
              />
            )}
            <IconButton
              icon={StepForward}
              label="Go on from this step"
              onClick={() => askFromTerminal(rewindQuestion(number, { keep }))}
            />
            <IconButton icon={Trash2} label="Delete this step" onClick={() => attempt({ type: 'remove-step', id })} />
          </span>
        </>
      )}
    </li>
  );
});

/** A step that the file has already. The recorder leaves it as it is, but can go on from it. */
export function FileStepRow({
  text,
  number,
  after,
  ask,
}: Pick<StepRowProps, 'text' | 'number' | 'ask'> & { after: number }) {
  const { steps } = useRecording();
  const goOn = (): void => {
    focusTerminal();
    if (steps.length > 0) ask(rewindQuestion(number, { keep: 0, after }));
    else void attempt({ type: 'restart', after });
  };
  return (
    <li className="recorded-step from-file" title="This step is in the file already">
      <span className="row-number">{number}</span>
      <span className="step-text">
        <YamlLine text={text} />
      </span>
      <span className="step-actions">
        <IconButton icon={StepForward} label="Go on from this step" onClick={goOn} />
      </span>
    </li>
  );
}
