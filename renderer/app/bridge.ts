import type { Bridge, Channel, Events, Input, Outcome, Reply } from '../../shared/ipc.ts';
import { toastError } from '../ui/toasts.tsx';

declare global {
  interface Window {
    ttyproof: Bridge<File>;
  }
}

type Arguments<C extends Channel> = undefined extends Input<C> ? [] : [input: Input<C>];

const listeners = new Set<{ name: keyof Events; listener(payload: never): void }>();
window.ttyproof.onEvent((sent, payload) => {
  for (const { name, listener } of listeners) if (name === sent) listener(payload as never);
});

function unwrap(outcome: Outcome): unknown {
  if ('error' in outcome) throw new Error(outcome.error);
  return outcome.value;
}

/** Asks the main process. It rejects with a message for the user. */
export async function call<C extends Channel>(channel: C, ...[input]: Arguments<C>): Promise<Reply<C>> {
  return unwrap(await window.ttyproof.request(channel, input)) as Reply<C>;
}

/** Like `call`, where there is no answer to wait for. A failure is shown as a toast. */
export function send<C extends Channel>(channel: C, ...input: Arguments<C>): void {
  call(channel, ...input).catch(toastError);
}

export function openDropped(file: File): void {
  window.ttyproof.openDropped(file).then(unwrap).catch(toastError);
}

/** Returns the function that stops it. */
export function listen<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void {
  const entry = { name, listener };
  listeners.add(entry);
  return () => void listeners.delete(entry);
}
