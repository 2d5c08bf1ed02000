import { environmentPlaceholder, expand, mapStrings } from '../../shared/scenario/placeholders.ts';
import { escapeRegExp } from '../../shared/text.ts';
import { Failure } from '../session/failure.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { RunPlan } from './plan.ts';

/** A shorter line of a secret, such as a closing brace, is in too much other text. */
const MIN_SECRET_LINE_LENGTH = 4;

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

  /** Each secret in the forms in which it may turn up: whole, a line at a time, and as part of a pattern in a message. */
  get secretTexts(): string[] {
    const lines = (secret: string): string[] =>
      secret.split('\n').filter((line) => line.trim().length >= MIN_SECRET_LINE_LENGTH);
    return [
      ...new Set([...this.secrets.values()].flatMap((secret) => [secret, ...lines(secret), escapeRegExp(secret)])),
    ];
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

  /** A copy with each placeholder replaced, by what `adjust` makes of its value. In a pattern, a value matches itself. */
  expand<Data>(data: Data, adjust = (value: string): string => value): Data {
    return mapStrings(data, (text, path) =>
      expand(text, (name) => {
        const value = adjust(this.valueOf(name));
        return path.at(-1) === 'regex' ? escapeRegExp(value) : value;
      }),
    );
  }
}
