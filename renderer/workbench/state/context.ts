import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { Run } from '../../../shared/trace/run.ts';
import type { WorkbenchActions } from '../source.ts';
import type { Triage, TriageState } from './triage.ts';

export const TriageContext = createContext<Triage | undefined>(undefined);
export const ActionsContext = createContext<WorkbenchActions>({});

export function useTriage(): Triage {
  return useContext(TriageContext) as Triage;
}

export function useActions(): WorkbenchActions {
  return useContext(ActionsContext);
}

export function useTriageState<Key extends keyof TriageState>(key: Key): TriageState[Key] {
  return useStore(useTriage().store, (state) => state[key]);
}

/** The run, for a component that must be drawn again when it grows. */
export function useRun(): Run {
  useTriageState('revision');
  return useTriage().run;
}
