import { parseArgs } from 'node:util';
import { UsageError } from '../runner/errors.ts';
import { suggest } from '../shared/scenario/suggest.ts';

export interface OptionSpec {
  /** What its value is called in the help. An option without one is a switch. */
  value?: string;
  short?: string;
  help: string;
}

/** A command line, after the command's name. */
export class Call {
  /** The arguments before `--`, and those after it. */
  readonly paths: string[] = [];
  readonly rest: string[] = [];
  private readonly values = new Map<string, string[]>();

  constructor(args: string[], specs: Record<string, OptionSpec>) {
    const options = Object.fromEntries(
      Object.entries(specs).map(([name, { value, short }]) => [
        name,
        { type: value ? ('string' as const) : ('boolean' as const), ...(short && { short }) },
      ]),
    );
    let positionals = this.paths;
    for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
      if (token.kind === 'option-terminator') positionals = this.rest;
      else if (token.kind === 'positional') positionals.push(token.value);
      else {
        const { name, rawName, value, inlineValue } = token;
        const spec = Object.hasOwn(specs, name) ? specs[name] : undefined;
        if (!spec)
          throw new UsageError(
            `unknown option ${rawName}${suggest(
              rawName,
              Object.keys(specs).map((known) => `--${known}`),
            )}`,
          );
        if (spec.value && (!value || (!inlineValue && value.startsWith('--'))))
          throw new UsageError(`${rawName} needs a value: ${spec.value}`);
        if (!spec.value && value !== undefined) throw new UsageError(`${rawName} takes no value`);
        this.values.set(name, [...this.all(name), value ?? '']);
      }
    }
  }

  has(name: string): boolean {
    return this.values.has(name);
  }

  all(name: string): string[] {
    return this.values.get(name) ?? [];
  }

  text(name: string): string | undefined {
    return this.all(name).at(-1);
  }

  count(name: string, maximum: number): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= maximum) return Number(text);
    throw new UsageError(`--${name} takes a whole number from 1 to ${maximum}, not "${text}"`);
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[], text = this.text(name)): Choice | undefined {
    const choice = choices.find((known) => known === text);
    if (text !== undefined && !choice) throw new UsageError(`unknown ${name} "${text}"${suggest(text, choices)}`);
    return choice;
  }
}
