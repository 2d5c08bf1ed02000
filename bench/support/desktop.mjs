import { _electron } from '@playwright/test';
import { ROOT, run } from '../../scripts/commands.mjs';
import { electronFlags, electronPath } from '../../scripts/electron-runtime.mjs';
import { scratch } from './measure.mjs';

/** Where there is no display, runs this benchmark again on a private one, and ends with it. */
export function requireDisplay() {
  if (process.platform === 'linux' && !process.env.DISPLAY)
    process.exit(run(['xvfb-run', '-a', '-s', '-screen 0 1920x1080x24', process.execPath, ...process.argv.slice(1)]));
}

/** Opens a path in the app, and closes the app once `use` is done with it. */
export async function withApp(path, use, userData = scratch()) {
  const app = await _electron.launch({
    executablePath: electronPath(),
    args: [...electronFlags(), '--disable-background-networking', `--user-data-dir=${userData}`, ROOT, path],
  });
  try {
    return await use(await app.firstWindow(), app);
  } finally {
    await app.close();
  }
}
