import { useLayoutEffect } from 'react';
import { create } from 'zustand';
import { storage } from './storage.ts';

type Theme = 'light' | 'dark';
type Choice = Theme | 'system';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function resolve(choice: string | null): { choice: Choice; theme: Theme } {
  if (choice === 'light' || choice === 'dark') return { choice, theme: choice };
  return { choice: 'system', theme: systemIsDark.matches ? 'dark' : 'light' };
}

export const useTheme = create(() => resolve(storage.getItem('theme')));
systemIsDark.addEventListener('change', () => useTheme.setState(({ choice }) => resolve(choice)));

export function chooseTheme(choice: Choice): void {
  storage.setItem('theme', choice);
  useTheme.setState(resolve(choice));
}

export function toggleTheme(): void {
  chooseTheme(useTheme.getState().theme === 'dark' ? 'light' : 'dark');
}

export function useAppliedTheme(): void {
  const { theme } = useTheme();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
}
