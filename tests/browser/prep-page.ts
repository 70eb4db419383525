import type { Locator } from 'playwright-core';
import { expect } from 'vitest';
import { findBlocks } from '../../src/note/block';
import type { Options } from './obsidian';
import { openObsidian } from './open-obsidian';
import { TrackerPage } from './tracker-page';

/** 800 by 400 pixels. */
export const COAST =
  '<svg xmlns="http://www.w3.org/2000/svg" width="800" height="400"><rect width="800" height="400" fill="lightblue"/></svg>';

/** A tracker that starts as an empty note. */
export class PrepPage extends TrackerPage {
  row(name: string): Locator {
    return this.root.getByRole('group', { name, exact: true });
  }

  get sheet(): Locator {
    return this.root.getByRole('application');
  }

  async insert(): Promise<void> {
    await this.app.placeCursor();
    await this.app.command('Insert voyage');
    await this.button('Create voyage').waitFor();
  }

  create(): Promise<void> {
    return this.save('Create voyage');
  }

  async save(button = 'Save changes'): Promise<void> {
    await this.button(button).click();
    await this.button(button).waitFor({ state: 'detached' });
    await this.app.settle();
  }

  /** Pastes a block into the note. */
  async paste(block: string): Promise<void> {
    await this.app.placeCursor();
    await this.app.page.keyboard.insertText(`\`\`\`voyage\n${block}\n\`\`\`\n`);
    await this.app.settle();
  }

  /** Takes the first match in the search that is open. */
  async search(query: string): Promise<void> {
    await this.app.page.locator('.prompt-input').fill(query);
    await this.app.page.keyboard.press('Enter');
  }

  async block(): Promise<string | undefined> {
    return findBlocks(await this.app.read()).at(-1)?.source;
  }

  /** Where a pixel of an 800-pixel-wide map is on the screen. */
  async onMap(x: number, y: number): Promise<[number, number]> {
    await this.sheet.locator('rect').waitFor();
    await this.sheet.scrollIntoViewIfNeeded();
    const box = (await this.sheet.boundingBox())!;
    return [box.x + (x * box.width) / 800, box.y + (y * box.width) / 800];
  }

  async mark(x: number, y: number): Promise<void> {
    await this.app.page.mouse.click(...(await this.onMap(x, y)));
  }

  async saveRoute(): Promise<void> {
    await this.logs('Save route');
    await expect.poll(() => this.button('Discard changes').count()).toBe(0);
  }
}

export async function openEmptyNote(options: Partial<Options> = {}): Promise<PrepPage> {
  return new PrepPage(await openObsidian({ height: 1600, ...options, files: { 'Voyage.md': '', ...options.files } }));
}
