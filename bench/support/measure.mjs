import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { ROOT } from '../../scripts/commands.mjs';

export const TTYPROOF = [process.execPath, join(ROOT, 'dist/ttyproof.cjs')];

/** A folder with these files, removed when the benchmark ends. An object is written as YAML. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'));
  process.setMaxListeners(0).on('exit', () => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof content === 'string' || Buffer.isBuffer(content) ? content : stringify(content),
    );
  }
  return folder;
}

/** Times a whole process. It throws if that ends with another exit code than expected. */
export function timed(argv, { expect = 0, ...options } = {}) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(argv[0], argv.slice(1), {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    ...options,
  });
  if (expect !== null && status !== expect)
    throw new Error(`${argv.join(' ')} exited with ${status}:\n${stdout.slice(-2000)}${stderr.slice(-2000)}`);
  return { ms: performance.now() - start, stdout, status };
}

/** As `timed`, for our CLI, with the peak memory of its main process in MB and the descriptors open at its end. */
export function timedWithUsage(args, options) {
  const file = join(scratch(), 'usage.json');
  const probe = ['--require', join(ROOT, 'bench/support/usage.cjs')];
  const result = timed([TTYPROOF[0], ...probe, TTYPROOF[1], ...args], {
    ...options,
    env: { ...process.env, USAGE_FILE: file },
  });
  return { ...result, ...JSON.parse(readFileSync(file, 'utf8')) };
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values) => percentile(values, 0.5);

export function formatTime(ms) {
  return ms >= 1000 ? `${(ms / 1000).toFixed(2)} s` : `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
}

export function printTable(header, rows) {
  for (const cells of [header, header.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
  console.log();
}
