// The interpreter: plays one of the GM's events or tables on a step that is under way.
import type { Dice } from '../../../dice/expression';
import { formatList } from '../../../text/format';
import type { StepResult } from '../../model/game';
import type { Roll } from '../../rolling/roller';
import { rowFor } from '../../rolling/roll-table';
import { ConditionWalk, dayReached, isDated, isOccasional } from './conditions';
import { applyEffect } from './effects';
import type {
  Audience,
  Cell,
  ConditionalRow,
  ConditionalTable,
  DiceTable,
  Effect,
  EventTable,
  GmEvent,
  Part,
} from '../../model/tables';
import { findPeople, namesAbout, rollCheck } from './people';
import { changeScope, createScope, RunningStep, type Scope, type StepContext } from './running-step';
import { PARAGRAPH } from './transcript';

export interface PlayOptions {
  /** The label of its rolls on tables. Without one, they are labelled `own:` and the table's name. */
  readonly label?: string;
  /** The people it is about, if that is settled. */
  readonly about?: readonly string[];
  /** The totals that `previewEvent` gave, which are not rolled again. */
  readonly foreseen?: readonly number[];
  /** No sailing is done, so a When table tries only its rows for a day or for a port. */
  readonly isBetweenSteps?: boolean;
  /** A When table has been played in this step up to this day, and tries only its rows for a later one. */
  readonly playedUntil?: number;
  /** It is played every day, so its words are an event only where they are news. */
  readonly isDaily?: boolean;
}

const NUMBER = { label: 'own:dice', title: 'How many' };
const GM = ['gm'] as const;
const EVERYONE = ['players', 'gm'] as const;

class Interpreter {
  private readonly foreseen: number[];

  constructor(
    protected readonly run: RunningStep,
    private options: PlayOptions,
  ) {
    this.foreseen = [...(options.foreseen ?? [])];
  }

  play(event: GmEvent): void {
    this.playRow(event, createScope(this.options.label, this.options.about));
  }

  /** A roll that depends on nothing in the voyage. */
  protected rollPlain(roll: Roll): number {
    return this.foreseen.shift() ?? this.run.roller.roll(roll);
  }

  private rollCount(dice: Dice, { label = 'own' }: Scope): number {
    return this.rollPlain({ label: `${label}:dice`, title: NUMBER.title, dice, secret: true });
  }

  private lengthFor({ audience }: Pick<Scope, 'audience'>): number {
    return this.run.transcript?.[audience].text.length ?? 0;
  }

  private playRow({ parts, dice }: GmEvent, caller: Scope): void {
    const rolled = dice.map((one) => this.rollCount(one, caller));
    // Spelt out, since a forecast makes a great many and spreading is slower.
    const { label, about, audience } = caller;
    const checks = { results: [], passed: caller.checks.passed, margin: caller.checks.margin };
    this.playParts(parts, { label, about, audience, start: this.lengthFor(caller), rolled, checks });
  }

  /** Plays a row, and whatever it says to these audiences is news. */
  private playNews(row: GmEvent, scope: Scope, audiences: readonly Audience[]): void {
    const { transcript } = this.run;
    const starts = transcript && audiences.map((audience) => transcript[audience].text.length);
    this.playRow(row, scope);
    if (starts)
      audiences.forEach((one, index) => (transcript[one].hasNews ||= transcript[one].text.length !== starts[index]));
  }

  private playParts(parts: readonly Part[], scope: Scope): void {
    for (const part of parts) this.playPart(part, scope);
  }

