import { join } from 'node:path';
import {
  expect,
  expectAccessible,
  expectSummary,
  openByDialog,
  scenarioRow,
  screenOf,
  test,
  writeFiles,
} from './support/app.ts';
import { printing } from './support/scenarios.ts';

test('a first run leads to a passing scenario, and the next start remembers the choices', async ({
  folder,
  launch,
}) => {
  const project = writeFiles(join(folder, 'mine'), { 'README.md': '' });
  const first = await launch();
  let { page } = first;
  await expect(page.getByRole('button', { name: 'Open a project' })).toBeVisible();
  await expect(page).toHaveTitle('ttyproof');
  await expectAccessible(page);

  await openByDialog(first, project);
  await expect(page.getByText('mine has no scenarios yet')).toBeVisible();
  writeFiles(project, { 'hello.scenario.yaml': await page.locator('pre').innerText() });
  await page.getByRole('button', { name: 'Look again' }).click();
  await page.getByRole('button', { name: 'Run all' }).click();
  await expectSummary(page, '1 passed');
  await expect(page).toHaveTitle('mine – ttyproof');

  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('light and dark');
  await expectAccessible(page);
  const theme = (await page.locator('html').getAttribute('data-theme')) === 'dark' ? 'light' : 'dark';
  await page.keyboard.press('Enter');
  await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
  const sidebarWidth = async () => (await page.getByRole('tree').boundingBox())?.width ?? 0;
  const before = await sidebarWidth();
  await page.getByRole('separator', { name: 'Resize the sidebar' }).press('ArrowRight');
  await expect.poll(sidebarWidth).toBeGreaterThan(before);
  const widened = await sidebarWidth();
  await first.electron.close();

  ({ page } = await launch());
  await expect(page.getByRole('button', { name: project })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
  await expectAccessible(page);
  await page.getByRole('button', { name: project }).click();
  await expectSummary(page, '1 passed');
  expect(await sidebarWidth()).toBeCloseTo(widened, -1);
});

test('the menu and the shortcuts run commands, but leave typing alone', async ({ folder, launch }) => {
  const project = writeFiles(join(folder, 'p'), {
    'a.scenario.yaml': printing('one'),
    'b.scenario.yaml': printing('two'),
  });
  const { page, electron } = await launch([project]);
  await expectSummary(page, '2 not run');
  const clickRunAll = () =>
    electron.evaluate(({ Menu }) => {
      const item = Menu.getApplicationMenu()?.getMenuItemById('run-all');
      if (item?.enabled) item.click();
      return item?.enabled;
    });
  await expect.poll(clickRunAll).toBe(true);
  await expectSummary(page, '2 passed');

  await scenarioRow(page, 'a').click();
  await page.keyboard.press('ArrowDown');
  await expect(screenOf(page)).toContainText('two');
  await page.keyboard.press('ControlOrMeta+b');
  await expect(page.getByRole('tree')).toBeHidden();
  await page.keyboard.press('Alt+ArrowUp');
  await expect(screenOf(page)).toContainText('one');

  await page.keyboard.press('ControlOrMeta+p');
  await page.keyboard.type('?');
  await expect(page.getByRole('searchbox', { name: 'Search scenarios' })).toHaveValue('?');
  await page.getByRole('button', { name: 'Clear the filters' }).click();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Run failed');
  await expectAccessible(page);
});
