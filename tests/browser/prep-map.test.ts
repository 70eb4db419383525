import { expect, test } from 'vitest';
import { passesAxe } from './looks';
import { COAST, openEmptyNote, type PrepPage } from './prep-page';

const files = { 'Maps/Coast.svg': COAST };

const ATLAS = {
  'Atlas.md': `\`\`\`leaflet
image: [[Coast.svg]]
bounds: [[0, 0], [40, 80]]
scale: 10
unit: km
marker: default, 10, 10, [[Seaton]]
marker: default, 10, 40, [[Skerry]]
marker: default, 30, 40, [[Gull Rock]]
\`\`\``,
};

const PLACED = `rules: stations # for the winter
to: [[Gull Rock]]
map: { image: [[Coast.svg]], start: [100, 300], scale: 2 }
route:
  - { to: [[Skerry]], distance: 400 km, heading: N, port: true }
  - distance: 600 km
    heading: E
    dc: 15
crew: [{ name: Mira, role: captain }]`;

async function openPlaced(block = PLACED, width = 900): Promise<PrepPage> {
  const prep = await openEmptyNote({ files, width });
  await prep.paste(block);
  await prep.button('Map').click();
  await prep.sheet.locator('rect').waitFor();
  return prep;
}

test('a route is clicked out on a map chosen in the form, and scaled by its length', async () => {
  const prep = await openEmptyNote({ files });
  await prep.insert();
  await prep.field('To').fill('Gull Rock');
  await prep.button('Choose a map').click();
  await prep.search('coast');
  await prep.create();
  await prep.button('Map').click();

  await prep.mark(100, 300);
  await prep.mark(100, 100);
  await prep.mark(700, 350);
  await prep.button('Undo the last mark').click();
  await prep.mark(500, 100);
  await prep.field('Name of stop 2').fill('Skerry');
  await prep.shows('map-leg-text', /^\n(49\d|50\d) km N\n(99\d|1,00\d) km E$/);
  await prep.field('Route length').fill('600');
  await prep.saveRoute();

  const block = await prep.block();
  expect(block).toMatch(/route:\n {2}- { to: Skerry, distance: (199|20\d) km, heading: 0 }\n.*heading: 90 }$/);
  expect(block).not.toMatch(/^distance/m);
  expect(await prep.root.locator('.voyage-chart-map').count()).toBe(1);
  await prep.logs('Resolve day');
  await prep.reads('Day', '1');
});

test('the command chooses a map, and two points set its scale', async () => {
  const prep = await openEmptyNote({ files });
  await prep.paste('distance: 100 miles\ncrew: [{ name: Mira, role: captain }]');
  await prep.app.command('Choose a map');
  await prep.search('coast');
  await prep.field('Scale by').selectOption('ruler');
  await prep.mark(100, 350);
  await prep.mark(500, 350);
  await prep.field('Distance between').fill('a lot');
  await prep.shows('map', '"a lot" is not a number.');
  await prep.field('Distance between').fill('80');
  await prep.mark(600, 50);
  await prep.mark(600, 250);
  await prep.saveRoute();
  expect(await prep.block()).toMatch(/- { distance: (39\.\d|40(\.\d)?) mi, heading: 180 }/);
});

test('the keyboard moves a stop and adds one, and the rest of the block stays as typed', async () => {
  const prep = await openPlaced();
  const { keyboard } = prep.app.page;
  await prep.button('Move stop 3').press('Enter');
  for (const key of ['ArrowRight', 'Enter', 'ArrowDown', 'Enter', 'Backspace', 'ArrowDown', 'Enter'])
    await keyboard.press(key);
  await prep.field('Name of stop 3').fill('The Teeth');
  await prep.app.restart();
  await prep.saveRoute();
  expect(await prep.block()).toBe(
    PLACED.replace('600 km', '640 km').replace(
      'dc: 15',
      'dc: 15\n    to: The Teeth\n  - { distance: 80 km, heading: 180 }',
    ),
  );
});

