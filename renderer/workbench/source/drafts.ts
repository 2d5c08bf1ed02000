import { create } from 'zustand';

/** Unsaved edits outlive their workbench, which a rerun or a look at another scenario replaces. */
export const useDrafts = create<Record<string, string | undefined>>(() => ({}));

/** Edits belong to the text that they began from, so another project's file of the same name never gets them. */
export function draftKey(file: string, base: string): string {
  return `${file}\0${base}`;
}
