import { PENDING_FILE, RAW_FILE, TRACE_FILE } from '../../shared/artifacts/names.ts';
import { goldensInPending } from '../../shared/golden/pending.ts';
import type { ReportRun } from '../../shared/report.ts';
import { decodeTrace } from '../../shared/trace/codec.ts';
import type { RunSource } from '../workbench/source.ts';
import { PackReader } from './pack-reader.ts';

type Links = Pick<ReportRun, 'pack' | 'lastPassed'> & { group?: string };

export async function openReportRun({ pack, lastPassed, group }: Links, all: ReportRun[]): Promise<RunSource> {
  const reader = new PackReader(pack);
  return {
    id: pack,
    run: decodeTrace((await reader.readText(TRACE_FILE)) ?? ''),
    live: false,
    subscribe: () => () => {},
    readRaw: async (from, to) => (await reader.read(RAW_FILE, from, to)) ?? new Uint8Array(),
    listFiles: async () => reader.files,
    readFile: (path, limit) => reader.read(path, 0, limit),
    lastPassed: async () => (lastPassed ? openReportRun({ pack: lastPassed }, all) : undefined),
    siblings: () =>
      Promise.all(all.filter((run) => run.group === group && run.pack !== pack).map((run) => openReportRun(run, all))),
    goldens: async () => goldensInPending(await reader.readText(PENDING_FILE)),
  };
}
