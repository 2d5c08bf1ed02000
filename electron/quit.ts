import { app } from 'electron';

const duties: (() => unknown)[] = [];

/** Quitting waits for this, so that runs can stop their processes and write their evidence. */
export function beforeQuit(duty: () => unknown): void {
  duties.push(duty);
}

export function quitWithLastWindow(): void {
  app.on('window-all-closed', () => app.quit());
  app.on('will-quit', (event) => event.preventDefault());
  app.once('will-quit', () => {
    void Promise.allSettled(duties.map(async (duty) => duty())).then(() => app.exit());
  });
}
