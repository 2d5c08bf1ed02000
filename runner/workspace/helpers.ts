import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import type { Service } from '../../shared/scenario/model.ts';
import { formatDuration, quote, shorten } from '../../shared/text.ts';
import { describeExit } from '../../shared/trace/run.ts';
import { Owner } from '../process/owner.ts';
import { Failure } from '../session/failure.ts';
import type { Command } from './command.ts';

/** Setup installs and builds things, so it gets at least this long however short the steps' timeout is. */
const MIN_TIMEOUT_MS = 60_000;
/** A chatty service must not fill the trace. */
const MAX_LOGGED_LINES = 5000;
const MAX_LINE_LENGTH = 2000;
const LINES_IN_MESSAGE = 8;

export interface HelperOptions {
  timeout: number;
  stopper: AbortController;
  redact(text: string): string;
  log(source: string, text: string): void;
}

/** The setup commands and services of one run. They run outside the PTY, and end with the run. */
export class Helpers {
  private readonly owner = new Owner();
  private logged = 0;
  private closed = false;

  constructor(private readonly options: HelperOptions) {}

  /** Runs a command to its end. */
  setUp(command: Command): Promise<void> {
    return this.start('setup', command, Math.max(this.options.timeout, MIN_TIMEOUT_MS));
  }

  /** Starts a service, and waits until it is ready. If it fails later, that stops the run. */
  serve(command: Command, { ready }: Service): Promise<void> {
    return this.start('service', command, this.options.timeout, ready ?? '');
  }

  private start(role: string, { argv, cwd, env }: Command, timeout: number, ready?: string): Promise<void> {
    const { stopper, redact } = this.options;
    const [program = '', ...args] = argv;
    const label = `${role} ${quote(redact([basename(program), ...args].join(' ')), 60)}`;
    // A service may end when its input does, so that stays open.
    const child = this.owner.spawn(program, args, {
      cwd,
      env,
      stdio: [ready === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
    });
    const recent: string[] = [];
    const fail = (what: string): void => {
      if (!this.closed) stopper.abort(new Failure(`${label} ${what}`, { kind: 'start', details: recent }));
    };

    return new Promise((resolve, reject) => {
      let waiting = true;
      const goal = ready === undefined ? 'finish' : `print ${quote(redact(ready))}`;
      const timer = setTimeout(() => fail(`did not ${goal} within ${formatDuration(timeout)}`), timeout);
      const done = (): void => {
        waiting = false;
        clearTimeout(timer);
        stopper.signal.removeEventListener('abort', done);
        if (stopper.signal.aborted) reject(stopper.signal.reason);
        else resolve();
      };
      stopper.signal.addEventListener('abort', done);
      if (ready === '') child.on('spawn', done);

      for (const stream of [child.stdout, child.stderr]) {
        let tail = '';
        stream?.setEncoding('utf8').on('data', (text: string) => {
          if (!ready || !waiting) return;
          if ((tail + text).includes(ready)) done();
          tail = (tail + text).slice(-ready.length);
        });
        createInterface({ input: stream as NodeJS.ReadableStream }).on('line', (line) => {
          const text = shorten(redact(line), MAX_LINE_LENGTH);
          if (recent.push(text) > LINES_IN_MESSAGE) recent.shift();
          if (!this.closed && this.logged++ < MAX_LOGGED_LINES)
            this.options.log(`${role} ${redact(basename(program))}`, text);
        });
      }
      child.on('error', (error) => fail(`could not start: ${error.message}`));
      // Its last output is read in the same turn of the event loop. A daemon that it left may never close the pipes.
      child.on('exit', (code, signal) =>
        setImmediate(() => {
          if (code !== 0) fail(describeExit({ code: code ?? undefined, signal: signal ?? undefined }));
          else if (ready && waiting) fail(`exited before it printed ${quote(redact(ready))}`);
          else done();
        }),
      );
    });
  }

  dispose(): Promise<void> {
    this.closed = true;
    return this.owner.dispose();
  }
}
