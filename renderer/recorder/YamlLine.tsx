const KINDS: [RegExp, string][] = [
  [/^waitFor/, 'wait'],
  [/^(assert|capture)/, 'check'],
  [/^(send|paste|click|scroll|resize|signal)/, 'input'],
];

/** One line of a scenario, with its key in the colour of what it does. */
export function YamlLine({ text }: { text: string }) {
  const [, lead = '', key = '', rest = text] = /^(\s*(?:- )?)(\w+)((?::.*)?)$/s.exec(text) ?? [];
  return (
    <code className={/^\s*#/.test(text) ? 'yaml-line muted' : 'yaml-line'}>
      {lead}
      <span data-step={KINDS.find(([pattern]) => pattern.test(key))?.[1] ?? 'key'}>{key}</span>
      {rest}
    </code>
  );
}
