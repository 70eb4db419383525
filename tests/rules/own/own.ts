import { readSetup } from '../../../src/note/block';
import { openVoyage } from '../../../src/voyage/model/voyage';
import { grid, when } from '../../voyage/tables/tables';

export const ROLES = `## Roles\n\n${grid('Role | Check', 'Captain | Cha', 'Navigator | Athletics or Survival')}`;

export const ruleNote = (rows, ...sections) =>
  ['---\npace: 100 km\n---', `## Each day\n\n${when(...rows)}`, ...sections].join('\n\n');

export const read = (block, note) =>
  readSetup(block, {
    path: 'Voyage.md',
    notes: { read: async () => note, resolve: (link) => (link === 'Rules' ? 'Rules.md' : undefined) },
  });

export async function openBlock(block, note = '') {
  const result = await read(block, note);
  if (result.mistakes) throw new Error(result.mistakes[0].message);
  return openVoyage({ ...result, seed: 'test', entries: [] });
}

export const openOwn = (block, note) => openBlock(`rules: [[Rules]]\n${block}`, note);
