/** The call or its input is wrong, and the message says how. The CLI exits with 2. */
export class UsageError extends Error {}

/** The machine lacks something that the run needs. The message names the remedy. */
export class BlockedError extends Error {}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function errorMessage(error: unknown): string {
  if (errorCode(error) === 'ENOSPC') return `the disk is full (${(error as Error).message})`;
  return error instanceof Error ? error.message : String(error);
}
