import { expect } from '@playwright/test';
import axe from 'axe-core';

const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** Fails on any violation, or if anything but a table of figures can scroll sideways. */
export async function check(page, screen) {
  await expect(page.locator('main:not([aria-busy])')).toBeVisible();
  await page.evaluate(axe.source);
  const problems = await page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly });
    const wide = [
      document.documentElement,
      ...document.querySelectorAll('main, dialog, dialog > section, main section[tabindex]'),
    ].filter(
      (element) => element.scrollWidth > element.clientWidth + 1 && !element.matches(':has(> table:only-child)'),
    );
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      ...wide.map(({ tagName, className }) => `too wide: ${tagName}.${className}`),
    ];
  }, RULES);
  expect.soft(problems, screen).toEqual([]);
}
