import { escapeMarkup as html, showControls } from '../text.ts';
import type { EventOf, Problem } from '../trace/events.ts';
import { problemFacts } from '../trace/problem.ts';
import { type Run, type RunStep, runStatus } from '../trace/run.ts';

const STYLE = `
body{margin:0;padding:24px 32px;background:#0e1014;color:#d4d7dd;font:14px/1.5 system-ui,sans-serif}
h1{font-size:20px;margin:0}h2{font-size:13px;margin:24px 0 8px;color:#a3aab8;font-weight:600}
p{margin:4px 0;color:#a3aab8}code,dd,li{font-family:ui-monospace,'DejaVu Sans Mono',monospace;font-size:13px}
.status{font-size:12px;padding:3px 8px;margin-right:10px;border-radius:4px;vertical-align:3px;color:#0e1014;background:#f5d06f}
.PASSED{background:#8be08f}.FAILED{background:#ff7b86}
.problem{margin-top:16px;padding:10px 14px;border-left:3px solid #ff7b86;background:#1a1d24}.note{border-color:#f5d06f}
dl{display:grid;grid-template-columns:max-content 1fr;gap:2px 16px;margin:6px 0 0}dt{color:#a3aab8}dd{margin:0;white-space:pre-wrap;overflow-wrap:anywhere}
main{display:flex;flex-wrap:wrap;gap:0 32px;align-items:flex-start}section{max-width:100%}aside{flex:1;min-width:280px}
svg{display:block;max-width:100%;height:auto;border:1px solid #2c303a;border-radius:6px}
ol{margin:0;padding-left:3em}li{overflow-wrap:anywhere}li::marker,.pending{color:#7d8594}.failed{color:#ff7b86}`;

/** A page that lists more steps is too long to read, and the trace has them all. */
const MAX_LISTED_STEPS = 500;
const STEP_MARKS: Record<RunStep['state'], string> = { passed: '✓', failed: '✗', running: '…', pending: '·' };

function problemHtml(problem: Problem): string {
  const facts = problemFacts(problem).map(([label, value]) => `<dt>${label}</dt><dd>${html(value)}</dd>`);
  return `<div class="problem${problem.note ? ' note' : ''}"><strong>${html(problem.message)}</strong><dl>${facts.join('')}</dl></div>`;
}

export function frameTitle({ kind, name }: Pick<EventOf<'capture'>, 'kind' | 'name'>): string {
  const titles = {
    step: `Capture: ${name}`,
    final: 'Final screen',
    failure: 'Screen at the failure',
    'last-fullscreen': 'Last full-screen frame',
  };
  return titles[kind];
}

/** One page with the verdict, the steps and every frame. It runs no script and loads nothing. */
export function terminalHtml(run: Run, frames: { capture: EventOf<'capture'>; svg: string }[]): string {
  const { name, description, argv, presentation } = run.header;
  const status = runStatus(run);
  const failureFirst = frames.toSorted(
    (a, b) => Number(b.capture.kind === 'failure') - Number(a.capture.kind === 'failure'),
  );
  const first = Math.max(0, (run.currentStep ?? 0) + 1 - MAX_LISTED_STEPS);
  const steps = run.steps
    .slice(first, first + MAX_LISTED_STEPS)
    .map(
      ({ state, action, summary }) => `<li class="${state}">${STEP_MARKS[state]} ${html(action)} ${html(summary)}</li>`,
    );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<title>${html(name)}: ${status}</title>
<style>${STYLE}</style>
<h1><span class="status ${status}">${status}</span>${html(name)}</h1>
${description ? `<p>${html(description)}</p>` : ''}
<p><code>${html(showControls(argv.join(' ')))}</code></p>
${presentation === 'native-terminal' ? '<p>These frames are diagnostic only. Each window.png has the real pixels.</p>' : ''}
${run.problems.map(problemHtml).join('\n')}
<main>
<section>
${failureFirst.map(({ capture, svg }) => `<h2>${html(frameTitle(capture))}</h2>\n${svg}`).join('')}</section>
<aside><h2>Steps</h2><ol start="${first + 1}">
${steps.join('\n')}
</ol></aside>
</main>
</html>
`;
}
