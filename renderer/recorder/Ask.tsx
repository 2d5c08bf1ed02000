import { type FormEvent, useId, useState } from 'react';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Notice } from '../ui/States.tsx';
import { messageOf } from '../ui/toasts.tsx';

export interface Question {
  title: string;
  explanation: string;
  fields: { label: string; initial?: string; options?: string[]; secret?: boolean }[];
  action: string;
  /** What it rejects with is shown, and the dialog stays open. */
  submit(answers: string[]): Promise<unknown>;
}

export function Ask({ question, onClose }: { question: Question; onClose(): void }) {
  const { title, explanation, fields, action, submit } = question;
  const id = useId();
  const [problem, setProblem] = useState<string>();
  const answer = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const answers = new FormData(event.currentTarget).getAll('answer').map(String);
    submit(answers).then(onClose, (error) => setProblem(messageOf(error)));
  };
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={id} variant="primary">
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <p className="muted">{explanation}</p>
      <form id={id} className="recorder-fields" onSubmit={answer}>
        {fields.map(({ label, initial, options, secret }, index) => (
          <label key={label} className="recorder-field">
            <span>{label}</span>
            <input
              className="input mono"
              name="answer"
              type={secret ? 'password' : 'text'}
              defaultValue={initial}
              list={options && `${id}-${index}`}
              data-autofocus={index === 0 || undefined}
              onFocus={({ target }) => target.select()}
              spellCheck={false}
              required
            />
            <datalist id={`${id}-${index}`}>
              {options?.map((option) => (
                <option key={option} value={option} />
              ))}
            </datalist>
          </label>
        ))}
      </form>
      {problem && (
        <div role="alert">
          <Notice tone="fail">{problem}</Notice>
        </div>
      )}
    </Dialog>
  );
}
