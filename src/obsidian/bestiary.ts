// Asks the Fantasy Statblocks plugin for creatures. It may be missing, still loading or broken.
import type { EventRef, Events } from 'obsidian';

declare global {
  interface Window {
    FantasyStatblocks?: {
      getCreatureFromBestiary(name: string): Readonly<Record<string, unknown>> | null;
    };
  }
}

const KEYS = ['stats', 'saves', 'skillsaves', 'senses', 'cr', 'hp', 'speed'];

/** The creature's numbers, as the YAML of a stat block. */
export function findCreature(name: string): string | undefined {
  try {
    const creature = window.FantasyStatblocks?.getCreatureFromBestiary(name);
    return creature ? KEYS.map((key) => `${key}: ${JSON.stringify(creature[key] ?? '')}`).join('\n') : undefined;
  } catch {
    return undefined;
  }
}

/** It fires on the workspace once the bestiary has loaded, and at each change. */
export const onBestiaryUpdated = (workspace: Events, listener: () => void): EventRef =>
  workspace.on('fantasy-statblocks:bestiary:updated', listener);
