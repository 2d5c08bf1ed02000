import { createHash } from 'node:crypto';
import { closeSync, mkdirSync, openSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { REPORT_INDEX_ID, type ReportIndex, type ReportRun } from '../../shared/report.ts';
import { distFile } from '../dist.ts';
import type { FoundRun } from './gather.ts';
import { type Detail, describeLeftOut, packRun } from './pack.ts';

/** Once the page is this large, further runs keep only their traces. Failures come first, so they keep the most. */
const FULL_PAGE_BYTES = 100 * 1024 * 1024;

function pageStart(script: string): string {
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    // xterm.js and CodeMirror write their own style elements.
    "style-src 'unsafe-inline'",
    'font-src data:',
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width">
<title>ttyproof report</title>
<link rel="icon" href="data:,">
<style>${readFileSync(distFile('report.css'), 'utf8')}</style>
<div id="root"><p class="state muted">Loading the report. It needs JavaScript, which some CI viewers turn off: if so, download it.</p></div>
`;
}

/** With no `<` in it, nothing in the data can end its element. */
function dataElement(id: string, data: unknown): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>\n`;
}

/** Writes one page with the workbench and these runs, one run at a time. */
export async function writeReport(
  found: FoundRun[],
  file: string,
  fullBytes = FULL_PAGE_BYTES,
): Promise<{ runs: ReportRun[]; bytes: number }> {
  const script = readFileSync(distFile('report.js'), 'utf8');
  mkdirSync(dirname(file), { recursive: true });
  const fd = openSync(file, 'w');
  let bytes = 0;
  const write = (text: string): void => {
    writeFileSync(fd, text);
    bytes += Buffer.byteLength(text);
  };
  try {
    const itself = realpathSync(file);
    const packs = new Map<string, { id: string; leftOut?: string }>();
    const add = async (folder: string, detail: Detail) => {
      const known = packs.get(folder);
      if (known) return known;
      const pack = await packRun(folder, detail, itself);
      const added = { id: `run-${packs.size}`, leftOut: describeLeftOut(pack, detail) };
      write(dataElement(added.id, pack));
      packs.set(folder, added);
      return added;
    };
    write(pageStart(script));
    const runs: ReportRun[] = [];
    for (const { folder, lastPassedFolder, ...run } of found) {
      const hasRoom = bytes < fullBytes;
      const { id, leftOut } = await add(folder, hasRoom ? 'all' : 'verdict');
      const lastPassed = hasRoom && lastPassedFolder ? (await add(lastPassedFolder, 'replay')).id : undefined;
      runs.push({ ...run, pack: id, lastPassed, leftOut });
    }
    write(dataElement(REPORT_INDEX_ID, { createdAt: new Date().toISOString(), runs } satisfies ReportIndex));
    write(`<script>${script}</script>\n</html>\n`);
    return { runs, bytes };
  } finally {
    closeSync(fd);
  }
}
