import { type Aptitude, ATHLETICS } from '../../voyage/model/sailor';
import type { Roller } from '../../voyage/rolling/roller';
import { formatSigned } from '../../text/format';
import type { Member } from './member';
import type { Crew } from './crew';

export interface Rescue {
  readonly name: string;
  /** The two checks added up, for each try. */
  readonly tries: readonly number[];
  /** Who brought them back, if anyone did. */
  readonly rescuer?: string;
}

const AUTO_TRIES = 3;
const GIVE_UP = '';
const THROWING: Aptitude = { abilities: ['dex'], proficiencies: [] };
const METHODS = [
  { id: 'swim', title: 'Swim out on a rope (Athletics)' },
  { id: 'throw', title: 'Throw a log on a rope (Dexterity)' },
];

function rescueOne(
  roller: Roller,
  swimmer: Member,
  helpers: readonly Member[],
  best: Member | undefined,
  dc: number,
): Rescue {
  const { name } = swimmer;
  const tries: number[] = [];
  let rescuer = best;
  let method = 'swim';
  for (;;) {
    const chosen = roller.choose(rescuer && tries.length < AUTO_TRIES ? rescuer.name : GIVE_UP, () => ({
      label: `rescuer:${name}`,
      title: tries.length ? `Who tries again for ${name}?` : `Who goes after ${name}?`,
      options: [
        ...helpers.map((helper) => ({
          id: helper.name,
          title: `${helper.name} (Athletics ${formatSigned(helper.athletics)})`,
        })),
        { id: GIVE_UP, title: `Nobody: ${name} is left adrift` },
      ],
      unasked: !helpers.length,
    }));
    rescuer = helpers.find((helper) => helper.name === chosen);
    if (!rescuer) return { name, tries };
    method = roller.choose(method, () => ({
      label: `rescue:${name}`,
      title: `How does ${chosen} try?`,
      options: METHODS,
    }));
    const [verb, aptitude] = method === 'swim' ? ['swims out', ATHLETICS] : ['throws the log', THROWING];
    const lines = [
      rescuer.check(`rescue:${name}`, `${chosen} ${verb}`, aptitude),
      swimmer.check(`swim:${name}`, `${name} swims`, ATHLETICS),
    ];
    const [rescue = 0, swim = 0] = roller.checks({ title: `Rescuing ${name}`, lines, needs: { total: 2 * dc } });
    const isBack = rescue + swim >= 2 * dc;
    tries.push(rescue + swim);
    roller.say(() => (isBack ? `${name} is back aboard.` : `${name} is still in the water.`));
    if (isBack) return { name, tries, rescuer: chosen };
  }
}

export function rescue(roller: Roller, overboard: readonly Member[], { aboard, workers }: Crew, dc: number): Rescue[] {
  const helpers = aboard.filter((member) => !overboard.includes(member) && !member.isExhausted);
  const [best] = workers
    .filter(({ member }) => !overboard.includes(member) && !member.blocker('str'))
    .sort((a, b) => b.member.athletics - a.member.athletics);
  return overboard.map((swimmer) => rescueOne(roller, swimmer, helpers, best?.member, dc));
}
