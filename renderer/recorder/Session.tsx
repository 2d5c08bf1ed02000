import { RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { MOBILE_PROFILE } from '../../shared/scenario/model.ts';
import { Button } from '../ui/Button.tsx';
import { Kbd } from '../ui/Kbd.tsx';
import { Split } from '../ui/Split.tsx';
import { Notice } from '../ui/States.tsx';
import { Ask, type Question } from './Ask.tsx';
import { PASTE_SHORTCUT } from './dom-keys.ts';
import { Keyboard } from './Keyboard.tsx';
import { LiveTerminal } from './LiveTerminal.tsx';
import { StepList } from './StepList.tsx';
import { attempt, focusTerminal, useRecorder, useRecording } from './store.ts';
import { ToolBar } from './ToolBar.tsx';

/** Always one line, so that the terminal never changes its scale under the person's hands. */
function StatusLine() {
  const { outOfStep, draftProblem, hidden, exit } = useRecording();
  const refusal = useRecorder((store) => store.refusal);
  const replay = (): void => {
    focusTerminal();
    void attempt({ type: 'restart' });
  };
  if (refusal) return <Notice tone="warn">{refusal}</Notice>;
  if (draftProblem) return <Notice tone="fail">This recording would not survive a crash: {draftProblem}</Notice>;
  if (outOfStep) {
    const button = (
      <Button icon={RotateCcw} onClick={replay}>
        Replay the steps
      </Button>
    );
    return (
      <Notice tone="warn" actions={button}>
        The program is not where the steps lead: {outOfStep}
      </Notice>
    );
  }
  if (exit) return <Notice>The program {exit}. You can still assert its last screen and its files.</Notice>;
  if (hidden)
    return <Notice tone="accent">What you type now is stored nowhere. It becomes a secret placeholder.</Notice>;
  return (
    <p className="recorder-hint muted">
      <span className="when-blurred">Click the terminal to type into it.</span>
      <span className="when-focused">
        Every key goes to the program. Paste with <Kbd shortcut={PASTE_SHORTCUT} />. Tap <Kbd shortcut="Ctrl" /> twice
        to leave.
      </span>
    </p>
  );
}

/** The program on the left, and what is being written down on the right. */
export function Session() {
  const { profile } = useRecording();
  const [question, setQuestion] = useState<Question>();
  return (
    <>
      <Split id="recorder" label="Resize the steps" sized="second" size="32%" min={[560, 260]}>
        <div className="pane recorder-stage">
          <LiveTerminal />
          {profile === MOBILE_PROFILE && <Keyboard />}
          <div className="recorder-status" role="status">
            <StatusLine />
          </div>
          <ToolBar ask={setQuestion} />
        </div>
        <StepList ask={setQuestion} />
      </Split>
      {question && <Ask question={question} onClose={() => setQuestion(undefined)} />}
    </>
  );
}
