import { useEffect } from 'react';
import { capturesKeys, runCommand, useCommandList } from '../ui/commands.ts';
import { useTheme } from '../ui/theme.ts';
import { listen, send } from './bridge.ts';

/** Commands change in bursts as a view mounts, and a native menu is slow to build. */
const MENU_DELAY_MS = 150;

/** Keeps the native menu in step with the commands, the theme and the focus. */
export function useNativeMenu(): void {
  const menu = JSON.stringify(useCommandList());
  const { choice } = useTheme();
  useEffect(() => {
    const timer = setTimeout(() => send('app:menu', JSON.parse(menu)), MENU_DELAY_MS);
    return () => clearTimeout(timer);
  }, [menu]);
  useEffect(() => send('app:theme', choice), [choice]);
  useEffect(() => listen('app:command', runCommand), []);
  useEffect(() => {
    const stopper = new AbortController();
    const options = { signal: stopper.signal };
    const follow = (focused: EventTarget | null): void => send('app:capture-keys', capturesKeys(focused));
    window.addEventListener('focusin', ({ target }) => follow(target), options);
    window.addEventListener('focusout', ({ relatedTarget }) => follow(relatedTarget), options);
    return () => stopper.abort();
  }, []);
}