test('a dragged stop changes both of its legs, and can be discarded', async () => {
  const prep = await openPlaced();
  const { mouse } = prep.app.page;
  await mouse.move(...(await prep.onMap(100, 100)));
  await mouse.down();
  await mouse.move(...(await prep.onMap(400, 300)), { steps: 3 });
  await mouse.up();
  await prep.shows('map-leg-text', /^\n\d+ km E\n\d+ km N$/);
  await prep.button('Discard changes').click();
  await prep.shows('map-leg-text', '400 km N\n600 km E');
  expect(await prep.block()).toBe(PLACED);
});

test('a route that would break the block is not saved', async () => {
  const block = `${PLACED}\nevents: [{ leg: 2, text: Whales. }]`;
  const prep = await openPlaced(block);
  await prep.button('Undo the last mark').click();
  await prep.button('Save route').click();
  await prep.shows('refusal', 'leg');
  expect(await prep.block()).toBe(block);
});

test('on a phone the switches share a row, and a fingertip drags a stop on the zoomed map', async () => {
  const prep = await openPlaced(PLACED, 360);
  const top = async (name: string) => (await prep.button(name).boundingBox())!.y;
  expect(await top('Map')).toBe(await top('Crew'));

  const { width } = (await prep.sheet.boundingBox())!;
  await prep.button('Zoom').tap();
  await expect.poll(async () => (await prep.sheet.boundingBox())!.width).toBeCloseTo(2 * width, 0);

  const screen = await prep.app.page.context().newCDPSession(prep.app.page);
  const [x, y] = await prep.onMap(100, 100);
  const [toX, toY] = await prep.onMap(300, 300);
  const touch = (type: 'touchStart' | 'touchMove', x: number, y: number) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
  // A finger lands beside the dot as often as on it.
  await touch('touchStart', x + 18, y);
  for (const part of [0.25, 0.5, 0.75, 1]) await touch('touchMove', x + (toX - x) * part, y + (toY - y) * part);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await prep.shows('map-leg-text', /^\n(39\d|40\d) km E\n4[45]\d km NNE$/);
});

test('the command for the map is offered only with its switch', async () => {
  const prep = await openPlaced();
  expect(await prep.app.commands()).toContain('Voyage: Show map');
  await prep.menu("Players' view");
  await expect.poll(() => prep.button('Map').count()).toBe(0);
  expect(await prep.app.commands()).not.toContain('Voyage: Show map');
});

test('a stop marked after the destination is the new end, and takes no name from it', async () => {
  const prep = await openPlaced();
  await prep.mark(700, 100);
  await prep.saveRoute();
  const block = await prep.block();
  expect(block.match(/Gull Rock/g)).toHaveLength(1);
  expect(block).toContain('dc: 15\n    to: [[Gull Rock]]\n');
});

test('on a phone, a tap beside the stop that is being moved puts it there', async () => {
  const prep = await openPlaced(PLACED, 360);
  await prep.button('Move stop 3').tap();
  const [x, y] = await prep.onMap(400, 100);
  await prep.app.page.touchscreen.tap(x + 15, y);
  await prep.shows('map-leg-text', /\n6[6-9]\d km E$/);
  await prep.shows('map-bar', 'Mark the next stop');
});

