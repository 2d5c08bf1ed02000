/** Node's `child_process`, loaded when it is first needed. On Linux most runs never need it, and it is slow to load. */
export function children(): typeof import('node:child_process') {
  return process.getBuiltinModule('node:child_process');
}
