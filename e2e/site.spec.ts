import { expect, test } from '@playwright/test';

test('each language has its page', async ({ page }) => {
  for (const [path, language] of Object.entries({ '/': 'tr', '/en/': 'en', '/de/': 'de' })) {
    await page.goto(path);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
  }
});
