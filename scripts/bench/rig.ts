import type { Browser, Page } from 'playwright-core';
import { launchObsidian, type Obsidian, type Options } from '../../tests/browser/obsidian';
import type { Note, Rules } from './notes';
import { makeProbe, type Target, type Timing } from './probe';

/** What each part of the benchmark is given. */
export interface Bench {
  readonly browser: Browser;
  readonly rules: readonly Rules[];
  /** How many times each action is timed. */
  readonly rounds: number;
}

export const FRAME_MS = 16;

export const command = (id: string): Target => ({ css: `.voyage-do-${id}` });
export const button = (text: string, within = '.voyage-root'): Target => ({ css: `${within} button`, text });
export const panelSwitch = (title: string): Target => button(title, '.voyage-switches');
export const MORE: Target = { css: '.voyage-root button[aria-label="More"]' };
export const menuItem = (text: string): Target => ({ css: '.menu-item', text });

/** The app with the probe in it. Each timed input names the CSS selector of what it must change. */
export class Rig {
  readonly page: Page;
  readonly timings = new Map<string, Timing[]>();

  constructor(readonly app: Obsidian) {
    this.page = app.page;
  }

  async click(name: string, target: Target, changes: string, mayRepeat = false): Promise<void> {
    const { x, y } = await this.page.evaluate(
      async ({ target, changes, mayRepeat }) => {
        const point = await probe.aim(target);
        probe.arm('pointerup', changes, mayRepeat);
        return point;
      },
      { target, changes, mayRepeat },
    );
    await this.page.mouse.click(x, y);
    await this.keep(
      name,
      this.page.evaluate(() => probe.result()),
    );
  }

  async press(name: string, key: string, changes: string): Promise<void> {
    await this.page.evaluate((changes) => probe.arm('keydown', changes), changes);
    await this.page.keyboard.press(key);
    await this.keep(
      name,
      this.page.evaluate(() => probe.result()),
    );
  }

  pick(name: string, css: string, option: number, changes: string, mayRepeat = false): Promise<void> {
    return this.keep(
      name,
      this.page.evaluate((given) => probe.pick({ css: given.css }, given.option, given.changes, given.mayRepeat), {
        css,
        option,
        changes,
        mayRepeat,
      }),
    );
  }

  show(name: string, path: string, { source }: Note): Promise<void> {
    return this.keep(
      name,
      this.page.evaluate(({ path, source }) => probe.show(path, source), { path, source }),
    );
  }

  /** A click that is not timed. */
  tap(target: Target): Promise<void> {
    return this.page.evaluate(async (target) => {
      probe.find(target).click();
      await probe.nextTask();
    }, target);
  }

  has(css: string): Promise<boolean> {
    return this.page.evaluate((css) => document.querySelector(css) !== null, css);
  }

  /** Waits for the last save to be taken in, and carries on from any halt. */
  async makeReady(): Promise<void> {
    if (await this.has(command('carry-on').css)) await this.tap(command('carry-on'));
    await this.app.settle();
  }

  async takeBack(): Promise<void> {
    await this.tap(command('undo'));
    await this.makeReady();
  }

  work(name: string): number[] {
    return (this.timings.get(name) ?? []).map(({ work }) => work);
  }

  private async keep(name: string, measured: Promise<Timing | undefined>): Promise<void> {
    const timing = await measured.catch((cause) => {
      throw new Error(`"${name}" showed no result.`, { cause });
    });
    if (timing) this.timings.set(name, [...(this.timings.get(name) ?? []), timing]);
  }
}

/** Runs `measure` in a fresh app whose disk takes no time. */
export async function withRig<Result>(
  { browser }: Bench,
  options: Options,
  measure: (rig: Rig) => Promise<Result>,
): Promise<Result> {
  const app = await launchObsidian({ height: 1200, ...options, browser });
  try {
    await app.page.evaluate(`globalThis.probe = (${makeProbe})()`);
    await app.page.evaluate(() => Object.assign(host.app.vault.disk, { latencyMs: null, onStore: undefined }));
    if (options.open !== null) await app.page.locator('.voyage-header').waitFor();
    await app.settle();
    return await measure(new Rig(app));
  } finally {
    await app.close();
  }
}
