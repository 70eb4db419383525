import { expect, test } from 'vitest';
import { demoVaultFiles } from '../../scripts/demo-vault';
import { FINGERTIP, inBothThemes, passesAxe } from './looks';
import { openEmptyNote } from './prep-page';

test.for([360, 900])('prep fits %i px and passes axe, in light and dark', async (width) => {
  const prep = await openEmptyNote({ width, height: 2200, files: await demoVaultFiles() });
  const { app } = prep;
  async function look(state: string): Promise<void> {
    await app.settle();
    for (const control of await prep.root.locator(':is(.voyage-prep, .voyage-map) :is(button, input, select)').all()) {
      // A tick box is pressed anywhere on its label.
      const target = (await control.getAttribute('type')) === 'checkbox' ? control.locator('..') : control;
      const box = (await target.boundingBox())!;
      expect.soft(box.x + box.width, state).toBeLessThan(width);
      if (width < 600) expect.soft(Math.min(box.width, box.height), state).toBeGreaterThanOrEqual(FINGERTIP);
    }
    await passesAxe(prep, `prep-${state}-${width}`);
  }

  await prep.insert();
  await look('form');
  await prep.field('Rules').selectOption('stations');
  await prep.button('Add a leg').click();
  await prep.field('Heading').fill('up');
  await prep.button('Add a sailor').click();
  await prep.button('House rules').click();
  await look('full-form');

  await app.open('Prep/The wool run.md');
  await prep.menu('Edit voyage');
  await prep.row('Sailor 2').getByLabel('Details').click();
  for (const fold of [/^Stores/, /^Events/, /^Other/]) await prep.root.getByRole('button', { name: fold }).click();
  await prep.button('Add a store').click();
  await look('edit');

  await app.open('Prep/Round the Horn of Ash.md');
  await prep.logs('Resolve day');
  await prep.button('Map').click();
  await prep.button('Move stop 2').press('Enter');
  await look('map');

  await app.type('\n- { name: Tam, role: ', { after: 'role: watch }' });
  await app.page.locator('.suggestion-item').first().waitFor();
  const popup = app.page.locator('.suggestion-container');
  const clipped = (el: Element) =>
    [el, ...el.querySelectorAll('*')]
      .filter((part) => part.clientWidth && part.scrollWidth > part.clientWidth)
      .map((part) => part.outerHTML);
  await inBothThemes(app, popup, `prep-completion-${width}`, async () => {
    const box = (await popup.boundingBox())!;
    expect(box.x).toBeGreaterThanOrEqual(0);
    expect(box.x + box.width).toBeLessThanOrEqual(width);
    expect(await popup.evaluate(clipped)).toEqual([]);
  });
});
