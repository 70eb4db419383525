import type { Browser, Page } from 'playwright-core';
import { launchObsidian, type Obsidian, type Options } from '../../tests/browser/obsidian';
import type { Note, Rules } from './notes';
import { makeProbe, type Span, type Target } from './probe';
import { recordTasks, type Timing, timingOf, type Timings } from './timeline';

/** What each part of the benchmark is given. */
export interface Bench {
  readonly browser: Browser;
  readonly rules: readonly Rules[];
  /** How many times each action is timed. */
  readonly rounds: number;
}

export const FRAME_MS = 16;
/** Quicker than a finger. With no pause, the release would queue behind the app's handling of the move and the press. */
const PRESS_MS = 25;

export const command = (id: string): Target => ({ css: `.voyage-do-${id}` });
export const button = (text: string, within = '.voyage-root'): Target => ({ css: `${within} button`, text });
export const panelSwitch = (title: string): Target => button(title, '.voyage-switches');
export const MORE: Target = { css: '.voyage-root button[aria-label="More"]' };
export const menuItem = (text: string): Target => ({ css: '.menu-item', text });

/** The app with the probe in it. Each timed input names the CSS selector of what it must change. */
export class Rig {
  readonly page: Page;
  private spans: [name: string, span: Span][] = [];
  private stopRecording?: Awaited<ReturnType<typeof recordTasks>>;

  constructor(
    private readonly browser: Browser,
    readonly app: Obsidian,
  ) {
    this.page = app.page;
  }

  click(name: string, target: Target, changes: string, mayRepeat = false): Promise<void> {
    return this.time(name, async () => {
      const { x, y } = await this.page.evaluate(
        async ({ target, changes, mayRepeat }) => {
          const point = await probe.aim(target);
          probe.arm('pointerup', changes, mayRepeat);
          return point;
        },
        { target, changes, mayRepeat },
      );
      return this.resultOf(() => this.page.mouse.click(x, y, { delay: PRESS_MS }));
    });
  }

  press(name: string, key: string, changes: string): Promise<void> {
    return this.time(name, async () => {
      await this.page.evaluate((changes) => probe.arm('keydown', changes), changes);
      return this.resultOf(() => this.page.keyboard.press(key, { delay: PRESS_MS }));
    });
  }

  pick(name: string, css: string, option: number, changes: string, mayRepeat = false): Promise<void> {
    const given = { css, option, changes, mayRepeat };
    return this.time(name, () =>
      this.page.evaluate(
        ({ css, option, changes, mayRepeat }) => probe.pick({ css }, option, changes, mayRepeat),
        given,
      ),
    );
  }

  show(name: string, path: string, { source }: Note): Promise<void> {
    return this.time(name, () => this.page.evaluate(({ path, source }) => probe.show(path, source), { path, source }));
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

  /** What has been timed since the last call, by name. */
  async timings(): Promise<Timings> {
    const { spans, stopRecording } = this;
    this.spans = [];
    this.stopRecording = undefined;
    const tasks = (await stopRecording?.()) ?? [];
    const timings = new Map<string, Timing[]>();
    for (const [name, span] of spans) timings.set(name, [...(timings.get(name) ?? []), timingOf(span, tasks)]);
    return timings;
  }

  /** The result is asked for first, since the asking is itself a task in the page and must not be timed. */
  private async resultOf(input: () => Promise<void>): Promise<Span | undefined> {
    const result = this.page.evaluate(() => probe.result());
    const [span] = await Promise.all([result, this.page.evaluate(() => probe.nextTask()).then(input)]);
    return span;
  }

  private async time(name: string, input: () => Promise<Span | undefined>): Promise<void> {
    this.stopRecording ??= await recordTasks(this.browser, this.page);
    const span = await input().catch((cause) => {
      throw new Error(`"${name}" showed no result.`, { cause });
    });
    if (span) this.spans.push([name, span]);
  }
}

/** Runs `measure` in a fresh app whose disk takes no time. */
export async function withRig<Result>(
  { browser }: Bench,
  options: Options,
  measure: (rig: Rig) => Promise<Result>,
): Promise<Result> {
  const app = await launchObsidian({ height: 1200, ...options, browser });
  const rig = new Rig(browser, app);
  try {
    await app.page.evaluate(`globalThis.probe = (${makeProbe})()`);
    await app.page.evaluate(() => {
      Object.assign(host.app.vault.disk, { latencyMs: null, onStore: undefined });
      // Each save is waited out, and the usual pause before indexing would add minutes to a run.
      host.app.metadataCache.delayMs = 25;
    });
    if (options.open !== null) await app.page.locator('.voyage-header').waitFor();
    await app.settle();
    return await measure(rig);
  } finally {
    // A browser records one trace at a time.
    await rig.timings();
    await app.close();
  }
}
