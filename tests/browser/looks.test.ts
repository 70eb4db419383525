import { expect, test } from 'vitest';
import { misfits, passesAxe } from './looks';
import {
  CREW_CHECK,
  noteWith,
  openTracker,
  SHORT_CREW,
  STATIONS,
  TAM_OVERBOARD,
  type TrackerPage,
  TRAVEL_DICE,
} from './tracker-page';

type Look = (state: string) => Promise<void>;

const TOURS: Record<string, { block: string; tour(tracker: TrackerPage, look: Look): Promise<void> }> = {
  'crew-check': {
    block: `${CREW_CHECK}\ndeparts: 1492-09-14`,
    async tour(tracker, look) {
      await look('planned');
      await tracker.play(4, 20, 19, 18, 17);
      await look('quiet-day');
      await tracker.play(13, 1, 1, 1, 1, '', 20, 1, 3, 1, 20, 20, 20, 1, 4);
      await tracker.button('Crew').click();
      await tracker.field('Duty of Bel').selectOption('doctor');
      await look('crew');
      await tracker.button('Crew').click();
      await tracker.logs('Undo');
      await tracker.logs('Undo');

      await tracker.button('Step by step').click();
      await look('weather-roll');
      await tracker.enter(15, 12, '', 25);
      await look('checks');
      await tracker.button('Cancel step by step').click();
      await tracker.menu("Players' view");
      await look('players');
      await tracker.menu("Players' view");
      await tracker.sailToTheEnd();
      await look('arrived');
    },
  },
  'short-crew': {
    block: SHORT_CREW.replace('Sea Wren', '{ name: Sea Wren, materials: 3, gear: [spyglass] }'),
    async tour(tracker, look) {
      await tracker.button('Step by step').click();
      await tracker.enter(...TAM_OVERBOARD);
      await look('choice');
      await tracker.root.getByLabel('Nobody: Tam is left adrift').check();
      await tracker.logs('Next');
      await tracker.button('Every roll').click();
      await look('disaster');
      await tracker.button('Every roll').click();

      await tracker.menu("GM's word");
      await tracker.field('Hull').fill('-200');
      await tracker.tickBox('Tam').check();
      await tracker.field('Fate').selectOption('aboard');
      await look('gm-word');
      await tracker.logs('Log it');
      await tracker.button('Log').click();
      await tracker.root
        .getByRole('button', { name: /^Day 1 / })
        .last()
        .click();
      await look('picked');
    },
  },
  stations: {
    block: STATIONS,
    async tour(tracker, look) {
      await look('planned');
      await tracker.play('', '', 1, 1, 1, 1);
      await look('lost');
      await tracker.logs('Undo');
      await tracker.play('', '', 20, 20, 20, 20);
      await tracker.logs(tracker.root.getByRole('button', { name: /^Spend: .*sailing die/i }));
      await look('benefits');
      await tracker.button('Step by step').click();
      await look('choice');
      await tracker.enter('', 14, 2);
      await look('checks');
    },
  },
  'travel-dice': {
    block: TRAVEL_DICE,
    async tour(tracker, look) {
      await tracker.play(1, 7);
      await look('quiet-days');
      await tracker.play(1, 10, 12);
      await look('halted');
      await tracker.logs('End as wrecked');
      await tracker.menu('Add a note');
      await look('note');
    },
  },
  'session-notes': {
    block: CREW_CHECK,
    async tour(tracker, look) {
      const { app } = tracker;
      await tracker.logs('Resolve day');
      await app.write('Second session.md', noteWith('continues: [[Voyage]]'));
      await app.open('Second session.md');
      await tracker.logs('Resolve day');
      await app.rename('Voyage.md', 'Prep.md');
      await tracker.button('Mend the link').waitFor();
      await look('advisory');
      await app.open('Prep.md');
      await tracker.shows('alert', 'Open Second session');
      await look('read-only');
    },
  },
  mistakes: {
    block: CREW_CHECK.replace('captain', 'captian').replace('1500 km', '1.500 km'),
    tour: (_, look) => look('error'),
  },
};

const cases = Object.keys(TOURS).flatMap((name) => [360, 900].map((width) => ({ name, width })));

test.for(cases)('every state of $name fits $width px and passes axe, in light and dark', async ({ name, width }) => {
  const { block, tour } = TOURS[name]!;
  const tracker = await openTracker(block, { width, height: 2000 });
  const { app } = tracker;
  await tour(tracker, async (state) => {
    await app.settle();
    await app.page.mouse.move(0, 0);
    expect.soft(await misfits(tracker, width), state).toEqual([]);
    await passesAxe(tracker, `${name}-${state}-${width}`);
  });
});
