import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { readSetup } from '../../../src/note/block';
import { describeLocation } from '../../../src/note/diagnostic';
import { findCreature } from '../../../src/obsidian/bestiary';
import { SKILLS } from '../../../src/voyage/model/proficiencies';
import { checkModifier, saveModifier } from '../../../src/voyage/model/sailor';
import { BASE, lines, notesOf, RUNS } from '../block/reading';

const properties = (...texts) => lines('---', ...texts, '---', '');
const block = (language, ...texts) => lines(`\`\`\`${language}`, ...texts, '```', '');
const STATS = 'stats: [10, 14, 12, 10, 16, 8]';
const SCORES = 'Str 10, Dex 14, Con 12, Int 10, Wis 16, Cha 8\n\n';
const ABILITY_HEADER = lines('| STR | DEX | CON | INT | WIS | CHA |', '|-|-|-|-|-|-|', '');
const [MANUAL_TAM, MANUAL_HERON] = readFileSync('docs/notes.md', 'utf8')
  .split('```markdown\n')
  .slice(1)
  .map((text) => text.split('```')[0]);

async function read(source, files) {
  const result = await readSetup(source, { path: 'Session.md', notes: { ...notesOf(files), findCreature } });
  expect(result.mistakes).toBeUndefined();
  return { ...result.setup, warnings: result.warnings.map((one) => `${describeLocation(one)}: ${one.message}`) };
}

async function readTam(note, entry = '[[Tam]]') {
  const { crew, warnings } = await read(`${BASE}  - ${entry}`, { 'Tam.md': note });
  const perception = checkModifier(crew[1], { abilities: ['wis'], proficiencies: ['perception'] }).value;
  return { sailor: crew[1], numbers: [perception, saveModifier(crew[1], 'con').value], warnings };
}

