import { CURSOR_ROLE, SELECTION_ROLE } from '../screen/roles.ts';
import { quote } from '../text.ts';
import type { Scenario, Step } from './model.ts';
import { expand, mapStrings, type Path, placeholderProblem, placeholdersIn } from './placeholders.ts';
import { MOBILE_RULE, outsideProfile } from './profile.ts';
import { suggest } from './suggest.ts';
import { workspacePathProblem } from './values.ts';

export type Report = (path: Path, message: string) => void;

const NATIVE_SIZE = 'a native-terminal scenario takes its size from the real window';

/** Checks steps one by one against their scenario and the steps before them. Returns what is wrong, if anything. */
export function stepChecker(scenario: Scenario): (step: Step) => string | undefined {
  const captures = new Set<string>();
  const roles = [...new Set([CURSOR_ROLE, SELECTION_ROLE, ...Object.keys(scenario.roles)])];
  return (step) => {
    // What a variable holds is checked when it is read. Paths and ports are never letters alone.
    const typed =
      step.action === 'sendText'
        ? { ...step, text: expand(step.text, (name) => (name.includes('.') ? '' : '/')) }
        : step;
    const outside = outsideProfile(scenario.profile, typed);
    if (outside) return `${MOBILE_RULE}, but this step uses ${outside}`;
    if (step.action === 'resize' && scenario.presentation === 'native-terminal')
      return `${NATIVE_SIZE}, so it cannot resize`;
    if ('role' in step && step.role && !roles.includes(step.role))
      return `unknown role ${quote(step.role)}${suggest(step.role, roles)}`;
    if (step.action !== 'capture') return undefined;
    // Some file systems ignore case.
    const name = step.name.normalize().toLowerCase();
    if (captures.has(name)) return `there already is a capture named ${quote(step.name)}`;
    captures.add(name);
    return undefined;
  };
}

/** The rules that span several keys. */
export function checkScenario(scenario: Scenario, ownViewport: boolean, report: Report): void {
  if (ownViewport && scenario.presentation === 'native-terminal')
    report(['viewport'], `${NATIVE_SIZE}, so it cannot have a viewport`);
  for (const { path } of scenario.files) {
    const problem = workspacePathProblem(path);
    if (problem) report(['files', path], problem);
  }
  for (const name of Object.keys(scenario.env)) {
    if (!/^[^=\0]+$/.test(name))
      report(['target', 'command', 'env', name], `${quote(name)} cannot be the name of a variable`);
  }
  for (const name of Object.keys(scenario.roles)) {
    if (name === CURSOR_ROLE)
      report(['roles', name], 'the cursor role is always the visible cursor cell, and takes no style');
    if (!/^[\p{L}\p{N}_-]+$/u.test(name))
      report(['roles', name], "a role's name is made of letters, digits, dashes and underscores");
  }
  const checkStep = stepChecker(scenario);
  scenario.steps.forEach((step, index) => {
    const problem = checkStep(step);
    if (problem) report(['steps', index], problem);
  });
}

/** Checks the placeholders in a scenario's data, and returns where each is first used. */
export function checkPlaceholders(data: object, hasPrelude: boolean, report: Report): Map<string, Path> {
  const used = new Map<string, Path>();
  mapStrings(data, (text, path) => {
    for (const name of path[0] === 'description' ? [] : placeholdersIn(text)) {
      const problem =
        name === 'prelude' && !hasPrelude
          ? '${{ prelude }} names a file that exists only with a prelude'
          : placeholderProblem(name);
      if (problem) report(path, problem);
      else if (!used.has(name)) used.set(name, path);
    }
    return text;
  });
  return used;
}
