import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play, StepBack, StepForward } from 'lucide-react';
import { useState } from 'react';
import type { Moment } from '../../../shared/playback/landmarks.ts';
import { IconButton } from '../../ui/Button.tsx';
import { useCommands } from '../../ui/commands.ts';
import { useTriage, useTriageState } from '../state/context.ts';
import { byFrame, byKeystroke, byStep, type Direction, usePlayer } from '../state/travel.ts';

const SPEEDS = [0.02, 0.1, 0.25, 1, 4];
/** Most runs are over in a blink, so they play at the speed that makes them last about this long. */
const WATCHABLE_MS = 2000;

export function Transport() {
  const triage = useTriage();
  const { landmarks, source } = triage;
  const playing = useTriageState('playing');
  const [chosenSpeed, setSpeed] = useState<number>();
  const busyMs = landmarks.at(landmarks.outputs.at(-1) ?? -1).time;
  const speed =
    chosenSpeed ?? (source.live ? 1 : SPEEDS.findLast((each) => each <= 1 && busyMs / each >= WATCHABLE_MS)) ?? 0.02;
  usePlayer(speed);

  const go = (moment: Moment | undefined): void => moment && triage.goTo(moment);
  const move = (by: typeof byFrame, direction: Direction) => () => go(by(landmarks, triage.state.moment, direction));
  const buttons = [
    { id: 'go-start', title: 'Go to the start', shortcut: 'Home', icon: ChevronFirst, run: () => go(landmarks.at(-1)) },
    { id: 'key-back', title: 'Previous keystroke', shortcut: 'ArrowLeft', icon: StepBack, run: move(byKeystroke, -1) },
    {
      id: 'frame-back',
      title: 'Previous frame',
      shortcut: 'Shift+ArrowLeft',
      icon: ChevronLeft,
      run: move(byFrame, -1),
    },
    {
      id: 'play',
      title: playing ? 'Pause' : 'Play',
      shortcut: 'Space',
      icon: playing ? Pause : Play,
      run: () => triage.set({ playing: !playing, following: false }),
    },
    { id: 'frame-on', title: 'Next frame', shortcut: 'Shift+ArrowRight', icon: ChevronRight, run: move(byFrame, 1) },
    { id: 'key-on', title: 'Next keystroke', shortcut: 'ArrowRight', icon: StepForward, run: move(byKeystroke, 1) },
    {
      id: 'go-end',
      title: 'Go to the end',
      shortcut: 'End',
      icon: ChevronLast,
      run: () => (source.live ? triage.follow() : go(landmarks.end)),
    },
  ];
  const showProblem = (): void => triage.state.problem && triage.showProblem(triage.state.problem);
  useCommands(
    [
      ...buttons.map(({ icon, ...command }) => command),
      { id: 'step-back', title: 'Previous step', shortcut: '[', run: move(byStep, -1) },
      { id: 'step-on', title: 'Next step', shortcut: ']', run: move(byStep, 1) },
      { id: 'go-failure', title: 'Go to the failure', shortcut: 'F', run: showProblem },
    ].map((command) => ({ ...command, group: 'Time travel' })),
  );
  return (
    <div className="transport">
      {buttons.map(({ id, title, shortcut, icon, run }) => (
        <IconButton key={id} icon={icon} label={title} shortcut={shortcut} onClick={run} />
      ))}
      <select
        aria-label="Speed of play"
        title="Speed of play"
        value={speed}
        onChange={({ target }) => setSpeed(Number(target.value))}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {each}×
          </option>
        ))}
      </select>
    </div>
  );
}
