import { LOG_FILE, PENDING_FILE, RUN_FILES, VIDEO_FILE, WINDOW_FILE } from '../../../shared/artifacts/names.ts';

const PURPOSES: Record<string, string> = {
  'manifest.tsv': 'Status, hashes, key budget and roles',
  'visible-controls.normalized.txt': 'The output, with its controls made visible',
  'transcript.txt': 'The screen as text, with role markers',
  'widths.tsv': "Each row's width against the viewport",
  'keystrokes.tsv': 'Each key event and its bytes',
  'saved-files.tsv': 'Files that were asserted or changed',
  'screenshot.svg': 'What a person would see',
  'terminal.html': 'Every frame on one page',
  'raw.bin': 'The exact bytes',
  'trace.jsonl': 'Every event',
  'recording.cast': 'An asciicast',
  [PENDING_FILE]: 'How the run differs from its goldens',
  [LOG_FILE]: 'Output of setup and services',
  [WINDOW_FILE]: "The real window's pixels",
  [VIDEO_FILE]: 'The real window, as video',
};
const ORDER: string[] = [...RUN_FILES, PENDING_FILE, LOG_FILE, WINDOW_FILE, VIDEO_FILE];

export function splitPath(path: string): [folder: string, name: string] {
  const cut = path.lastIndexOf('/') + 1;
  return [path.slice(0, cut), path.slice(cut)];
}

export function purposeOf(path: string): string | undefined {
  const [, name] = splitPath(path);
  return ORDER.includes(name) ? PURPOSES[name] : undefined;
}

/** The order in which to read them when a run has failed: meaning first, pictures next, exact bytes last. */
export function inTriageOrder<File extends { path: string }>(files: File[]): File[] {
  const rank = (name: string): number => (ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length);
  return files.toSorted((a, b) => {
    const [[folderA, nameA], [folderB, nameB]] = [splitPath(a.path), splitPath(b.path)];
    return folderA.localeCompare(folderB) || rank(nameA) - rank(nameB) || nameA.localeCompare(nameB);
  });
}
