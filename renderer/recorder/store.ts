import { createContext, use } from 'react';
import { create } from 'zustand';
import type { RecorderCommand, RecorderState } from '../../shared/recording/protocol.ts';
import type { Position, Snapshot } from '../../shared/screen/snapshot.ts';
import { call, listen } from '../app/bridge.ts';
import { messageOf } from '../ui/toasts.tsx';

/** The cells between two corners. */
export interface Selection {
  from: Position;
  to: Position;
}

interface RecorderStore {
  state?: RecorderState;
  screen?: Snapshot;
  selection?: Selection;
  /** What the assertions are about. It outlasts the selection, so that a text can be asserted to have gone. */
  text: string;
  /** The mouse selects, even though the program wants it. */
  pointing: boolean;
  /** Why the latest command was refused. */
  refusal?: string;
}

const IDLE: RecorderStore = { text: '', pointing: false };

export const useRecorder = create<RecorderStore>(() => IDLE);

listen('record:state', (state) => (state ? useRecorder.setState({ state }) : useRecorder.setState(IDLE, true)));
listen('record:screen', (screen) => useRecorder.setState({ screen }));

export const RecordingContext = createContext<RecorderState | undefined>(undefined);

/** For what only exists during a recording. */
export function useRecording(): RecorderState {
  return use(RecordingContext) as RecorderState;
}

/** Rejects with a message for the person. */
export function perform(command: RecorderCommand): Promise<void> {
  return call('record:command', command);
}

/** Shows a refusal beside the terminal. True if there was none. */
export async function attempt(command: RecorderCommand): Promise<boolean> {
  const refusal = await perform(command).then(() => undefined, messageOf);
  if (refusal !== useRecorder.getState().refusal) useRecorder.setState({ refusal });
  return refusal === undefined;
}

export const TERMINAL_INPUT_ID = 'recorder-input';

export function focusTerminal(): void {
  document.getElementById(TERMINAL_INPUT_ID)?.focus();
}
