// Who a row is about, and the checks that they make.
import { edgeOf } from '../../../dice/d20';
import { capitalise, formatSigned } from '../../../text/format';
import type { ActiveSailor } from '../crew';
import {
  type Aptitude,
  checkModifier,
  type Modifier,
  roleModifier,
  saveModifier,
  withExhaustion,
} from '../../model/sailor';
import { rollWho } from '../../rolling/roll-table';
import type { Check } from '../../rolling/roller';
import type { CheckPart, People } from '../../model/tables';
import type { RunningStep, Scope } from './running-step';

const charactersOf = ({ aboard }: RunningStep): ActiveSailor[] => aboard.filter(({ sailor }) => !sailor.hand);

/** If the row is about nobody yet, a die picks one character. */
export function namesAbout(run: RunningStep, { about }: Scope): readonly string[] {
  if (about.names) return about.names;
  const characters = charactersOf(run);
  const request = { label: 'own:who', secret: true, unasked: characters.length === 1 };
  return (about.names = characters.length ? [rollWho(run.roller, 'Who it befalls', characters, request).name] : []);
}

/** Those of these people who are aboard and on their feet. For `best` that is every character. */
export function findPeople(run: RunningStep, people: People, scope: Scope): ActiveSailor[] {
  switch (people.type) {
    case 'role':
      return run.aboard.filter(({ duty }) => duty === people.name);
    case 'name':
      return run.aboard.filter(({ name }) => name === people.name);
    case 'hands':
      return run.aboard.filter(({ sailor }) => sailor.hand);
    case 'who': {
      const names = namesAbout(run, scope);
      return run.aboard.filter(({ name }) => names.includes(name));
    }
    default:
      return charactersOf(run);
  }
}

const NO_CHECK: Aptitude = { abilities: [], proficiencies: [] };

function makeCheck({ setup }: RunningStep, part: CheckPart, { sailor, name, duty, exhaustion }: ActiveSailor): Check {
  const withHealth = (modifier: Modifier, roll: 'check' | 'save'): Pick<Check, 'modifier' | 'why' | 'edge'> => {
    const usesBonus = part.by.type === 'role' && !sailor.stats && sailor.bonus !== undefined;
    const d20 = withExhaustion(
      usesBonus ? roleModifier(sailor, duty, NO_CHECK) : modifier,
      roll,
      setup.exhaustion,
      exhaustion,
    );
    return { ...d20, edge: edgeOf(part.edge === 'advantage', part.edge === 'disadvantage' || d20.edge !== 'flat') };
  };
  const ways = part.ways.map((way) =>
    typeof way === 'string'
      ? withHealth(saveModifier(sailor, way), 'save')
      : withHealth(checkModifier(sailor, way), 'check'),
  );
  const [best = withHealth(roleModifier(sailor, duty, part.roles[duty]?.check ?? NO_CHECK), 'check')] = ways.sort(
    (a, b) => b.modifier - a.modifier,
  );
  const who = part.by.type === 'hands' ? 'The hands' : name;
  return { label: `own:check:${who}`, title: `${who}, ${part.title || duty}`, unasked: sailor.hand, ...best };
}

const knownChecks = new WeakMap<ActiveSailor, Map<CheckPart, Check>>();

/** Worked out once for as long as nobody's state changes. */
function checkOf(run: RunningStep, part: CheckPart, person: ActiveSailor): Check {
  const known = knownChecks.get(person) ?? new Map<CheckPart, Check>();
  const check = known.get(part) ?? makeCheck(run, part, person);
  knownChecks.set(person, known.set(part, check));
  return check;
}

function missingCheck({ by, title }: CheckPart): Check {
  const who = 'name' in by ? by.name : by.type === 'hands' ? 'The hands' : 'The crew';
  const fails = by.type === 'role' ? `Nobody is ${who}` : `${who} cannot roll`;
  return {
    label: `own:check:${who}`,
    title: capitalise(title ? `${who}, ${title}` : who),
    fails,
    modifier: 0,
    why: '',
    edge: 'flat',
  };
}

const DC = { label: 'own:dc', title: 'The DC' };
const BONUS = { label: 'own:bonus', title: 'Added to the check' };

/** Rolls a check, and adds its results to the row's. */
export function rollCheck(run: RunningStep, part: CheckPart, scope: Scope): void {
  const { roller, transcript } = run;
  let people = findPeople(run, part.by, scope);
  if (part.by.type === 'best')
    people = people.sort((a, b) => checkOf(run, part, b).modifier - checkOf(run, part, a).modifier).slice(0, 1);
  const isOneRoll = part.by.type === 'hands' || !people.length;
  const dc = run.evaluate(part.dc, scope, DC);
  const bonus = part.bonus ? run.evaluate(part.bonus, scope, BONUS) : 0;
  const lines = (isOneRoll ? people.slice(0, 1) : people).map((person) => {
    const check = checkOf(run, part, person);
    return bonus
      ? { ...check, modifier: check.modifier + bonus, why: transcript ? `${check.why}, ${formatSigned(bonus)}` : '' }
      : check;
  });
  if (!lines.length) lines.push(missingCheck(part));

  transcript?.tell();
  const totals = roller.checks({ title: part.title || 'Check', lines, dc });
  const { checks } = scope;
  const results = lines.map(({ title, fails }, index) => {
    const total = totals[index] ?? 0;
    transcript?.checked.push([title, fails ?? `${total} against ${dc}`]);
    checks.margin = total - dc;
    const names = (isOneRoll ? people : people.slice(index, index + 1)).map(({ name }) => name);
    return { names, passed: !fails && total >= dc };
  });
  checks.results = [...checks.results, ...results];
  checks.passed = checks.results.filter(({ passed }) => passed).length;
}
