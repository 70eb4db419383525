import { expect, onTestFinished, vi } from 'vitest';
import { parse } from 'yaml';
import { findBlocks } from '../../src/note/block/index';
import { connectRegistry } from '../../src/obsidian/connect-registry';
import { App, Component, getFrontMatterInfo } from '../host/model/index';

export const BLOCK = `name: Gull Rock run
to: Gull Rock
distance: 1500 km
rations: 20
seed: wren
crew:
  - { name: Mira, role: captain, bonus: +12 }
  - { name: Oru, role: navigator, bonus: +12 }
hands: 9`;

export const noteWith = (...blocks) =>
  blocks.map((block) => `Before.\n\n\`\`\`voyage\n${block}\n\`\`\`\n\nAfter.\n`).join('');

export const propertiesOf = (text) => parse(getFrontMatterInfo(text).frontmatter) ?? {};

/** The plugin over the stand-in's vault, with no window. Time passes only in `settle`. */
export class Campaign {
  constructor(files) {
    this.app = new App(files);
    this.start();
  }

  start() {
    this.owner?.unload();
    this.owner = new Component();
    void this.owner.load();
    ({ registry: this.registry, writes: this.writes } = connectRegistry(this.app.api, this.owner));
  }

  /** The same notes on a device that has never seen them. */
  async onAnotherDevice() {
    const other = new Campaign(Object.fromEntries(this.app.vault.disk.files));
    await other.app.metadataCache.indexAll();
    return other;
  }

  /** Runs the clock until all is quiet, and gives the promise's value. */
  async settle(promise?) {
    await vi.runAllTimersAsync();
    return promise;
  }

  text(path) {
    return this.app.vault.disk.peek(path);
  }

  file(path) {
    return this.app.vault.getFileByPath(path);
  }

  async tracker(path, index = 0) {
    const tracker = this.registry.open(path, findBlocks(this.text(path))[index].source);
    await this.settle(tracker.settled());
    return tracker;
  }

  /** Plays moves in a note's block, and throws if one is not saved. */
  async play(path, ...moves) {
    const tracker = await this.tracker(path);
    for (const move of moves) if (!(await this.settle(tracker.act(move)))) throw new Error(tracker.failure);
    return tracker;
  }

  write(path, text) {
    return this.settle(this.app.vault.writeFromOutside(path, text));
  }

  edit(path, old, text) {
    return this.write(path, this.text(path).replace(old, text));
  }

  delete(path) {
    return this.settle(this.app.vault.delete(this.file(path)));
  }

  rename(from, to) {
    return this.settle(this.app.fileManager.renameFile(this.file(from), to));
  }
}

export async function openCampaign(files) {
  vi.useFakeTimers();
  vi.stubGlobal('window', globalThis);
  onTestFinished(() => void vi.useRealTimers());
  const campaign = new Campaign(files);
  await campaign.app.metadataCache.indexAll();
  return campaign;
}

export const complaintOf = ({ view }) => view.errors?.map(({ message }) => message).join(' ');

export const repairsOf = ({ view }) =>
  (view.errors ?? [view.readOnly ?? [], view.warnings].flat()).flatMap(({ repairs = [] }) => repairs);

/** Chooses the repair with this label in a note's tracker, and gives it. */
export async function choose(campaign, path, label, index = 0) {
  const tracker = await campaign.tracker(path, index);
  const repair = repairsOf(tracker).find((one) => one.label === label);
  expect(repairsOf(tracker).map((one) => one.label)).toContain(label);
  expect(await campaign.settle(tracker.repair(repair)), tracker.failure).toBe(true);
  return repair;
}
