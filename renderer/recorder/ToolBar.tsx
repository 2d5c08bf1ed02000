import { MousePointer2, TextSelect } from 'lucide-react';
import { Button } from '../ui/Button.tsx';
import { useCommands } from '../ui/commands.ts';
import { Segmented } from '../ui/Segmented.tsx';
import type { Question } from './Ask.tsx';
import { attempt, focusTerminal, useRecorder, useRecording } from './store.ts';
import { screenTools, type Tool, textTools } from './tools.ts';

const MOUSE_USES = [
  { id: 'program', label: 'Click', icon: MousePointer2, title: 'The mouse goes to the program. Hold Shift to select.' },
  { id: 'select', label: 'Select', icon: TextSelect, title: 'The mouse selects text' },
];

export function ToolBar({ ask }: { ask(question: Question): void }) {
  const state = useRecording();
  const text = useRecorder((store) => store.text);
  const selection = useRecorder((store) => store.selection);
  const pointing = useRecorder((store) => store.pointing);
  const [forText, forScreen] = [textTools(text, selection), screenTools(state)];
  const isOff = ({ disabled }: Tool): boolean => disabled === true || state.phase !== 'recording';
  const use = ({ does }: Tool): void => {
    focusTerminal();
    if (typeof does === 'function') void does().then(ask);
    else if ('type' in does) void attempt(does);
    else ask(does);
  };
  useCommands(
    [...forText, ...forScreen].map((tool, index) => {
      return {
        id: `recorder-tool-${index}`,
        title: tool.title,
        group: 'Recorder',
        disabled: isOff(tool),
        run: () => use(tool),
      };
    }),
  );
  const button = (tool: Tool) => (
    <Button
      key={tool.title}
      icon={tool.icon}
      title={tool.title}
      aria-pressed={tool.pressed}
      disabled={isOff(tool)}
      onClick={() => use(tool)}
    >
      {tool.label}
    </Button>
  );
  return (
    <div className="recorder-tools">
      <fieldset aria-label="Text">
        <span className="section-title">Text</span>
        <input
          className="input mono"
          aria-label="Text to assert"
          placeholder="Select it in the terminal, or type it"
          spellCheck={false}
          value={text}
          onChange={({ target }) => useRecorder.setState({ text: target.value, selection: undefined })}
        />
        {forText.map(button)}
      </fieldset>
      <fieldset aria-label="Program">
        <span className="section-title">Program</span>
        {forScreen.map(button)}
        <span className="spacer" />
        {state.mouse && (
          <Segmented
            label="What the mouse does"
            options={MOUSE_USES}
            value={pointing ? 'select' : 'program'}
            onChange={(id) => useRecorder.setState({ pointing: id === 'select' })}
          />
        )}
      </fieldset>
    </div>
  );
}
