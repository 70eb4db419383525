import { expect, test } from 'vitest';
import { rowLabel } from '../../../src/ui/tracker/step/row-label';
import { newDraft, playDraft } from '../../../src/voyage/engine/draft';
import { FAIR, grid, when, withEvents } from './tables';

test('the rows that the GM can pick are plain text', async () => {
  const Scenes = grid(
    'd3 | Scene',
    '1 | **Dolphins.** `dice: 2d6\\|noform` of them.',
    '2 | `dice: [[Birds]]`',
    '3 | [[Tam\\|The boy]] finds a purse. `gold: +3`',
  );
  const Birds = grid('d2 | Bird', '1 | A gull.', '2 | A tern.');
  const voyage = await withEvents(when('day 1 | `dice: [[Scenes]]`'), FAIR, { Scenes, Birds });
  const { question } = playDraft(voyage, newDraft(voyage)).records.find(({ question }) => question.title === 'Scenes');
  expect(question.rowOptions().map(({ title }) => rowLabel(title))).toEqual([
    'Dolphins. 2d6 of them.',
    'Birds',
    'The boy finds a purse. gold: +3',
  ]);
});
