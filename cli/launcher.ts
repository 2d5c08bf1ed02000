#!/usr/bin/env node
// Starts the CLI from V8's code cache, which saves almost half of a short run. Node 20 has no such cache of its own.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** A hash of the bundle. V8 itself would take the cache of any source of the same length. */
declare const BUNDLE_ID: string;

/** After this many runs, V8 has compiled what a run calls. */
const RUNS_TO_CACHE = 3;

const bundle = join(__dirname, 'cli.cjs');
const cacheFile = `${bundle}.${BUNDLE_ID}-${process.version}-${process.arch}.cache`;

/** The cache is a convenience: a read-only installation does without. */
function tolerate<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Returns the function that hears of each run, and writes the cache once the first few have ended. */
function makeCache(script: Script): (passed: boolean) => void {
  // A cache notes which functions had machine code, and every later start would spend 10 ms compiling those.
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  setFlagsFromString('--no-sparkplug');
  const outcomes: boolean[] = [];
  const save = (): void => {
    process.off('exit', save);
    setFlagsFromString('--sparkplug');
    if (!outcomes.includes(true)) return;
    tolerate(() => {
      writeFileSync(`${cacheFile}.${process.pid}`, script.createCachedData());
      renameSync(`${cacheFile}.${process.pid}`, cacheFile);
    });
  };
  process.on('exit', save);
  return (passed) => outcomes.push(passed) === RUNS_TO_CACHE && save();
}

const cachedData = tolerate(() => readFileSync(cacheFile));
const script = new Script(readFileSync(bundle, 'latin1'), { filename: bundle, cachedData });
const lacksCache = process.argv[2] === 'run' && (!cachedData || script.cachedDataRejected);
script.runInThisContext()(require, bundle, __dirname, lacksCache ? makeCache(script) : () => {});
