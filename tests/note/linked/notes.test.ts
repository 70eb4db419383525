import { describe, expect, it } from 'vitest';
import { BASE, lines, setupOf } from '../block/reading';

const STATS = { str: 8, dex: 16, con: 12, int: 9, wis: 15, cha: 10 };
const frontmatter = (...texts: string[]): string => lines('---', ...texts, '---', '');
const statblock = (...texts: string[]): string => lines('```statblock', ...texts, '```', '');
const tam = async (note: string, entry = '[[Tam]]') =>
  (await setupOf(`${BASE}  - ${entry}`, { 'People/Tam.md': note })).crew[1];

describe('a character note', () => {
  it("gives Voyage's own keys, whatever else it holds", async () => {
    const note = frontmatter(
      'role: villain',
      'name: Tamsin the Red',
      'created: `x` {{date',
      'modifier: 9',
      'Level: "5"',
      'stats:',
      ...Object.values(STATS).map((score) => `- ${score}`),
      'proficient: ["[[Perception]]", Basket weaving]',
    );
    expect(await tam(`\uFEFF${note.replaceAll('\n', '\r\n')}`)).toMatchObject({
      name: 'Tam',
      link: 'Tam',
      role: 'deck-hand',
      bonus: undefined,
      stats: STATS,
      proficient: ['perception'],
      proficiency: 3,
      source: "Tam's note",
      sheet: { warnings: [] },
    });
  });

  it.each([
    '{ Perception: 4, Society: 9 }',
    '\n  - perception: 4',
    '\n  - name: "[[rules/skills#Perception|Perception]]"\n    desc: "+4"',
    '\n  - "name": "[Perception](/rules/skills.md#Perception)"\n    "desc": "+4"',
    '\n  - name: "[[skills#Perception]]"\n    desc: +4',
    '\n  - "Perception": !!int "4"',
    '\n  - [Perception, 4]',
    'Perception +4',
  ])('gives the skillsaves %j', async (skills) => {
    for (const wrap of [frontmatter, statblock])
      expect((await tam(wrap(`skillsaves: ${skills}`)))?.skills).toEqual({ perception: 4 });
  });

  it('gives six separate scores, and a role that fits', async () => {
    const note = frontmatter('role: Lookout', 'STR: 8', 'dexterity: 16', 'con: 12', 'int: 9', 'wis: 15', 'cha: 10');
    expect(await tam(note)).toMatchObject({ stats: STATS, role: 'watch' });
  });

  it('yields to the block, and its stat block to its frontmatter', async () => {
    const note =
      frontmatter('bonus: lots', 'proficiency: 6', 'saves: { con: 1 }') +
      statblock('saves: [{ constitution: 5 }, { str: 2 }, { dex: 3 }]');
    expect(await tam(note, '{ name: [[Tam|Red]], bonus: 1, level: 1, saves: { str: 7 } }')).toMatchObject({
      name: 'Red',
      bonus: 1,
      proficiency: 2,
      saves: { con: 1, str: 7, dex: 3 },
    });
  });

  it('gives the stat block with their name, or the one under the heading', async () => {
    const note = `${statblock('name: Parrot', 'bonus: 1')}# Young\n${statblock('bonus: 2')}# Now\n${statblock('name: Tam', 'bonus: 3')}`;
    expect((await tam(note))?.bonus).toBe(3);
    expect((await tam(note, '[[Tam#Young|Tam]]'))?.bonus).toBe(2);
  });

  it('is credited only with the modifier that it gives', async () => {
    const note = frontmatter('stats: [8, 16, 12, 9, 15, 10]');
    expect((await tam(note, '{ name: [[Tam]], bonus: +4 }'))?.source).toBeUndefined();
    expect((await tam(note))?.sheet?.readings).toContainEqual({ line: 2, text: 'Wis 15' });
  });
});

describe('a ship note', () => {
  const files = {
    'Wren.md': frontmatter(
      'type: keelboat',
      'speed: 90 km',
      'hands: 1',
      'crew:',
      '  - { name: Old Bo, role: captain, bonus: 3 }',
      '  - "[[Ives]]"',
    ),
    'Ives.md': frontmatter('role: cook', 'bonus: 4'),
  };
  const crewOf = async (source: string) =>
    (await setupOf(source, files)).crew.map(({ name, role, bonus }) => [name, role, bonus]);

  it('holds the ship, which the block overrides', async () => {
    const { ship } = await setupOf('distance: 9\nship: { name: [[Wren]], speed: 50 }', files);
    expect(ship).toMatchObject({ name: 'Wren', link: 'Wren', type: 'keelboat', hull: 100, speed: 50 });
  });

  it('brings its standing crew, who give way to those in the block', async () => {
    expect(await crewOf(`${BASE}  - { name: Ives, role: doctor }\nship: [[Wren]]`)).toEqual([
      ['Mira', 'captain', undefined],
      ['Ives', 'doctor', 4],
      ['Old Bo', 'deck-hand', 3],
      ['Hand 1', 'deck-hand', undefined],
    ]);
  });

  it('may have properties that mean something else', async () => {
    const { ship, crew } = await setupOf(`${BASE}ship: [[Wren]]`, {
      'Wren.md': frontmatter('type: vehicle', 'crew: 30', 'hull: 80'),
    });
    expect([ship.hull, crew.length]).toEqual([80, 1]);
  });
});
