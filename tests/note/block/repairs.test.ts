import { expect, it } from 'vitest';
import { BASE, CREW, reading, setupOf } from './reading';

async function repairsOf(source: string) {
  const read = await reading(source);
  return ('setup' in read ? read.warnings : read.mistakes).flatMap(({ repairs = [] }) => repairs);
}

const WREN = `${BASE}ship: { name: Sea Wren, hull: 200, speed: 90 }`;
const ORU = `${BASE}  - { name: Oru, role: mate, bonus: 2 }`;
const PAIR = `${BASE}  - Tam\n  - Oru`;
const TWO = `${BASE}  - { name: Tam, role: cook }\n  - { name: Oru, role: mate }`;

it.each([
  [`${BASE}ship: Sea Wren\n  hull: 200\n  speed: 90`, 'Move Sea Wren to a key of its own', WREN],
  [`${BASE}ship: Sea Wren\n\thull: 200\n\tspeed: 90`, 'Move Sea Wren to a key of its own', WREN],
  [`${BASE}ship: Sea Wren\nhull: 200\nspeed: 90`, 'Move it under ship', WREN],
  [`${BASE}  - Oru\n    role: mate\n    bonus: 2`, 'Move Oru to a key of its own', ORU],
  [`${BASE}  - name: Tam\n    role: cook\n    name: Oru\n    role: mate`, 'Add the dash', TWO],
  [`${BASE}  - name: Tam\n    role: cook\n  name: Oru\n  role: mate`, 'Add the dash', TWO],
  [`${BASE}  - name: Tam\n    role: cook\n  name: Oru\n    role: mate`, 'Add the dash', TWO],
  [`${BASE}  - { name: Tam, role: cook }\n    { name: Oru, role: mate }`, 'Add the dash', TWO],
  [`${BASE}  - Tam\n    Oru`, 'Add the dash', PAIR],
  ['distance: 1500\ncrew:\n  name: Mira\n  role: captain\n  name: Tam\n  name: Oru', 'Add the dash', PAIR],
  [
    `${CREW}route:\n  - to: A\n    distance: 5\n    to: B\n    distance: 6`,
    'Add the dash',
    `${CREW}route: [{ to: A, distance: 5 }, { to: B, distance: 6 }]`,
  ],
  [`${BASE}  - name: Oru\n      role: mate\n      bonus: 2`, 'Line it up', ORU],
  [`${BASE}  - name: Oru\n  role: mate\n  bonus: 2`, 'Line it up', ORU],
  [`${BASE}  - Tam\n    - Oru`, 'Line it up', PAIR],
  [`${BASE}ship: Wren\n  rations: 9`, 'Line it up', `${BASE}ship: Wren\nrations: 9`],
  [`distance 1500\n${CREW}`, 'Add the colon', BASE],
  [`${CREW}distance = 1500`, 'Add the colon', BASE],
  [BASE.replace('crew:', 'crew'), 'Add the colon', BASE],
  [`${BASE}  - name: Oru\n    role mate\n    bonus: 2`, 'Add the colon', ORU],
  [`${BASE}  - name: Oru\n      role mate\n    bonus: 2`, 'Add the colon', ORU],
  [`${BASE}  - Oru\n    role mate`, 'Add the colon', `${BASE}  - Oru, mate`],
  [`${BASE}  - name Oru`, 'Add the colon', `${BASE}  - Oru`],
  [`${BASE}ship: Wren\n  hull 200`, 'Add the colon', `${BASE}ship: { name: Wren, hull: 200 }`],
  [`${BASE}ship:\n  hull 200`, 'Add the colon', `${BASE}ship: { hull: 200 }`],
  [`${BASE}ship: Wren\n  rations 9`, 'Add the colon', `${BASE}ship: Wren\nrations: 9`],
  [
    `${BASE}events:\n  - day: 1\n    text: Reef\n      hull -9`,
    'Add the colon',
    `${BASE}events: [{ day: 1, text: Reef, hull: -9 }]`,
  ],
  [`${BASE}  - Oru\n\n    role: mate\n    bonus: 2`, 'Move Oru to a key of its own', ORU],
  [`${BASE}  - name: Tam\n  - role: cook\n  - name: Oru\n  - role: mate`, 'Take out the dashes', TWO],
  [`${BASE}events:\n- day: 3\n- text: Rats`, 'Take out the dashes', `${BASE}events: [{ day: 3, text: Rats }]`],
  [`${BASE}rattions: 9`, 'Change rattions to rations', `${BASE}rations: 9`],
  [`${BASE}  - Oru, navigater`, 'Change navigater to navigator', `${BASE}  - Oru, navigator`],
  ['rules: travel-dice\ndays: 3\ncrew: 5', 'Change crew to hands', 'rules: travel-dice\ndays: 3\nhands: 5'],
  [`${BASE}events:\n  - days: 3\n    text: Rats`, 'Make it happen on day 3', `${BASE}events: [{ day: 3, text: Rats }]`],
  [
    `${CREW}distance: 9 miles\nship: { speed: 9 }`,
    'Write 9 miles',
    `${CREW}distance: 9 miles\nship: { speed: 9 miles }`,
  ],
])('mends %j with one click', async (source, label, meant) => {
  const [repair] = await repairsOf(source);
  expect(repair?.label).toBe(label);
  const mended = repair && 'edits' in repair ? repair.edits[0]!.apply(source) : '';
  expect(await setupOf(mended)).toEqual(await setupOf(meant));
  expect(await repairsOf(mended)).toEqual([]);
});

it.each([
  `${BASE}ship: { hull: 100 }\nhull: 200`,
  `${BASE}events:\n  - day 3: Rats`,
  `${BASE}  - { name: Oru }\n      role: zebra`,
  `${BASE}events:\n  - day: 1\n    text: Rats\n rations: 3`,
])('offers nothing where the fix is not certain: %j', async (source) => {
  expect(await reading(source)).toHaveProperty('mistakes');
  expect(await repairsOf(source)).toEqual([]);
});
