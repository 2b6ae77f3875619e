import { expect, type Locator, type Page } from '@playwright/test';

/** An Agent Memory Repo's MEMORY.md with these rules. */
export function withRules(rules: string[]): Record<string, string> {
  return { 'MEMORY.md': `# Memory\n\n${rules.map((rule) => `- ${rule}\n`).join('')}\n## Index\n` };
}

export function row(page: Page, text: string): Locator {
  return page.getByRole('grid').locator('.entry-row').filter({ hasText: text });
}

export async function expectRowCount(page: Page, count: number): Promise<void> {
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', String(count + 1));
}

export async function expectCursorOn(page: Page, text: string): Promise<void> {
  await expect(row(page, text)).toHaveAttribute('data-current', 'true');
}
