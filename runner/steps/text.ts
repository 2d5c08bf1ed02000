import { describeQuery, describeRegion } from '../../shared/scenario/describe.ts';
import type { StepOf } from '../../shared/scenario/model.ts';
import {
  closestText,
  type Found,
  findText,
  queryRegion,
  type SearchScope,
  type TextQuery,
} from '../../shared/screen/match.ts';
import { styleRoles } from '../../shared/screen/roles.ts';
import { lineCells } from '../../shared/screen/snapshot.ts';
import { describeStyle } from '../../shared/screen/style.ts';
import { formatDuration, quote } from '../../shared/text.ts';
import type { Problem } from '../../shared/trace/events.ts';
import { describeExit } from '../../shared/trace/run.ts';
import { Failure } from '../session/failure.ts';
import { Pacer } from '../session/pacer.ts';
import { type Handlers, type StepContext, settleOrGoOn, timeoutOf } from './context.ts';
import { withinTime } from './pattern-guard.ts';

type TextAction = 'waitForText' | 'waitForNotText' | 'assertText' | 'assertNotText';

const QUOTED_CELLS = 200;

export function searchScope({ session: { emulator }, scenario }: StepContext, query: TextQuery): SearchScope {
  const screen = emulator.frame();
  const region = queryRegion(query);
  // Nothing is ever found there, so a check that something is absent would always pass.
  if (region && ((region.rows?.[0] ?? 1) > screen.rows || (region.columns?.[0] ?? 1) > screen.cols)) {
    throw new Failure(`${describeRegion(region)} is outside the ${screen.cols}x${screen.rows} screen`);
  }
  return { screen, roles: scenario.roles, history: query.scrollback ? emulator.history() : undefined };
}

/** A match may be a part of a secret, too short to be known for one once it is out of its place. */
function quoteFound(context: StepContext, { text, cells }: Found): string {
  const { screen, history = [] } = searchScope(context, { scrollback: cells.some(({ row }) => row < 1) });
  const { lines } = context.scrubber.screen({ ...screen, lines: [...history, ...screen.lines] });
  const shown = cells
    .slice(0, QUOTED_CELLS)
    .map(({ row, column }) => lineCells(lines[history.length + row - 1], screen.cols)[column - 1]?.text);
  return quote(shown.every((cell, index) => cell === cells[index]?.text) ? text : shown.join(''));
}

function describePlace({ row, column }: Found): string {
  return row > 0 ? `at row ${row}, column ${column}` : 'in the scrollback';
}

/** Says how near the screen came: the text is there but elsewhere or in another style, or something like it is. */
export function explainMissing(context: StepContext, query: TextQuery): Partial<Problem> {
  const scope = searchScope(context, { scrollback: true });
  const bare = { text: query.text, regex: query.regex };
  const [found] = [
    ...findText(scope, { ...bare, row: query.row, region: query.region }, 1),
    ...findText(scope, bare, 1),
  ];
  const expected = describeQuery(query);
  if (found) {
    const styles = new Set(
      found.cells
        .filter((cell) => cell.text !== ' ')
        .map(({ style }) =>
          [describeStyle(style), ...styleRoles(style, scope.roles).map((role) => `role ${role}`)].join(', '),
        ),
    );
    const hint =
      found.row > 0 || query.scrollback
        ? undefined
        : 'It has scrolled off the screen. Add scrollback: true to search there too.';
    const actual = `${quoteFound(context, found)} is ${describePlace(found)}, with ${[...styles].slice(0, 3).join(' and ') || 'no style'}`;
    return { expected, actual, hint, rows: found.row > 0 ? [found.row] : undefined };
  }
  const wanted = query.text ?? query.regex?.replace(/\\[a-zA-Z]|[\\^$*+?()[\]{}|]/g, '') ?? '';
  const closest = closestText(context.scrubber.screen(scope.screen), context.scrubber.text(wanted));
  return {
    expected,
    closest: closest && { text: closest.text, row: closest.row, column: closest.column },
    rows: closest && [closest.row],
  };
}

function firstMatch(context: StepContext, query: TextQuery): Found | undefined {
  const scope = searchScope(context, query);
  return withinTime(query, () => findText(scope, query, 1)[0]);
}

/** Fails unless the text is there, or unless it is not. `when` ends the message. */
function judge(context: StepContext, query: TextQuery, wanted: boolean, when: string): void {
  const found = firstMatch(context, query);
  const what = describeQuery(query);
  if (wanted && !found) throw new Failure(`${what} was not on the screen${when}`, explainMissing(context, query));
  if (!wanted && found) {
    const facts = {
      expected: `no ${what}`,
      actual: `${quoteFound(context, found)} is ${describePlace(found)}`,
      rows: found.row > 0 ? [found.row] : undefined,
    };
    throw new Failure(`${what} was ${when ? 'still ' : ''}on the screen${when}`, facts);
  }
  const { emulator } = context.session;
  if (wanted || !query.scrollback || !(emulator.historyIsFull || emulator.alternate)) return;
  const why = emulator.alternate
    ? 'the alternate screen keeps no scrollback'
    : 'the scrollback has lost its oldest rows';
  throw new Failure(`${why}, so ${what} cannot be shown to be absent from it`);
}

async function waitFor(context: StepContext, step: StepOf<TextAction>, wanted: boolean): Promise<void> {
  const { session } = context;
  const timeout = timeoutOf(context, step);
  const pacer = new Pacer(session);
  // A screen on which nothing has been drawn yet is no evidence that a text has gone.
  if (!wanted && session.emulator.offset === 0) await settleOrGoOn(context, step);
  while (Boolean(firstMatch(context, step)) !== wanted) {
    if (session.exit) return judge(context, step, wanted, ` when the target ${describeExit(session.exit)}`);
    if (pacer.elapsed >= timeout) {
      // On a loaded machine the timer can come before output that was written in time.
      session.pty.drain();
      return judge(context, step, wanted, ` after ${formatDuration(timeout)}`);
    }
    await pacer.next(timeout - pacer.elapsed);
  }
  if (!wanted) judge(context, step, wanted, '');
}

async function assert(context: StepContext, step: StepOf<TextAction>, wanted: boolean): Promise<void> {
  await settleOrGoOn(context, step);
  judge(context, step, wanted, '');
}

export const textSteps: Handlers<TextAction> = {
  waitForText: (context, step) => waitFor(context, step, true),
  waitForNotText: (context, step) => waitFor(context, step, false),
  assertText: (context, step) => assert(context, step, true),
  assertNotText: (context, step) => assert(context, step, false),
};
