import { useLayoutEffect } from 'react';
import { create } from 'zustand';
import { storage } from './storage.ts';

type Theme = 'light' | 'dark';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function currentTheme(choice = storage.getItem('theme')): Theme {
  if (choice === 'light' || choice === 'dark') return choice;
  return systemIsDark.matches ? 'dark' : 'light';
}

export const useTheme = create<{ theme: Theme }>(() => ({ theme: currentTheme() }));
systemIsDark.addEventListener('change', () => useTheme.setState({ theme: currentTheme() }));

export function chooseTheme(choice: Theme | 'system'): void {
  storage.setItem('theme', choice);
  useTheme.setState({ theme: currentTheme(choice) });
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
