import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export function tile(app, name) {
  return app.page.locator('.tile', { hasText: name });
}

export async function openFromMenu(app, name, menu = 'More') {
  await app.button(menu).click();
  await app.page.getByRole('dialog').getByRole('button', { name }).click();
  await expect(app.page.getByRole('heading', { level: 1, name })).toBeFocused();
}

export async function expectAccessible({ page }) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
