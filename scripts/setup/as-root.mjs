import { capture, run } from '../commands.mjs';

/** Runs commands as root, through sudo if need be. If the last one fails, it throws with what to run by hand. */
export function runAsRoot(purpose, commands) {
  const prefix = rootPrefix();
  const statuses = prefix ? commands.map((argv) => run([...prefix, ...argv])) : [];
  if (statuses.at(-1) === 0) return;
  const lines = commands.map((argv) => `  ${argv.map(quote).join(' ')}`);
  throw new Error([`Could not ${purpose}. Run this as root, then \`npm run setup\` again:`, ...lines].join('\n'));
}

function rootPrefix() {
  if (process.getuid() === 0) return [];
  const { problem, missing } = capture(['sudo', '--non-interactive', 'true']);
  // A password can be asked for only on a terminal.
  return !problem || (!missing && process.stdin.isTTY) ? ['sudo'] : undefined;
}

function quote(word) {
  return /^[\w./:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
