import { join } from 'node:path';
import { expect, test } from 'vitest';
import { demoVaultFiles } from '../../scripts/demo-vault';
import { violationsIn } from './axe';
import { openEmptyNote } from './prep-page';

/** Set to a folder, to have a picture of every state saved there. */
const PICTURES = process.env.VOYAGE_PICTURES;

test.for([360, 900])('prep fits %i px and passes axe, in light and dark', async (width) => {
  const prep = await openEmptyNote({ width, height: 2200, files: await demoVaultFiles() });
  const { app } = prep;
  async function look(state: string): Promise<void> {
    await app.settle();
    for (const control of await prep.root.locator(':is(.voyage-prep, .voyage-map) :is(button, input, select)').all()) {
      const box = (await control.boundingBox())!;
      expect.soft(box.x + box.width, state).toBeLessThan(width);
      if (width < 600) expect.soft(Math.min(box.width, box.height), state).toBeGreaterThanOrEqual(44);
    }
    for (const theme of ['dark', 'light'] as const) {
      await app.setTheme(theme);
      expect.soft(await violationsIn(prep.root), `${state}, ${theme}`).toEqual([]);
      if (PICTURES) await prep.root.screenshot({ path: join(PICTURES, `prep-${state}-${width}-${theme}.png`) });
    }
  }

  await prep.insert();
  await look('form');
  await prep.field('Rules').selectOption('stations');
  await prep.button('Add a leg').click();
  await prep.field('Heading').fill('up');
  await prep.button('Add a sailor').click();
  await prep.button('House rules').click();
  await look('full-form');

  await app.open('Prep/Round the Horn of Ash.md');
  await prep.button('Map').click();
  await prep.button('Move stop 2').press('Enter');
  await look('map');

  await app.type('\n- { name: Tam, role: ', { after: 'role: watch }' });
  await app.page.locator('.suggestion-item').first().waitFor();
  for (const theme of ['dark', 'light'] as const) {
    await app.setTheme(theme);
    const clip = { x: 0, y: 0, width, height: 1000 };
    if (PICTURES) await app.page.screenshot({ clip, path: join(PICTURES, `prep-completion-${width}-${theme}.png`) });
  }
});
