import { quote } from '../text.ts';
import { suggest } from './suggest.ts';

export const RUN_PLACEHOLDERS = ['workspace', 'home', 'project', 'prelude', 'port'] as const;

/** `$${{` is a literal `${{`. */
const PLACEHOLDER = /\$\$\{\{|\$\{\{ *([^{}\n]*?) *\}\}/g;
const FROM_ENVIRONMENT = /^(env|secrets)\.([A-Za-z_]\w*)$/;

export function expand(text: string, valueFor: (name: string) => string): string {
  return text.includes('${{')
    ? text.replace(PLACEHOLDER, (_, name?: string) => (name === undefined ? '${{' : valueFor(name)))
    : text;
}

/** Text that expands to itself. */
export function escapePlaceholders(text: string): string {
  return text.replaceAll('${{', () => '$${{');
}

export function placeholdersIn(text: string): string[] {
  const names: string[] = [];
  expand(text, (name) => `${names.push(name)}`);
  return names;
}

/** The caller's variable that a placeholder reads, if it reads one. */
export function environmentPlaceholder(name: string): { variable: string; secret: boolean } | undefined {
  const [, scope, variable] = FROM_ENVIRONMENT.exec(name) ?? [];
  return variable ? { variable, secret: scope === 'secrets' } : undefined;
}

export function placeholderProblem(name: string): string | undefined {
  if (RUN_PLACEHOLDERS.some((known) => known === name) || environmentPlaceholder(name)) return undefined;
  const hint = suggest(name, [...RUN_PLACEHOLDERS, 'env.NAME', 'secrets.NAME']);
  return `unknown placeholder ${quote(`\${{ ${name} }}`)} (write $\${{ for the literal text)${hint}`;
}

export type Path = (string | number)[];

/** A copy of plain data with each string value rewritten. */
export function mapStrings<Data>(data: Data, rewrite: (text: string, path: Path) => string, path: Path = []): Data {
  if (typeof data === 'string') return rewrite(data, path) as Data;
  if (Array.isArray(data)) return data.map((item, index) => mapStrings(item, rewrite, [...path, index])) as Data;
  if (typeof data !== 'object' || data === null) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [key, mapStrings(value, rewrite, [...path, key])]),
  ) as Data;
}
