import type Koffi from 'koffi';
import { loadPrebuilt, requireDependency } from './prebuilt.ts';

let libc: ReturnType<typeof Koffi.load> | undefined;

function openLibc(): ReturnType<typeof Koffi.load> {
  const { platform, arch } = process;
  const prebuilt = loadPrebuilt<typeof Koffi>(
    'koffi',
    `../@koromix/koffi-${platform}-${arch}/${platform}_${arch}/koffi.node`,
  );
  return (prebuilt?.binding ?? (requireDependency('koffi') as typeof Koffi)).load(null);
}

/** The few POSIX calls that Node does not offer. Each is bound at first use, so Windows never binds one. */
function bind<Call extends (...args: never[]) => number>(prototype: string): Call {
  let bound: ((...args: unknown[]) => number) | undefined;
  return ((...args: unknown[]) => {
    libc ??= openLibc();
    bound ??= libc.func(prototype);
    return bound(...args);
  }) as unknown as Call;
}

export const getrlimit = bind<(resource: number, limits: BigUint64Array) => number>('int getrlimit(int, void *)');
export const setrlimit = bind<(resource: number, limits: BigUint64Array) => number>('int setrlimit(int, void *)');
export const tcgetattr = bind<(fd: number, termios: Uint8Array) => number>('int tcgetattr(int, void *)');
export const poll = bind<(fds: Int32Array, count: number, timeout: number) => number>(
  'int poll(void *, unsigned long, int)',
);
export const fcntl =
  bind<(fd: number, command: number, type: 'int', value: number) => number>('int fcntl(int, int, ...)');
export const getsockopt = bind<
  (fd: number, level: number, name: number, value: Int32Array, size: Int32Array) => number
>('int getsockopt(int, int, int, void *, void *)');
/** Linux passes variadic integers like fixed ones. */
export const syscall = bind<(number: number, a: number, b: number, c: number) => number>(
  'long syscall(long, long, long, long)',
);
export const pipe2 = bind<(ends: Int32Array, flags: number) => number>('int pipe2(void *, int)');
type Strings = (string | null)[];
export const posixSpawn = {
  newActions: bind<(actions: Buffer) => number>('int posix_spawn_file_actions_init(void *)'),
  addCopy: bind<(actions: Buffer, from: number, to: number) => number>(
    'int posix_spawn_file_actions_adddup2(void *, int, int)',
  ),
  addOpen: bind<(actions: Buffer, fd: number, path: string, flags: number, mode: number) => number>(
    'int posix_spawn_file_actions_addopen(void *, int, const char *, int, unsigned int)',
  ),
  newAttributes: bind<(attributes: Buffer) => number>('int posix_spawnattr_init(void *)'),
  setFlags: bind<(attributes: Buffer, flags: number) => number>('int posix_spawnattr_setflags(void *, short)'),
  start: bind<(pid: null, path: string, actions: Buffer, attributes: Buffer, argv: Strings, env: Strings) => number>(
    'int posix_spawn(void *, const char *, void *, void *, const char **, const char **)',
  ),
};