test('a stop is inserted, and names, ports and events stay with their own stops', async () => {
  const block = `${PLACED}\nevents: [{ leg: 1, text: Seals. }]`;
  const prep = await openPlaced(block);
  await prep.button('Insert a stop after stop 1').click();
  await prep.mark(200, 200);
  await prep.field('Name of stop 2').fill('The Teeth');
  await prep.saveRoute();
  expect(await prep.block()).toMatch(
    /route:\n {2}- { to: The Teeth, distance: 28\d km, heading: 4[45][.\d]* }\n {2}- { to: \[\[Skerry\]\], distance: 28\d km, heading: 31[45][.\d]*, port: true }\n {2}- distance: 600 km\n {4}heading: E\n {4}dc: 15\n.*\n.*leg: 2/s,
  );

  await prep.button('Move stop 2').click();
  await prep.button('Remove stop 2').click();
  await prep.saveRoute();
  expect(await prep.block()).toMatch(
    /route:\n {2}- { to: \[\[Skerry\]\], distance: (399|40\d) km.*port: true.*leg: 1/s,
  );
});

test('a round trip is closed, and ends where it began', async () => {
  const prep = await openPlaced(`from: [[Seaton]]\n${PLACED}`);
  await prep.button('Return to the start').click();
  expect(await prep.button('Return to the start').count()).toBe(0);
  await prep.saveRoute();
  const block = await prep.block();
  expect(block).toMatch(/^from: \[\[Seaton\]\]\n.*\nto: \[\[Seaton\]\]\n/);
  expect(block).toContain('dc: 15\n    to: [[Gull Rock]]\n  - { distance: 721 km, heading: 236.3 }');
});

test('the editor shows the ship, who stays put when the first stop of a map just laid is moved', async () => {
  const prep = await openEmptyNote({ files });
  await prep.paste(
    'distance: 1000 km\nmap: [[Coast.svg]]\nseed: wren\ncrew: [{ name: Mira, role: captain, bonus: +20 }]',
  );
  await prep.logs('Resolve day');
  const toGo = parseInt(await prep.vital('To go'));
  await prep.button('Map').click();
  await prep.mark(100, 300);
  await prep.mark(600, 300);
  await prep.saveRoute();
  const ship = () =>
    prep.sheet
      .locator('.voyage-map-ship')
      .evaluate((el) => ['x', 'y'].map((axis) => parseFloat(el.getAttribute(axis)).toFixed(1)));
  const before = await ship();
  expect(Number(before[0])).toBeGreaterThan(15);
  await prep.button('Move stop 1').click();
  await prep.mark(300, 50);
  await prep.saveRoute();
  expect(await ship()).toEqual(before);
  // The leg is written to the nearest km.
  expect(Math.abs(parseInt(await prep.vital('To go')) - toGo)).toBeLessThanOrEqual(1);
});

test("a stop marked on a Leaflet map's place is written as that place alone", async () => {
  const prep = await openEmptyNote({ files: { ...files, ...ATLAS } });
  await prep.paste('map: [[Atlas]]\nroute: [[Seaton]], [[Gull Rock]]\ncrew: [{ name: Mira, role: captain }]');
  await prep.button('Map').click();
  await prep.button('Insert a stop after stop 1').click();
  await prep.mark(403, 298);
  await prep.shows('map-leg-text', '\n300 km E\n200 km N');
  await prep.saveRoute();
  expect(await prep.block()).toBe(
    'map: [[Atlas]]\nroute:\n  - [[Skerry]]\n  - [[Gull Rock]]\ncrew: [{ name: Mira, role: captain }]\nfrom: [[Seaton]]',
  );
  await prep.reads('To go', '500 km');
  await prep.button('Return to the start').click();
  await prep.saveRoute();
  await prep.reads('To go', '861 km');
  expect(await prep.root.locator('.voyage-chart text', { hasText: 'Seaton' }).count()).toBe(1);
  await passesAxe(prep, 'map-leaflet');
});

test("a map that is not the chart's shape fills the chart, in a dark theme too", async () => {
  const prep = await openPlaced(PLACED.replace('scale: 2', 'scale: 1.4'));
  await prep.app.setTheme('dark');
  const picture = (await prep.root.locator('.voyage-chart').screenshot()).toString('base64');
  const blues = await prep.app.page.evaluate(async (data) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    return [12, image.width - 12].map((x) => canvas.getImageData(x, image.height / 2, 1, 1).data[2]);
  }, picture);
  for (const blue of blues) expect(blue).toBeGreaterThan(120);
});
