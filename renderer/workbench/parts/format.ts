import { formatDuration } from '../../../shared/text.ts';

/** Finer than `formatDuration`, since a keystroke is often answered within a millisecond. */
export function formatTime(ms: number, decimalsOfSeconds = 2): string {
  if (ms >= 1000) return `${(ms / 1000).toFixed(decimalsOfSeconds)}s`;
  return ms < 10 ? `${Number(ms.toFixed(1))}ms` : formatDuration(ms);
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
