import type { Browser } from 'playwright-core';
import { afterAll, onTestFinished } from 'vitest';
import { launchChromium } from './chromium';
import { launchObsidian, type Obsidian, type Options } from './obsidian';

let browser: Promise<Browser> | undefined;

afterAll(async () => {
  await (await browser)?.close();
  browser = undefined;
});

/** A fresh app for the running test, which fails if the page throws or asks for anything from the network. */
export async function openObsidian(options: Options): Promise<Obsidian> {
  const app = await launchObsidian({ ...options, browser: await (browser ??= launchChromium()) });
  onTestFinished(() => app.close());
  return app;
}
