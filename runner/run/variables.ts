import { environmentPlaceholder, expand, mapStrings } from '../../shared/scenario/placeholders.ts';
import { escapeRegExp } from '../../shared/text.ts';
import { Failure } from '../session/failure.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { RunPlan } from './plan.ts';

/** The values of one run's placeholders. */
export class Variables {
  /** The secrets that the scenario uses, by name. */
  readonly secrets = new Map<string, string>();
  private readonly own: Record<string, string | undefined>;
  private readonly environment: Record<string, string | undefined>;

  constructor({ loaded, variables }: RunPlan, workspace: Workspace, port: number | undefined) {
    this.environment = variables ?? process.env;
    this.own = {
      workspace: workspace.path,
      home: workspace.home,
      project: loaded.root,
      prelude: workspace.preludeFile,
      port: port?.toString(),
    };
    for (const name of Object.keys(loaded.placeholders)) {
      const wanted = environmentPlaceholder(name);
      const value = wanted?.secret && this.environment[wanted.variable];
      if (value) this.secrets.set(wanted.variable, value);
    }
  }

  /** Each secret in the forms in which it may turn up: as it is, and as part of a pattern in a message. */
  get secretTexts(): string[] {
    return [...new Set([...this.secrets.values()].flatMap((secret) => [secret, escapeRegExp(secret)]))];
  }

  private valueOf(name: string): string {
    const wanted = environmentPlaceholder(name);
    const value = !wanted
      ? this.own[name]
      : wanted.secret
        ? this.secrets.get(wanted.variable)
        : this.environment[wanted.variable];
    if (value === undefined) throw new Failure(`\${{ ${name} }} has no value in this run`, { kind: 'start' });
    return value;
  }

  /** A copy with each placeholder replaced. In a regular expression, a value matches itself. */
  expand<Data>(data: Data): Data {
    return mapStrings(data, (text, path) =>
      expand(text, (name) => (path.at(-1) === 'regex' ? escapeRegExp(this.valueOf(name)) : this.valueOf(name))),
    );
  }
}
