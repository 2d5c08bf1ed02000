import { plainLines } from '../../shared/text.ts';
import { type Mark, ScreenView } from '../terminal/ScreenView.tsx';
import { Split } from '../ui/Split.tsx';
import { useRecorder, useRecording } from './store.ts';
import { Verdict } from './Verdict.tsx';
import { YamlLine } from './YamlLine.tsx';

/** What the replays showed, beside the file as it would be saved. */
export function Result() {
  const { verification, file, earlier, steps, later } = useRecording();
  const lastSeen = useRecorder((store) => store.screen);
  const screen = verification?.screen ?? lastSeen;
  const marks = verification?.failure?.rows?.map(
    (row): Mark => ({ row, from: 1, to: screen?.cols ?? 1, kind: 'problem' }),
  );
  const lines = verification
    ? plainLines(verification.source).trimEnd().split('\n')
    : ['steps:', ...[...earlier, ...steps.map(({ text }) => text), ...later].map((text) => `  - ${text}`)];
  return (
    <Split id="recorder-result" label="Resize the file" sized="second" size="44%" min={[460, 300]}>
      <div className="pane recorder-stage">
        <Verdict />
        <div className="recorder-terminal">
          {screen && <ScreenView screen={screen} label="The screen of the replay" marks={marks} />}
        </div>
      </div>
      <section className="pane recorder-steps" aria-label="The scenario">
        <div className="toolbar">
          <h2 className="truncate mono">{file}</h2>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <ol className="scroll recorder-source" tabIndex={0}>
          {lines.map((line, index) => (
            <li
              key={index}
              className="recorded-step"
              data-failed={index + 1 === verification?.failedAt?.line || undefined}
            >
              <span className="row-number">{index + 1}</span>
              <YamlLine text={line} />
            </li>
          ))}
        </ol>
      </section>
    </Split>
  );
}
