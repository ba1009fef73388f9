import { LAUNCH } from '@flipnight/harness/browser';
import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../test-results',
  fullyParallel: true,
  forbidOnly: true,
  // A game spends much of its time waiting for its own beats.
  workers: 4,
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  // The service worker fetches every file of the page, so only the specs that are about it allow it.
  use: { launchOptions: LAUNCH, actionTimeout: 20_000, serviceWorkers: 'block' },
});
