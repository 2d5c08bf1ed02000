import { Unicode11Addon } from '@xterm/addon-unicode11';
import type { IUnicodeVersionProvider } from '@xterm/headless';
import { appendCell, type Line, PLAIN, type Span } from './snapshot.ts';
import { packedJoins, packedWidth } from './xterm-internals.ts';

let provider: IUnicodeVersionProvider | undefined;

/** Our width model. The addon gives its tables away only by registering them with a terminal. */
export function unicode11(): IUnicodeVersionProvider {
  const register = (given: IUnicodeVersionProvider): void => {
    provider = given;
  };
  if (!provider) new Unicode11Addon().activate({ unicode: { register } } as never);
  return provider as IUnicodeVersionProvider;
}

/** Lays plain text out in cells, as the emulator would. */
export function layOut(text: string): Line {
  const cells: { text: string; width: number }[] = [];
  let properties = 0;
  for (const char of text) {
    properties = unicode11().charProperties(char.codePointAt(0) as number, properties);
    const last = cells.at(-1);
    if (last && packedJoins(properties)) last.text += char;
    else cells.push({ text: char, width: Math.max(1, packedWidth(properties)) });
  }
  const spans: Span[] = [];
  for (const cell of cells) appendCell(spans, cell.text, cell.width, PLAIN);
  return { spans };
}