describe('Perception and the Constitution save', () => {
  it.each([
    ['the manual', MANUAL_TAM, 6, 4],
    ['flags', properties('level: 5', STATS, 'perception_prof: true', 'conSaveProf: true', 'stealth_prof: false'), 6, 4],
    ['ranks', properties('level: 5', STATS, 'Proficiencies:', '  Perception: 2', '  CON_SAVE: 1'), 9, 4],
    ['nested values', properties(STATS, 'skills:', '  perception:', '    value: 7', '    proficiency: true'), 7, 1],
    [
      'a form of ranks',
      properties(
        'Stufe: 5',
        STATS,
        'Rettungswürfe: { Konstitution: 1 }',
        'Fertigkeiten:',
        ...Object.keys(SKILLS).map((skill) => `  ${skill}: ${Number(skill === 'perception')}`),
      ),
      6,
      4,
    ],
    [
      'a row of totals',
      `${lines('| | STR | DEX | CON | INT | WIS | CHA |', '|-|-|-|-|-|-|-|', '| Rolled | 10 | 14 | 11 | 10 | 14 | 8 |')}\n| Total | 10 | 14 | 12 | 10 | 16 | 8 |`,
      3,
      1,
    ],
    ['a header that lacks its first cell', `${ABILITY_HEADER}| Score | 10 | 14 | 12 | 10 | 16 | 8 |`, 3, 1],
    ['a column of passive skills', `${SCORES}| Passive skill | Value |\n|-|-|\n| Perception | 15 |`, 5, 1],
    ['a column of saving throws', `${SCORES}| Saving Throws | Modifier |\n|-|-|\n| Constitution | +4 |`, 3, 4],
    ['a line of skills', `${SCORES}Level: 1\n## Sailor\n- Athletics + Perception`, 5, 1],
    ['a trait', `${SCORES}Level: 1\n\n**Lookout:** Proficient in the Perception skill`, 5, 1],
    ['an expert', `${SCORES}Level: 1\n\n| Prof | Skill |\n|-|-|\n| Exp | Perception |`, 7, 1],
    ['skills to choose from', `${SCORES}Level: 1\n\nSkills: Choose two from Arcana, Perception and Stealth`, 3, 1],
    [
      'a rule',
      `${SCORES}Level: 1\n\nDabbler: Add one to the roll whenever you stand a watch at night and lack Perception proficiency`,
      3,
      1,
    ],
    ['a table of spells', `${SCORES}Level: 1\n## Spells\n| Name | Atk/Save |\n|-|-|\n| Blight | Con save |`, 3, 1],
    ['an attack', `${SCORES}Each foe makes a DC 13 Constitution save or takes 7 (2d6) damage.`, 3, 1],
    ['Italian', `${STATS}\n\nTiri salvezza: Costituzione +4\nPercezione passiva: 15`, 5, 4],
    [
      'a mark with a remark',
      `${SCORES}| Skill | Proficient? | Modifier |\n|-|-|-|\n| Perception | Yes (EX) | +7 |`,
      7,
      1,
    ],
    ['modifiers with a bare 0', `${ABILITY_HEADER}| 10 | 14 | 12 | 10 | 16 | 8 |\n| 0 | +2 | +1 | 0 | +3 | -1 |`, 3, 1],
    ['dice beside an ability', `${SCORES}| Attack | Against | Damage |\n|-|-|-|\n| Frost | CON | 8d8 |`, 3, 1],
    ['a short word for a save', properties(STATS, 'SavCON: 4'), 3, 4],
    ['a purse', `${SCORES}GP: 40\nPP: 17`, 3, 1],
    ['a broken neighbour', properties('created: {{date', 'motto: "a', STATS), 3, 1],
    ['an anchor', properties('rolled: &a [10, 14, 12, 10, 16, 8]', 'stats: *a'), 3, 1],
    ['modifiers', properties('stats: [0, 2, 1, 0, 4, -1]'), 4, 1],
    ['inline fields', 'str:: 10\ndex:: 14\n[con:: 12] [int:: 10] (wis:: 16) [cha:: 8]', 3, 1],
    ['bold labels', '> [!info]\n> **STR** 10 **DEX** 14 **CON** 12 (+1) **INT** 10 **WIS** 16 (+3) **CHA** 8', 3, 1],
    ['numbers under their names', 'STR\n10\nDEX\n14\nCON\n12\nINT\n10\nWIS\n16 (+3)\nCHA\n8', 3, 1],
    ['numbers before their names', '10 - Str\n14 - Dex\n12 - Con (+1)\n10 - Int\n16 - Wis\n8 - Cha', 3, 1],
    ['a table of saves', `${SCORES}## Saving Throws\n${ABILITY_HEADER}| +0 | +2 | **+4** ✓ | +0 | +3 | −1 |`, 3, 4],
    ['a save column', `${SCORES}| | Score | Mod | Save |\n|-|-|-|-|\n| Con | 12 | +1 | + 5 |`, 3, 5],
    ['a total before its name', `${SCORES}| # | Skill | Ability |\n|-|-|-|\n| **+5** | Perception | WIS |`, 5, 1],
    ['ticks', `${SCORES}Level: 9\n## Skills\n- [x] **Perception**\n- [ ] Stealth`, 7, 1],
    ['a box with no tick', `${SCORES}Level: 9\n## Skills\n- [ ] Perception`, 3, 1],
    ['a list in bold', `${SCORES}Level: 1\n### Skills\n- **Stealth**\n- **Perception**`, 5, 1],
    ['expertise', `${SCORES}*Level 5 rogue*\n\nExpertise: Stealth and Perception`, 9, 1],
    ['a title with no colon', `${SCORES}Saving Throws\nStr +2, Con +6`, 3, 6],
    ['passive Perception', `${SCORES}**Senses** darkvision 60 ft., passive Perception 15`, 5, 1],
    ['a remark', block('statblock', STATS, 'skillsaves:', '  - perception: +5 (+7 at sea)'), 5, 1],
    ['a slip of the pen', block('statblock', STATS, 'saves:', '  - Consitution: 3'), 3, 3],
    ['German', block('statblock', STATS, 'saves:', '  - Konstitution: 4', 'skillsaves:', '  - Wahrnehmung: 7'), 7, 4],
    [
      'Spanish',
      'FUE 10 DES 14 CON 12 INT 10 SAB 16 CAR 8\n**Tiradas de salvación** Con +4\nPercepción pasiva: 15',
      5,
      4,
    ],
    ['French', 'For 10, Dex 14, Con 12, Int 10, Sag 16, Cha 8\nNiveau : 5\nCompétences : Survie, Perception', 6, 1],
    [
      'the D&D UI Toolkit',
      properties('proficiency_bonus: 3', STATS) +
        block(
          'ability',
          'proficiencies: [constitution]',
          'bonuses:',
          '  - { name: Ring, target: constitution, value: 1 }',
        ) +
        block('skills', 'half_proficiencies: [perception]'),
      4,
      5,
    ],
    ['a familiar', properties(STATS) + block('statblock', 'name: Owl familiar', 'skillsaves: { perception: 9 }'), 3, 1],
    ['a wild shape', `${SCORES}## Wild shape\n### Bear\nCon 16, Wis 13\nSkills: Perception +9`, 3, 1],
    [
      'a story',
      `${SCORES}For 3 days his perception failed him.\nNature: kind\n\n**Passive Perception** \`=this.wis\``,
      3,
      1,
    ],
  ])('are read from %s', async (_, note, ...numbers) => {
    expect(await readTam(note)).toMatchObject({ numbers, warnings: [] });
    expect((await readTam(`\uFEFF${note.replaceAll('\n', '\r\n')}`)).numbers).toEqual(numbers);
  });

  it('come with tools and class, but an untrained total is no proficiency', async () => {
    const { sailor } = await readTam(`${SCORES}Class: [[Druid]] 3\nTools: Vehicles (water), lute\nSkills: Survival +3`);
    expect([sailor.proficient, sailor.skills]).toEqual([['druid', 'water vehicles'], {}]);
  });
});

