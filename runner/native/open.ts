import { HOST_NAMES, type HostName } from '../../shared/hosts.ts';
import { BlockedError } from '../errors.ts';
import type { Host } from './host.ts';
import { HOSTS } from './hosts.ts';
import { MirroredWindow } from './mirrored-window.ts';
import type { NativeWindow, NativeWindowEvents } from './window.ts';

const PLATFORM_NAMES: Partial<Record<NodeJS.Platform, string>> = { linux: 'Linux', darwin: 'macOS', win32: 'Windows' };

/** This platform's hosts, in order of preference. */
export function platformHosts(): Host[] {
  return HOST_NAMES.map((name) => HOSTS[name]).filter(({ platform }) => platform === process.platform);
}

export function installedHosts(): HostName[] {
  return platformHosts()
    .filter((host) => !host.missing())
    .map(({ name }) => name);
}

function discover(): Host {
  const hosts = platformHosts();
  const host = hosts.find((candidate) => !candidate.missing());
  if (host) return host;
  if (hosts.length === 0) throw new BlockedError('Native terminals need Linux, macOS or Windows.');
  throw new BlockedError(`No native terminal is installed. Install ${hosts.map(({ label }) => label).join(' or ')}.`);
}

function named(name: HostName): Host {
  const host = HOSTS[name];
  if (host.platform !== process.platform) {
    throw new BlockedError(`${host.label} runs only on ${PLATFORM_NAMES[host.platform]}. Choose another with --host.`);
  }
  const missing = host.missing();
  if (missing) throw new BlockedError(`${host.label} is not available. ${missing}`);
  return host;
}

/** Opens a fresh window of the named host, or of the first one installed. If it throws, nothing is left behind. */
export async function openNativeWindow(host: HostName | undefined, events: NativeWindowEvents): Promise<NativeWindow> {
  return MirroredWindow.open(host ? named(host) : discover(), events);
}
