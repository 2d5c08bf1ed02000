import { CircleDot, FileSearch, GitCompareArrows, ListChecks, type LucideIcon } from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import { OpenedView } from '../project/OpenedView.tsx';
import { ProjectView } from '../project/ProjectView.tsx';
import { useWaitingCount } from '../review/decisions.ts';

export interface View {
  title: string;
  icon: LucideIcon;
  /** Mounted only while the view is shown. State that must outlast that belongs in a store. */
  Component: ComponentType;
  /** Without a project, the first-run screen stands in for it. */
  needsProject?: boolean;
  /** A number to show on its icon. */
  useCount?(): number;
}

const ReviewView = lazy(async () => ({ default: (await import('../review/ReviewView.tsx')).ReviewView }));
const RecorderView = lazy(async () => ({ default: (await import('../recorder/RecorderView.tsx')).RecorderView }));

/** In the order of the rail. Each view gets a button there, a command, and Mod and its number as a shortcut. */
export const VIEWS = {
  scenarios: { title: 'Scenarios', icon: ListChecks, Component: ProjectView, needsProject: true },
  review: {
    title: 'Golden review',
    icon: GitCompareArrows,
    Component: ReviewView,
    needsProject: true,
    useCount: useWaitingCount,
  },
  recorder: { title: 'Recorder', icon: CircleDot, Component: RecorderView, needsProject: true },
  opened: { title: 'Artifacts and casts', icon: FileSearch, Component: OpenedView },
} satisfies Record<string, View>;

export type ViewId = keyof typeof VIEWS;
export const VIEW_IDS = Object.keys(VIEWS) as ViewId[];

export function viewShortcut(id: ViewId): string {
  return `Mod+${VIEW_IDS.indexOf(id) + 1}`;
}
