import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GOLDEN_SUFFIX, goldenItem } from '../../shared/golden/layout.ts';
import { sha256 } from '../../shared/hash.ts';
import type { Scenario } from '../../shared/scenario/model.ts';
import { plainLines } from '../../shared/text.ts';
import { listIfPresent } from '../files.ts';
import { type ScenarioFile, withoutSuffix } from '../project/load.ts';

export function goldenFolder({ file }: Pick<ScenarioFile, 'file'>): string {
  return withoutSuffix(file) + GOLDEN_SUFFIX;
}

/** The goldens in a folder, by path. Line ends are LF, whatever a checkout has made of them. */
export function readGoldens(folder: string, inner = ''): Map<string, string> {
  const entries = listIfPresent(join(folder, inner)).flatMap((entry): [string, string][] => {
    const path = inner + entry.name;
    if (entry.isDirectory()) return inner ? [] : [...readGoldens(folder, `${path}/`)];
    return goldenItem(path) ? [[path, plainLines(readFileSync(join(folder, path), 'utf8'))]] : [];
  });
  return new Map(entries);
}

/** Changes when a scenario's behaviour may have, and not with its comments, layout or labels. */
export function scenarioHash({ description, tags, steps, ...rest }: Scenario): string {
  return sha256(JSON.stringify([rest, steps.map(({ line, ...step }) => step)]));
}
