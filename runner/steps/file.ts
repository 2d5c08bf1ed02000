import { existsSync, lstatSync, readFileSync, statSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { describePattern } from '../../shared/scenario/describe.ts';
import type { StepOf } from '../../shared/scenario/model.ts';
import { patternRegExp } from '../../shared/screen/match.ts';
import { quote } from '../../shared/text.ts';
import { Failure } from '../session/failure.ts';
import { type Handlers, settleOrGoOn } from './context.ts';
import { withinTime } from './pattern-guard.ts';

/** The whole file is held as text. */
const MAX_ASSERTED_BYTES = 256 * 1024 * 1024;
const CONTEXT_LENGTH = 40;

function judgeContent(content: string, step: StepOf<'assertFile'>, show: (text: string) => string): void {
  const name = `the file ${quote(step.path)}`;
  const { equals, contains, regex } = step;
  if (equals !== undefined && content !== equals) {
    let at = 0;
    while (content[at] === equals[at]) at++;
    const from = Math.max(0, at - CONTEXT_LENGTH);
    const [expected, actual] = [equals, content].map(
      (text) => `${from > 0 ? '…' : ''}${quote(show(text).slice(from))}`,
    );
    throw new Failure(`${name} differs from the expected content at line ${content.slice(0, at).split('\n').length}`, {
      expected,
      actual,
    });
  }
  for (const pattern of [contains !== undefined && { text: contains }, regex !== undefined && { regex }]) {
    if (!pattern || withinTime(pattern, () => patternRegExp(pattern).test(content))) continue;
    const expected = describePattern(pattern);
    throw new Failure(`${name} does not ${'text' in pattern ? 'contain' : 'match'} ${expected}`, {
      expected,
      actual: quote(show(content.slice(0, 1000)), 400),
    });
  }
}

export const fileSteps: Handlers<'assertFile'> = {
  async assertFile(context, step) {
    const file = context.workspace.locate(step.path);
    context.savedFiles.noteAsserted(file);
    await settleOrGoOn(context, step);
    // A link that leads nowhere, as editors make for a lock, exists too.
    const stats = existsSync(file)
      ? statSync(file)
      : existsSync(dirname(file) + sep)
        ? lstatSync(file, { throwIfNoEntry: false })
        : undefined;
    const name = `the file ${quote(step.path)}`;
    if (Boolean(stats) !== (step.exists ?? true))
      throw new Failure(`${name} ${stats ? 'exists, but should not' : 'does not exist'}`);
    if (!stats || (step.equals ?? step.contains ?? step.regex) === undefined) return;
    if (!stats.isFile()) throw new Failure(`${quote(step.path)} is not a regular file`);
    if (stats.size > MAX_ASSERTED_BYTES)
      throw new Failure(`${name} has ${stats.size} bytes, and assertFile reads at most ${MAX_ASSERTED_BYTES}`);
    judgeContent(readFileSync(file, 'utf8'), step, (text) => context.scrubber.text(text));
  },
};
