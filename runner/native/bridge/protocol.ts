import type { Size } from '../../../shared/screen/snapshot.ts';

/**
 * The client reads a ticket file, deletes it and connects. It sends the token on a line of its own, and then one JSON
 * report a line. The runner sends nothing but the bytes to show.
 */
export interface Ticket {
  address: string;
  token: string;
}

/** `input` is what the terminal sent, one character a byte. */
export type Report = { size: Size } | { input: string };
