import type { Locator } from 'playwright-core';
import { expect } from 'vitest';
import { parse } from 'yaml';
import type { Obsidian, Options } from './obsidian';
import { openObsidian } from './open-obsidian';

/** Four players and four hands. */
export const CREW_CHECK = `name: Gull Rock run
from: Port Sable
to: Gull Rock
distance: 1500 km
ship: Sea Wren
rations: 20
seed: wren
crew:
  - { name: Mira, role: captain, bonus: +5 }
  - { name: Oru, role: navigator, bonus: +6 }
  - name: Tam
    role: watch
    stats: [10, 16, 12, 8, 15, 10]
    proficient: [perception, athletics]
  - { name: Bel, role: cook, bonus: +3 }
hands: 4`;

/** With no deck-hand to catch whoever the sea goes for. */
export const SHORT_CREW = CREW_CHECK.replace('\nhands: 4', '');

export const STATIONS = `name: The spice road
rules: stations
from: Port Sable
ship: { name: Heron, type: sailing ship }
wind: W
seed: heron
route:
  - { to: Cinder Cay, distance: 180 km, heading: NE, nearby: [The Teeth, Widow Bank], encounter: "A **merrow** climbs the stern." }
  - { to: Saltmere, distance: 240 km, heading: SE, port: true }
  - { to: Amber Quay, distance: 200 km, heading: E }
crew:
  - { name: Mira, role: captain, bonus: +5 }
  - { name: Oru, role: pilot, bonus: +6 }
  - { name: Tam, role: lookout, bonus: +4 }
  - { name: Bel, role: carpenter, bonus: +3 }`;

export const TRAVEL_DICE = `name: To the Far Isles
rules: travel-dice
from: Port Sable
to: The Far Isles
days: 12
rations: 30
ship: Petrel
seed: petrel
crew:
  - { name: Mira, role: captain }
  - { name: Oru }
  - { name: Tam }`;

export const noteWith = (block: string, after = 'The tide turns at dawn.\n'): string =>
  `Notes before the voyage.\n\n\`\`\`voyage\n${block}\n\`\`\`\n\n${after}`;

/** One tracker, used as a GM uses it. */
export class TrackerPage {
  readonly root: Locator;

  constructor(
    readonly app: Obsidian,
    within: Locator = app.pane(),
  ) {
    this.root = within.locator('.voyage-root');
  }

  button(name: string): Locator {
    return this.root.getByRole('button', { name, exact: true });
  }

  field(label: string): Locator {
    const named = { name: label, exact: true };
    return this.root.getByRole('textbox', named).or(this.root.getByRole('combobox', named));
  }

  tickBox(name: string): Locator {
    return this.root.getByRole('checkbox', { name, exact: true });
  }

  /** The text of the parts with this class, less its `voyage-`. */
  async text(part: string): Promise<string> {
    return (await this.root.locator(`.voyage-${part}`).allInnerTexts()).join('\n');
  }

  shows(part: string, text: string | RegExp): Promise<void> {
    return expect.poll(() => this.text(part)).toMatch(text);
  }

  async vital(title: string): Promise<string> {
    const vital = this.root
      .locator('.voyage-vital')
      .filter({ has: this.root.page().locator('dt', { hasText: title }) });
    return (await vital.locator('.voyage-figure').innerText()).trim();
  }

  reads(title: string, value: string): Promise<void> {
    return expect.poll(() => this.vital(title)).toBe(value);
  }

  async menu(item: string): Promise<void> {
    await this.button('More').click();
    await this.root.page().locator('.menu-item', { hasText: item }).click();
  }

  /** Types each answer wherever focus is, and presses Enter after it. */
  async enter(...answers: (string | number)[]): Promise<void> {
    const { keyboard } = this.root.page();
    for (const answer of answers) {
      await keyboard.type(String(answer));
      await keyboard.press('Enter');
    }
  }

  /** Plays a step with these first answers, and leaves the rest to the dice. */
  async play(...answers: (string | number)[]): Promise<void> {
    await this.button('Step by step').click();
    await this.enter(...answers);
    // With no question left, the step is already being saved.
    await this.app.settle();
    if (await this.button('Next').count()) await this.button('Roll the rest').click();
    await this.button('Step by step').waitFor();
  }

  /** Clicks a button, and waits for the log to change. */
  async logs(button: string | Locator): Promise<void> {
    const before = await this.app.read();
    await (typeof button === 'string' ? this.button(button) : button).click();
    await expect.poll(() => this.app.read()).not.toBe(before);
    await this.app.settle();
  }

  /** Clicks the primary button until the ship arrives, carrying on from any halt. */
  async sailToTheEnd(): Promise<void> {
    for (let status; !/Arrived|Wrecked/.test((status = await this.text('status')));)
      await this.logs(status === 'Halted' ? 'Carry on' : this.root.locator('.voyage-do-resolve-day'));
  }

  /** The name of the control that has focus. */
  focused(): Promise<string | undefined> {
    return this.root.page().evaluate(() => {
      const el = document.activeElement;
      return el?.getAttribute('aria-label') ?? (el?.closest('label') ?? el)?.textContent;
    });
  }

  /** The entries in the note's frontmatter. */
  async entries(): Promise<Record<string, unknown>[]> {
    const [, frontmatter = ''] = /^---\n(.*?)\n---\n/s.exec(await this.app.read()) ?? [];
    const logs: Record<string, { entries: Record<string, unknown>[] }> = parse(frontmatter)?.['voyage-log'] ?? {};
    return Object.values(logs)[0]?.entries ?? [];
  }
}

export async function openTracker(block: string, options: Partial<Options> = {}): Promise<TrackerPage> {
  const app = await openObsidian({ ...options, files: { 'Voyage.md': noteWith(block), ...options.files } });
  const tracker = new TrackerPage(app);
  await tracker.root.locator('.voyage-header').waitFor();
  return tracker;
}

/** A thunderstorm that the short crew fails, up to the question of who goes after Tam. */
export const TAM_OVERBOARD = [15, 1, 1, 1, 1, '', 30, 1, 18, 3, 2, 3, 1];
