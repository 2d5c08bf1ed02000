// The one contract between the main process and the window. A channel is named `group:verb`, and each group has one
// set of handlers in main. To add a channel, give it an input in REQUESTS and, if it answers, a type in Replies.
import * as v from 'valibot';
import type { Receipt } from './golden/receipts.ts';
import { HOST_NAMES, type HostName } from './hosts.ts';
import type { ChangeContent, OpenedRuns, ProjectUpdate, QueuedChange, RunSummary } from './listing.ts';
import { type DraftSummary, type RecorderState, recorderCommand, setupForm } from './recording/protocol.ts';
import { MAX_SCENARIO_BYTES } from './scenario/limits.ts';
import type { Snapshot } from './screen/snapshot.ts';

/** The most that one reply carries, so that neither process stalls on copying it. */
export const MAX_READ_BYTES = 4 * 1024 * 1024;
export const MAX_REPEAT = 1000;

const none = v.undefined();
const text = v.pipe(v.string(), v.maxLength(MAX_SCENARIO_BYTES));
const whole = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const scenario = { id: text };
const runFile = { folder: text, path: text };
const reviewSource = v.picklist(['project', 'opened']);

export const REQUESTS = {
  /** The window is listening. Main tells it all that is open, then answers. */
  'app:ready': none,
  'app:menu': v.array(
    v.object({ id: text, title: text, group: text, shortcut: v.optional(text), disabled: v.optional(v.boolean()) }),
  ),
  'app:capture-keys': v.boolean(),
  'app:theme': v.picklist(['light', 'dark', 'system']),

  'open:dialog': v.picklist(['project', 'runs', 'cast']),
  'open:recent': text,
  /** Only the preload script sends this, with the path of a file that the user dropped. */
  'open:dropped': text,
  'open:cast-text': none,

  /** Without `ids`, these mean every scenario. */
  'project:refresh': v.object({ ids: v.optional(v.array(text)) }),
  'project:run': v.object({
    ids: v.optional(v.array(text)),
    repeat: v.optional(whole(1, MAX_REPEAT)),
    /** Runs them in a native window, whatever their presentation. */
    host: v.optional(v.picklist([...HOST_NAMES, 'all'])),
  }),
  'project:stop': none,
  'project:watch': v.boolean(),

  'scenario:read': v.object(scenario),
  'scenario:save': v.object({ ...scenario, text, base: text }),
  'scenario:goldens': v.object(scenario),
  'scenario:native': v.object(scenario),
  'scenario:reveal': v.object(scenario),

  'run:read': v.object({ ...runFile, from: whole(0), length: whole(0, MAX_READ_BYTES) }),
  'run:files': v.object({ folder: text }),
  'run:last-passed': v.object({ folder: text }),
  'run:reveal': v.object(runFile),

  'review:list': reviewSource,
  'review:content': v.object({ id: text }),
  'review:accept': v.object({ source: reviewSource, ids: v.array(text), what: text, why: text }),
  'review:undo': none,
  'review:receipts': none,

  /** Main tells the window of the recording that is under way, if one is. */
  'record:attach': none,
  'record:new': setupForm,
  'record:continue': v.object({ ...scenario, after: v.optional(whole(0)) }),
  'record:drafts': none,
  'record:resume': v.object({ file: text }),
  'record:discard': v.object({ file: text }),
  'record:pick': v.picklist(['files', 'folders']),
  'record:command': recorderCommand,
  'record:close': v.object({ discard: v.boolean() }),
};

interface Replies {
  'open:cast-text': string;
  'scenario:read': string;
  'scenario:goldens': Record<string, string>;
  /** The hosts that could show the scenario, or why none can. */
  'scenario:native': { hosts: { name: HostName; label: string }[]; obstacle?: string };
  'run:read': Uint8Array | undefined;
  'run:files': { path: string; size: number }[];
  'run:last-passed': RunSummary | undefined;
  'record:drafts': DraftSummary[];
  'record:pick': string[];
  'review:list': QueuedChange[];
  'review:content': ChangeContent;
  'review:receipts': (Receipt & { scenario: string })[];
}

/** What main tells the window unasked. */
export interface Events {
  'app:command': string;
  'app:error': string;
  'open:recents': string[];
  /** The user opened a project, and perhaps one scenario in it. */
  'open:project': { folder: string; name: string; select?: string };
  'open:runs': OpenedRuns;
  'project:update': ProjectUpdate;
  /** More of a live run is on disk. The window reads it when it has the time. */
  'run:grew': { folder: string };
  'record:state': RecorderState | undefined;
  'record:screen': Snapshot;
}

export type Channel = keyof typeof REQUESTS;
export type Input<C extends Channel> = v.InferOutput<(typeof REQUESTS)[C]>;
// biome-ignore lint/suspicious/noConfusingVoidType: a handler with no reply returns nothing
export type Reply<C extends Channel> = C extends keyof Replies ? Replies[C] : void;

/** Electron would wrap a thrown message in words of its own. */
export type Outcome = { value: unknown } | { error: string };

/** All that the preload script gives the page, as `window.ttyproof`. */
export interface Bridge<DroppedFile> {
  request(channel: Channel, input: unknown): Promise<Outcome>;
  openDropped(file: DroppedFile): Promise<Outcome>;
  onEvent(listener: (name: keyof Events, payload: unknown) => void): void;
}
