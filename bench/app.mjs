// The desktop app: how soon it is usable, and how it copes with a large project, a flood and a long run.
import { join } from 'node:path';
import { requireDisplay, withApp } from './support/desktop.mjs';
import { instrument, record } from './support/long-run.mjs';
import { formatTime, median, percentile, printTable, scratch } from './support/measure.mjs';
import { colouredOutput, copies, floodScenario } from './support/scenarios.mjs';

const STARTS = 7;
const SEEKS = 40;
const FLOOD_MB = 100;

const spread = (times) =>
  `${formatTime(median(times))} median, ${formatTime(percentile(times, 0.95))} p95, ${formatTime(Math.max(...times))} worst`;
const untilPage = (page, condition, argument) => page.waitForFunction(condition, argument, { timeout: 0 });
const untilSummary = (page, text) =>
  untilPage(page, (wanted) => document.querySelector('footer [role="status"]')?.textContent === wanted, text);

/** From starting the process until the list is drawn. Playwright's attaching to it is part of that time. */
function fromStart(path, then, userData) {
  const started = performance.now();
  const elapsed = () => performance.now() - started;
  return withApp(
    path,
    async (page, app) => {
      await untilPage(page, () => document.querySelector('[role="treeitem"]'));
      return then(elapsed, page, app);
    },
    userData,
  );
}

/** Times a request from the page to the main process and back, and a frame after it, for as long as `work` takes. */
async function responsesDuring(page, work) {
  await page.evaluate(() => {
    window.responses = [];
    window.probing = (async () => {
      for (window.probe = true; window.probe; await new Promise((resolve) => setTimeout(resolve, 30))) {
        const start = performance.now();
        await window.ttyproof.request('app:capture-keys', false);
        await new Promise(requestAnimationFrame);
        window.responses.push(performance.now() - start);
      }
    })();
  });
  await work();
  return page.evaluate('probe = false, probing.then(() => responses)');
}

async function starting() {
  const [project, userData] = [scratch(copies('workload', 2)), scratch()];
  const times = [];
  for (let start = 0; start <= STARTS; start++) times.push(await fromStart(project, (elapsed) => elapsed(), userData));
  return [
    ['Start to a usable window, the very first time', formatTime(times[0]), '1.5 s'],
    [`Start to a usable window, median of ${STARTS}`, formatTime(median(times.slice(1))), '1.5 s, aim 1 s'],
  ];
}

async function scrollFrames() {
  const tree = document.querySelector('[role="tree"]');
  const times = [];
  for (let last = await new Promise(requestAnimationFrame); times.length < 200; ) {
    tree.scrollTop += 200;
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  return times;
}

function largeProject() {
  return fromStart(scratch(copies('workload', 250)), async (elapsed, page) => {
    const listed = elapsed();
    const responses = await responsesDuring(page, () => untilSummary(page, '2000 not run'));
    return [
      ['2,000 scenarios: start to a usable list', formatTime(listed), '1.5 s'],
      ['2,000 scenarios: start until all are validated', formatTime(elapsed()), ''],
      ['2,000 scenarios: response meanwhile', spread(responses), ''],
      ['2,000 scenarios: a frame while scrolling', spread(await page.evaluate(scrollFrames)), '17 ms'],
    ];
  });
}

function flood() {
  const output = join(scratch({ output: colouredOutput(FLOOD_MB) }), 'output');
  return withApp(scratch({ 'flood.scenario.yaml': floodScenario(output) }), async (page) => {
    await page.getByRole('textbox', { name: 'Scenario source' }).waitFor();
    const started = performance.now();
    const responses = await responsesDuring(page, async () => {
      await page.getByRole('button', { name: 'Run all' }).click();
      await untilSummary(page, '1 passed');
    });
    return [
      [`A flood of ${FLOOD_MB} MB, watched live: the whole run`, formatTime(performance.now() - started), ''],
      [`A flood of ${FLOOD_MB} MB: response meanwhile`, spread(responses), ''],
    ];
  });
}

/** The run is opened in an app that has shown no run yet, so the workbench's code loads in that time too. */
function longRun() {
  const folder = join(record(10_000), '.ttyproof/a');
  return withApp(scratch(), async (page, app) => {
    await page.getByRole('button', { name: 'Look again' }).waitFor();
    await app.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ filePaths: [path] });
    }, folder);
    await page.evaluate(instrument);
    const reaction = () => page.evaluate('until(painted).then((now) => now - acted)');
    await page.keyboard.press('ControlOrMeta+Shift+o');
    const opened = await reaction();
    await page.evaluate(`until(() => textOf('[data-fact="Changed"]').includes('cell'))`);
    await page.evaluate(`until(() => !textOf('.stage-bar').includes('Indexing'))`);
    const track = await page.getByRole('slider', { name: 'Timeline' }).boundingBox();
    const seeks = [];
    for (let seek = 1; seek <= SEEKS; seek++) {
      await page.mouse.click(track.x + track.width * (0.05 + 0.9 * ((seek * 0.618) % 1)), track.y + 5);
      seeks.push(await reaction());
    }
    return [
      ['50 MB and 10,000 keystrokes: opening to the failure frame', formatTime(opened), '1 s'],
      ['50 MB and 10,000 keystrokes: a seek, once indexed', spread(seeks), '100 ms'],
    ];
  });
}

requireDisplay();
const rows = [];
for (const measure of [starting, largeProject, flood, longRun]) rows.push(...(await measure()));
printTable(['App', 'Measured', 'Limit'], rows);
