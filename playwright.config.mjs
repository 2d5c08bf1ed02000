import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/desktop',
  testMatch: '**/*.spec.ts',
  // The windows share one display, and so one focus.
  workers: 1,
  // These only bound a hang. No test waits for time to pass.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
