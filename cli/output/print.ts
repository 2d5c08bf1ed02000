import { displayPath } from '../../runner/paths.ts';
import { formatIssue, type Issue } from '../../shared/scenario/model.ts';
import { showControls } from '../../shared/text.ts';

/** GitHub's runner obeys `##[command]` anywhere in a line, and much of what we print is a target's text. */
function defuse(text: string): string {
  return process.env.GITHUB_ACTIONS ? text.replaceAll('##[', '##\u200b[') : text;
}

export function print(text: string): void {
  process.stdout.write(`${defuse(text)}\n`);
}

export function printError(text: string): void {
  process.stderr.write(`${defuse(text)}\n`);
}

/** A path that is safe to print. */
export function showPath(path: string): string {
  return showControls(displayPath(path));
}

/** A path as one word of a command that a person will paste into a shell. */
export function shellPath(path: string): string {
  const shown = showPath(path).replace(/^-/, './-');
  return /^[\w./@+-]+$/.test(shown) ? shown : `'${shown.replaceAll("'", "'\\''")}'`;
}

export function printIssues(issues: Issue[]): void {
  // An error in the project's defaults is found once for each scenario.
  const lines = new Set(issues.map((issue) => showControls(formatIssue({ ...issue, file: displayPath(issue.file) }))));
  printError([...lines].join('\n'));
}