describe('a character note warns, and play goes on', () => {
  it.each([
    [properties('tags: [pc]', 'bonus: lots', STATS), /^Tam.md, line 3: "lots" is not a number/],
    [
      properties(STATS, 'saves:', '  - constitution: soon'),
      /line 4: "saves constitution: soon".* Con save \+1 is used/,
    ],
    [block('statblock', 'bonus: 1', 'stats: [8, 9]'), /line 3: "stats: 8, 9" was not understood/],
    [properties('str: 8', 'dex: 9'), /line 2: No score was found for Con, Int, Wis and Cha, so 10/],
    [properties(STATS, 'skills: { Society: 9 }'), /line 3: "skills Society: 9"/],
    [`${SCORES}Perception at night: +7`, /line 3: .*Perception \+3 is used/],
    [`${SCORES}He has +7 to Perception at sea.`, /line 3: "He has \+7.*Perception \+3 is used/],
    [`${SCORES}He rolls +6 on a Con save.`, /line 3: .*Con save \+1 is used/],
    [`${SCORES}Sharp eyes give him proficiency with Perception`, /line 3: .*Perception \+3 is used/],
    [`${SCORES}Perception: 15`, /line 3: This is read as perception \+15/],
    [`${SCORES}Str +0, Dex +2, Con +4, Int +0, Wis +3, Cha -1`, /line 3: "Con: \+4".*Con save \+1 is used/],
    [`${SCORES}## Level 1\nSkills: Perception\n## Level 5`, /line 5: The level is 5 here. The 1 on line 3/],
    [`${SCORES}Skills:\n- Perception lvl 1`, /line 4: "Perception lvl: 1".*Perception \+3 is used/],
    [`${SCORES}Wisdom: 18`, /line 3: Wis is 18 here. The 16 on line 1 is used/],
    [`${SCORES}Passive Perception 10`, /line 3: The 10 here does not fit/],
    [`${SCORES}Skills: Perception`, /No level or proficiency bonus/],
    [properties(STATS) + block('statblock', 'name: Hoot', 'stats: [3, 13, 8, 2, 12, 7]'), /line 5: .*"Hoot"/],
    [SCORES + 'Vnímání: +7\n'.repeat(18), /line 3: "Vnímání: \+7".* 17 more/],
    ['Level: 5\nSkills: Perception', /No ability scores/],
    [properties('level: 3', 'hp: 20'), /has no numbers/],
  ])('for %j', async (note, message) => {
    expect((await readTam(note)).warnings).toEqual([expect.stringMatching(message)]);
  });

  it('if it is missing, but not for what the block gives', async () => {
    expect((await readTam('', '[[Tom]]')).warnings).toEqual([expect.stringContaining('no note "Tom"')]);
    expect((await readTam(properties('bonus: lots'), '{ name: [[Tam]], bonus: 2 }')).warnings).toEqual([]);
    expect(
      (await readTam(`${SCORES}Perception at night: +7`, '{ name: [[Tam]], skills: { perception: 7 } }')).warnings,
    ).toEqual([]);
  });

  it('whatever it holds, as a ship note does', async () => {
    const words =
      'stats|Wis|saves|skills|hull|speed|crew|hands|level|bonus|monster|stores|: |\n|\n  - |\n---\n|```statblock\n|**|[|{|, |0|-3|999|1.5|mph| |[[Tam]]';
    const note = fc
      .array(fc.constantFrom(...words.split('|'), '|'), { maxLength: 40, size: 'max' })
      .map((all) => `---\n${all.join('')}\n---\n`);
    await fc.assert(
      fc.asyncProperty(note, async (text) => {
        const { numbers } = await readTam(text);
        const { ship } = await read(`${BASE}ship: [[Heron]]`, { 'Heron.md': text });
        expect([...numbers, ship.hull].every(Number.isInteger)).toBe(true);
      }),
      RUNS,
    );
  });
});

describe('a stat block that names a monster', () => {
  afterEach(() => vi.unstubAllGlobals());
  const note = block('statblock', 'monster: Harbour Guard', 'saves: [{ con: 7 }]');
  const withPlugin = (getCreatureFromBestiary) =>
    vi.stubGlobal('window', { FantasyStatblocks: getCreatureFromBestiary && { getCreatureFromBestiary } });

  it('takes from the bestiary what it does not give itself', async () => {
    const guard = { stats: [13, 12, 12, 10, 11, 10], saves: [{ constitution: 3 }], skillsaves: [{ perception: 2 }] };
    withPlugin((name) => (name === 'Harbour Guard' ? guard : null));
    expect(await readTam(note)).toMatchObject({ numbers: [2, 7], warnings: [] });
  });

  it.each([
    ['is missing', undefined],
    ['has no such creature', () => null],
    ['is still loading', () => expect.unreachable('The bestiary is not resolved.')],
  ])('warns by name if the plugin %s', async (_, lookUp) => {
    withPlugin(lookUp);
    expect(await readTam(note)).toMatchObject({
      numbers: [0, 7],
      warnings: [expect.stringMatching(/line 2: .*"Harbour Guard"/)],
    });
  });
});

describe('a party note', () => {
  const people = {
    'Tam.md': properties(STATS, 'role: captain'),
    'Oru.md': SCORES,
    'Port.md': 'A town.',
    'Ives.md': 'A cook.',
  };
  const crewOf = async (source, files) =>
    (await read(source, { ...people, ...files })).crew.map(({ name, role }) => `${name} ${role}`);

  it('gives the characters that it links to, each once', async () => {
    const files = { 'Party.md': '[[Tam]] met [[Oru]] in [[Port]]. [[Tam|He]] paid.' };
    expect(await crewOf('distance: 9\ncrew: [[Party]]', files)).toEqual(['Tam captain', 'Oru deck-hand']);
    expect(await crewOf('distance: 9\ncrew: [ [[Party]], { name: [[Oru|O]], role: captain } ]', files)).toEqual([
      'O captain',
      'Tam deck-hand',
    ]);
  });

  it.each([
    properties('members: ["[[Tam]]", "[[Ives]]"]') + 'Foe: [[Oru]]',
    '## Members\n- [[Tam]], foe of [[Oru]]\n- [[Ives]]\n## Foes\n- [[Oru]]',
  ])('gives just its members, in %j', async (note) => {
    expect(await crewOf('distance: 9\ncrew: [[Gulls]]', { 'Gulls.md': note })).toEqual([
      'Tam captain',
      'Ives deck-hand',
    ]);
  });

  it('is not someone who has friends', async () => {
    expect(await crewOf(`${BASE}  - [[Bo]]`, { 'Bo.md': 'Knows [[Tam]] and [[Oru]].' })).toEqual([
      'Mira captain',
      'Bo deck-hand',
    ]);
  });
});

describe('a ship note', () => {
  async function readHeron(note, entry = '[[Heron]]') {
    const { ship, warnings } = await read(`${BASE}ship: ${entry}`, { 'Heron.md': note });
    return { figures: [ship.hull, ship.speed && Math.round(ship.speed)], warnings };
  }

  it.each([
    [MANUAL_HERON, 500, 154],
    [properties('hull: 80', 'speed: 90'), 80, 90],
    [properties('sails: { hp: 50 }', 'hull: { ac: 15, hp: 1200 }', 'travel_pace: 5 knots'), 1200, 222],
    [block('ad-statblock', '- **Hit Points** 150/400', '- **Speed** fly 40 ft. (fly 9 mph, swim 4½ mph)'), 400, 174],
    [block('statblock', 'name: Heron', 'hp: 250', 'speed: 30 ft. (3 mph)'), 250, 116],
    ['Helm: AC 18, HP 50\nHull: AC 15, HP 1,000\nSpeed: 4 mph (32 miles a day)', 1000, 51],
    ['| Ship | HP | Speed |\n|-|-|-|\n| Heron | 120 | 100 km/day |', 120, 100],
    ['**Trefferpunkte** 220\n**Reisetempo** 60 Meilen pro Tag', 220, 97],
  ])('gives hull and pace in %j', async (note, ...figures) => {
    expect(await readHeron(note)).toEqual({ figures, warnings: [] });
  });

  it.each([
    [properties('hull: oak'), 300, /^Heron.md, line 2: "hull: oak".* A hull of 300 is used/],
    [properties('hp: 500', 'speed: 40'), 500, /line 3: "speed: 40".* 150 km a day is used/],
    ['HP: 500\nSpeed: 35 ft.', 500, /line 2: "Speed: 35 ft."/],
    ['HP: 500\nSpeed: 4-6 knots', 500, /line 2: "Speed: 4-6 knots"/],
    ['HP: 500\nShe makes 8 knots downwind.', 500, /line 2: .*8 knots/],
    ['HP: 50\nHer hull has 400 left', 50, /line 2: "Her hull has 400.*A hull of 50 is used/],
    ['HP: 500\n9 is her speed', 500, /line 2: "9 is her speed"/],
    ['**Guns** 2 **Hull** 1', 300, /line 1: "Hull: 1"/],
    [properties('hull: 80', 'hands: many'), 80, /line 3: "many" is not a number/],
    ['A fine old tub.', 300, /Heron's note gives no hit points/],
  ])('warns for %j', async (note, hull, message) => {
    expect(await readHeron(note)).toEqual({ figures: [hull, undefined], warnings: [expect.stringMatching(message)] });
  });

  it('warns of a doubled sailor or a second captain, and the first counts', async () => {
    const sailors = ['Oru, role: captain, bonus: 3', 'Oru, bonus: 1', 'Bo, role: captain, bonus: 2'];
    const note = properties('hull: 80', 'crew:', ...sailors.map((one) => `  - { name: ${one} }`));
    const { crew, warnings } = await read('distance: 9\nship: [[Heron]]', { 'Heron.md': note });
    expect(crew.map(({ name, role, bonus }) => `${name} ${role} ${bonus}`)).toEqual([
      'Oru captain 3',
      'Bo deck-hand 2',
    ]);
    expect(warnings).toEqual([
      expect.stringMatching(/line 5: Two of the crew/),
      expect.stringMatching(/line 6: Oru and Bo share/),
    ]);
  });

  it('warns if it is missing, but not for what the block gives', async () => {
    expect((await readHeron('', '[[Hreon]]')).warnings).toEqual([expect.stringContaining('no note "Hreon"')]);
    expect((await readHeron('HP: ?\nSpeed: 35 ft.', '{ name: [[Heron]], hull: 90, speed: 70 }')).warnings).toEqual([]);
  });
});
