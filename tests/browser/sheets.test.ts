import { expect, test } from 'vitest';
import { misfits, passesAxe } from './looks';
import { openTracker } from './tracker-page';

const BLOCK = `distance: 900 km
ship: [[Heron]]
crew:
  - { name: [[Mira]], role: captain, bonus: +4 }
  - { name: [[Tam]], role: watch }`;

const files = {
  'Mira.md': '```statblock\nmonster: Harbour Guard\n```',
  'Tam.md': 'Level: 5\nStr 10, Dex 14, Con 12, Int 10, Wis 16, Cha 8\nSkills: Perception +6, Sailing +3',
  'Heron.md': '- **Hit Points** 500\n- **Speed** 35 ft.',
};

test.each([800, 360])(
  'at %i px, warnings are counted, and the Crew panel shows them to the GM alone',
  async (width) => {
    const tracker = await openTracker(BLOCK, { files, width });
    await tracker.shows('alert', '3 things to check in the numbers for Heron, Mira and Tam.');
    await passesAxe(tracker, `sheets-closed-${width}`);
    await tracker.button('Show').click();
    await tracker.root.getByText('Read from Tam').click();
    await tracker.shows(
      'crew',
      /Line 3: "Skills Sailing: \+3".*Line 2\s*Str 10, Dex 14.*Heron.*35 ft.*Line 1\s*Hull 500/s,
    );
    expect(await tracker.text('crew')).not.toContain("from Mira's note");
    expect(await misfits(tracker, width)).toEqual([]);
    await passesAxe(tracker, `sheets-${width}`);

    await tracker.menu("Players' view");
    await expect.poll(() => tracker.root.textContent()).not.toMatch(/Sailing:|35 ft|Harbour Guard|Read from|to check/);
  },
);

test('a bestiary that loads late is asked again', async () => {
  const tracker = await openTracker(BLOCK, { files });
  await tracker.button('Crew').click();
  await tracker.shows('crew', '"Harbour Guard"');
  await tracker.app.page.evaluate(() => {
    window.FantasyStatblocks = { getCreatureFromBestiary: () => ({ stats: [13, 12, 12, 10, 11, 10] }) };
    host.app.workspace.trigger('fantasy-statblocks:bestiary:updated');
  });
  await tracker.shows('crew', 'Read from Mira');
  expect(await tracker.text('crew')).not.toContain('Harbour Guard');
});
