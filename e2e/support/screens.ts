import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export function tile(app, name) {
  return app.page.locator('.tile', { hasText: name });
}

export async function expectAccessible({ page }) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** Each of these shows whole without scrolling, clear of the navigation. */
export async function expectInSight({ page }, locators) {
  const tabs = await page.locator('nav.tabs').boundingBox();
  const floor = tabs.y > 100 ? tabs.y : page.viewportSize().height;
  expect(await page.evaluate(() => scrollY)).toBe(0);
  for (const locator of locators) {
    await expect(locator).toBeVisible();
    const { y, height } = await locator.boundingBox();
    expect(y + height, String(locator)).toBeLessThanOrEqual(floor + 0.5);
  }
}
