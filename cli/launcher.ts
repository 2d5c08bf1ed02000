#!/usr/bin/env node
// Starts the CLI from V8's code cache, which saves a third of a short run. Node 20 has no such cache of its own.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** A hash of the bundle. V8 itself would take the cache of any source of the same length. */
declare const BUNDLE_ID: string;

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

const cachedData = tolerate(() => readFileSync(cacheFile));
const script = new Script(readFileSync(bundle, 'latin1'), {
  filename: bundle,
  cachedData,
});
if (process.argv[2] === 'run' && (!cachedData || script.cachedDataRejected)) {
  // Only after a run that passed does the cache hold all the functions that a run calls.
  process.on('exit', (code) =>
    tolerate(() => {
      if (code !== 0) return;
      writeFileSync(`${cacheFile}.${process.pid}`, script.createCachedData());
      renameSync(`${cacheFile}.${process.pid}`, cacheFile);
    }),
  );
}
script.runInThisContext()(require, bundle, __dirname);
