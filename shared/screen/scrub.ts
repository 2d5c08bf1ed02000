import { FragmentFinder } from '../stream/fragments.ts';
import { secretFiller } from '../stream/secrets.ts';
import { ScreenText } from './screen-text.ts';
import { replaceCells, type Snapshot } from './snapshot.ts';

/** What differs on every run without the target's behaviour differing. */
export interface Volatile {
  /** The folder that holds the workspace and HOME. Its name ends in a random part, after a dash. */
  tempFolder?: string;
  port?: number;
}

const NORMAL_TEMP_PREFIX = '/tmp/ttyproof-';
const RANDOM_FRAGMENT_LENGTH = 5;

/** What stands for a temp folder in artifacts. It is just as long, so nothing on a screen moves. */
export function normalTempFolder(tempFolder: string): string {
  return NORMAL_TEMP_PREFIX.padEnd(tempFolder.length, 'X');
}

function tempFolderFiller(tempFolder: string): (text: string) => string {
  const random = tempFolder.slice(tempFolder.lastIndexOf('-') + 1);
  const finder = new FragmentFinder([random], RANDOM_FRAGMENT_LENGTH);
  const cutShort = Array.from({ length: RANDOM_FRAGMENT_LENGTH - 1 }, (_, index) => RANDOM_FRAGMENT_LENGTH - 1 - index);
  const starts = cutShort.map((length) => random.slice(0, length)).join('|');
  const ends = cutShort.map((length) => random.slice(-length)).join('|');
  const stubs = new RegExp(`(?<=ttyproof-)(?:${starts})|(?:${ends})(?=[\\\\/](?:workspace|home)\\b)`, 'g');
  return (text) =>
    finder
      .fill(text.replaceAll(tempFolder, normalTempFolder(tempFolder)), 'X')
      .replace(stubs, (stub) => 'X'.repeat(stub.length));
}

/** Takes secrets, temp paths and the port out of what is stored. Lengths never change. */
export class Scrubber {
  /** Only overwrites secrets. */
  readonly redact: (text: string) => string;
  private readonly fillers: ((text: string) => string)[];

  constructor({ tempFolder, port }: Volatile, secrets: readonly string[] = []) {
    this.redact = secretFiller(secrets);
    this.fillers = [this.redact];
    if (tempFolder) this.fillers.push(tempFolderFiller(tempFolder));
    if (port) {
      const pattern = new RegExp(`(?<!\\d)${port}(?!\\d)`, 'g');
      this.fillers.push((text) => text.replace(pattern, (digits) => 'X'.repeat(digits.length)));
    }
  }

  text(text: string): string {
    return this.fillers.reduce((scrubbed, fill) => fill(scrubbed), text);
  }

  screen(screen: Snapshot): Snapshot {
    const source = new ScreenText(screen.lines);
    const scrubbed = this.text(source.text);
    const titled = screen.title ? { ...screen, title: this.text(screen.title) } : screen;
    if (scrubbed === source.text) return titled;
    const changed = source.cells(0, scrubbed.length).filter(({ text, index }) => !scrubbed.startsWith(text, index));
    return replaceCells(titled, changed, ({ style }, { index }) => ({ text: scrubbed.charAt(index), width: 1, style }));
  }
}
