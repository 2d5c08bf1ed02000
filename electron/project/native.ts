import { type InvalidScenario, type LoadedScenario, scenarioFile } from '../../runner/project/load.ts';
import { loadProject } from '../../runner/project/project.ts';
import type { Reply } from '../../shared/ipc.ts';
import { resolveScenario } from '../../shared/scenario/parse.ts';
import { readSource } from '../../shared/scenario/source.ts';
import { adoptLoginPath } from '../login-path.ts';

/** The scenario as if it asked for a native window, judged by the same rules. */
export function inNativeWindow(loaded: LoadedScenario): LoadedScenario | InvalidScenario {
  const own = readSource(loaded.file, loaded.source);
  const data = own.data as { target?: { command?: object } };
  data.target = { command: { ...data.target?.command, presentation: 'native-terminal' } };
  const { scenario, issues } = resolveScenario(own, loadProject(loaded.root).config);
  return issues ? { ...scenarioFile(loaded.root, loaded.file), issues } : { ...loaded, scenario };
}

export async function nativeOptions(loaded: LoadedScenario | undefined): Promise<Reply<'scenario:native'>> {
  if (!loaded) return { hosts: [], obstacle: 'the scenario is invalid' };
  const [issue] = inNativeWindow(loaded).issues ?? [];
  if (issue) return { hosts: [], obstacle: `${issue.message} (line ${issue.line})` };
  await adoptLoginPath();
  const known = (await import('../../runner/native/open.ts')).platformHosts();
  const hosts = known.filter((host) => !host.missing()).map(({ name, label }) => ({ name, label }));
  const labels = known.map(({ label }) => label).join(', ');
  return { hosts, obstacle: hosts.length > 0 ? undefined : `none of these terminals is installed: ${labels}` };
}
