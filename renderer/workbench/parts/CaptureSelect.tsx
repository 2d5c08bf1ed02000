import { frameTitle } from '../../../shared/artifacts/html.ts';
import type { EventOf } from '../../../shared/trace/events.ts';
import { settledCaptures } from '../../../shared/trace/run.ts';
import { useRun, useTriage } from '../state/context.ts';

/** Names a capture, and goes to another. */
export function CaptureSelect({ capture }: { capture: EventOf<'capture'> }) {
  const triage = useTriage();
  const captures = settledCaptures(useRun());
  const choose = (index: number): void => triage.goTo(triage.landmarks.ofCapture(captures[index] ?? capture));
  return (
    <select
      className="input"
      aria-label="Capture"
      value={capture.name}
      onChange={({ target }) => choose(target.selectedIndex)}
    >
      {captures.map((each) => (
        <option key={each.name} value={each.name}>
          {frameTitle(each)}
        </option>
      ))}
    </select>
  );
}
