import { EyeOff, KeyRound, type LucideIcon, Tag, X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { maskData, printFlow } from '../../shared/recording/print.ts';
import { describeStyle } from '../../shared/screen/style.ts';
import { IconButton } from '../ui/Button.tsx';
import { Badge } from '../ui/Status.tsx';
import type { Question } from './Ask.tsx';
import { FileStepRow, StepRow } from './StepRow.tsx';
import { attempt, useRecording } from './store.ts';

function Setting({ icon: Icon, text, remove }: { icon: LucideIcon; text: string; remove?(): unknown }) {
  return (
    <li>
      <Icon aria-hidden />
      <code className="truncate" title={text}>
        {text}
      </code>
      {remove && <IconButton icon={X} label={`Remove ${text}`} onClick={remove} />}
    </li>
  );
}

export function StepList({ ask }: { ask(question: Question): void }) {
  const { earlier, steps, later, masks, roles, secrets, exit, phase } = useRecording();
  const next = useRef<HTMLLIElement>(null);
  const lastId = steps.at(-1)?.id;
  useEffect(() => void next.current?.scrollIntoView({ block: 'nearest' }), [lastId]);
  const settings = [
    ...masks.map((mask, index) => ({
      icon: EyeOff,
      text: printFlow(maskData(mask)),
      remove: () => attempt({ type: 'unmask', index }),
    })),
    ...Object.entries(roles).map(([name, style]) => ({
      icon: Tag,
      text: `${name}: ${describeStyle(style)}`,
      remove: () => attempt({ type: 'forget-role', name }),
    })),
    ...secrets.map((name) => ({ icon: KeyRound, text: `${name} comes from the environment` })),
  ];
  return (
    <section className="pane recorder-steps" aria-label="Steps">
      <div className="toolbar">
        <h2 className="section-title">Steps</h2>
        <Badge>{earlier.length + steps.length + later.length}</Badge>
        <span className="spacer" />
        {steps.length > 0 && <span className="muted hint">Click a step to edit it</span>}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol className="scroll" tabIndex={0}>
        {earlier.map((text, index) => (
          <FileStepRow key={`earlier-${index}`} text={text} number={index + 1} after={index + 1} ask={ask} />
        ))}
        {steps.map((step, index) => (
          <StepRow key={step.id} {...step} number={earlier.length + index + 1} keep={index + 1} ask={ask} />
        ))}
        <li ref={next} className="next-step">
          {phase === 'starting'
            ? 'Getting the program to this point…'
            : exit
              ? `The program ${exit}.`
              : steps.length === 0
                ? 'Use the program. What you do appears here, with the waits that a replay needs.'
                : 'The next step goes here'}
        </li>
        {later.map((text, index) => {
          const after = earlier.length + index + 1;
          return (
            <FileStepRow key={`later-${index}`} text={text} number={after + steps.length} after={after} ask={ask} />
          );
        })}
      </ol>
      {settings.length > 0 && (
        <ul className="recorder-settings" aria-label="Masks, roles and secrets">
          {settings.map((setting, index) => (
            <Setting key={index} {...setting} />
          ))}
        </ul>
      )}
    </section>
  );
}