  protected playPart(part: Part, scope: Scope): void {
    const { run } = this;
    const prose = run.transcript?.[scope.audience];
    if (typeof part === 'string') return prose?.write(part);
    switch (part.type) {
      case 'cell':
        return this.playCell(part, scope);
      case 'rolled':
        return prose?.write(String(scope.rolled[part.index]));
      case 'number':
        return prose?.write(String(run.evaluate(part.amount, scope, NUMBER)));
      case 'who': {
        const names = namesAbout(run, scope);
        return prose?.write(formatList(names).replace(/[\\`*_[\]<>#|~$%=]/g, '\\$&') || 'nobody');
      }
      case 'check':
        return rollCheck(run, part, scope);
      case 'for':
        for (const { name } of findPeople(run, part.each, scope)) {
          const pending = prose?.open(' ');
          const start = this.lengthFor(scope);
          this.playParts(part.parts, { ...scope, about: { names: [name] }, start, checks: { ...scope.checks } });
          if (pending) prose?.close(pending);
        }
        return;
      case 'call': {
        const { table, times } = part;
        const count = !times ? 1 : times.sides.length ? this.rollCount(times, scope) : times.plus;
        const start = this.lengthFor(scope);
        for (let turn = 0; turn < count; turn++) {
          const pending = prose?.open(this.lengthFor(scope) > start ? ', ' : '');
          this.playTable(table, scope);
          if (pending) prose?.close(pending);
        }
        return;
      }
      default:
        return applyEffect(run, part, scope);
    }
  }

  private playCell({ parts, gap, heading, audience: own, ifPassed }: Cell, row: Scope): void {
    let { about } = row;
    if (ifPassed !== undefined) {
      const { results, passed } = row.checks;
      if (passed * 2 >= results.length !== ifPassed) return;
      about = { names: [...new Set(results.flatMap((one) => (one.passed === ifPassed ? one.names : [])))] };
    }
    const audience = own ?? row.audience;
    const prose = this.run.transcript?.[audience];
    const pending = prose?.open(
      audience !== row.audience ? PARAGRAPH : prose.text.length > row.start ? gap : '',
      heading,
    );
    this.playParts(parts, changeScope(row, row.label, about, audience));
    if (pending) prose?.close(pending);
  }

  protected playTable(table: EventTable, scope: Scope): void {
    if (table.kind === 'dice') return this.playNews(rowFor(table.rows, this.rollOn(table, scope)), scope, GM);
    const unlabelled = changeScope(scope, undefined, scope.about, scope.audience);
    if (table.kind === 'choice') this.playChoice(table, unlabelled);
    else this.playWhen(table, unlabelled);
  }

  private rollOn({ name, roll, rows }: DiceTable, scope: Scope): number {
    const label = scope.label ?? `own:${name}`;
    if (!('sides' in roll)) return this.run.evaluate(roll, scope, { label, title: name });
    const rowOptions: Roll['rowOptions'] = () => rows.map(({ from, title }) => ({ total: from, title }));
    return this.rollPlain({ label, title: name, dice: roll, secret: true, rowOptions });
  }

  private playChoice({ name, rows }: ConditionalTable, scope: Scope): void {
    const { run } = this;
    const walk = new ConditionWalk(run, scope);
    const offered = run.isWrecked ? [] : rows.filter((row) => walk.holds(row));
    const [first] = offered;
    if (!first) return;
    run.transcript?.tell();
    const picked = run.roller.choose(first.title, () => ({
      label: `own:choice:${name}`,
      title: scope.about.names?.length ? `A choice for ${formatList(scope.about.names)}` : 'What do you do?',
      options: offered.map(({ title }) => ({ id: title, title })),
      stops: true,
    }));
    run.transcript?.picked.push(picked);
    this.playRow(offered.find(({ title }) => title === picked) ?? first, scope);
  }

  private playWhen({ rows }: ConditionalTable, scope: Scope): void {
    const { run } = this;
    const prose = run.transcript?.[scope.audience];
    const start = this.lengthFor(scope);
    const walk = new ConditionWalk(run, scope);
    /** The rows for a day that have not happened, with the day up to which each was tried. */
    const waiting = new Map<ConditionalRow, number>();
    const tryRow = (row: ConditionalRow, tried?: number): void => {
      waiting.delete(row);
      if (run.isWrecked) return;
      if (!walk.holds(row, tried)) return void (row.when.some(isDated) && waiting.set(row, dayReached(run)));
      const pending = prose?.open(this.lengthFor(scope) > start ? PARAGRAPH : '');
      const own = scope.about.names ? scope : changeScope(scope, scope.label, {}, scope.audience);
      if (prose && row.when.some(isOccasional)) this.playNews(row, own, EVERYONE);
      else this.playRow(row, own);
      if (pending) prose?.close(pending);
    };
    const { isBetweenSteps, playedUntil } = this.options;
    // The tables that a row calls are played in full.
    this.options = {};
    const isTried = ({ when }: ConditionalRow): boolean =>
      (playedUntil === undefined && (!isBetweenSteps || when.some(({ type, not }) => type === 'in port' && !not))) ||
      when.some(isDated);
    for (const row of rows) if (isTried(row)) tryRow(row, playedUntil);
    // One row's delay can bring on the day of a row above it.
    for (let late; waiting.size && (late = [...waiting].find(([, tried]) => tried < dayReached(run)));) tryRow(...late);
  }
}

/** The step with an event, or one row of a table, added to it. */
export function playEvent(
  step: StepResult,
  event: GmEvent,
  context: StepContext,
  options: PlayOptions = {},
): StepResult {
  const run = new RunningStep(step, context);
  new Interpreter(run, options).play(event);
  const { transcript } = run;
  if (!transcript || transcript.isEmpty) return run.step;
  transcript.tell();
  const report = transcript.addTo(step.report);
  return { ...run.step, report: options.isDaily ? transcript.markRoutine(report) : report };
}

/** Plays only words and plain dice, and stops at the first thing that rests on the crew or on the state of the voyage. */
class Preview extends Interpreter {
  readonly totals: number[] = [];
  readonly effects: Effect[] = [];
  isStopped = false;

  protected override rollPlain(roll: Roll): number {
    const total = super.rollPlain(roll);
    this.totals.push(total);
    return total;
  }

  protected override playPart(part: Part, scope: Scope): void {
    if (this.isStopped) return;
    if (typeof part === 'string' || part.type === 'cell' || part.type === 'rolled' || part.type === 'call')
      super.playPart(part, scope);
    else if (part.type === 'number' || part.type === 'who' || part.type === 'check' || part.type === 'for')
      this.isStopped = true;
    else this.effects.push(part);
  }

  protected override playTable(table: EventTable, scope: Scope): void {
    this.isStopped ||= table.kind !== 'dice' || !('sides' in table.roll);
    if (!this.isStopped) super.playTable(table, scope);
  }
}

export interface EventPreview {
  /** The words to read aloud, or else the GM's. */
  readonly text: string;
  /** What was rolled. Given as `foreseen`, they make it happen so. */
  readonly totals: readonly number[];
  /** Only if the event is nothing but the GM's words and these. */
  readonly effects?: readonly Effect[];
}

/** What can be known of an event ahead of time. It changes nothing. */
export function previewEvent(step: StepResult, event: GmEvent, context: StepContext, label: string): EventPreview {
  const run = new RunningStep(step, context);
  const preview = new Preview(run, { label });
  preview.play(event);
  const { players, gm } = run.transcript ?? {};
  return {
    text: players?.text || (gm?.text ?? ''),
    totals: preview.totals,
    effects: preview.isStopped || players?.text ? undefined : preview.effects,
  };
}
