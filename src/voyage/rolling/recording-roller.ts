import { keptFace } from '../../dice/d20';
import { totalOf } from '../../dice/expression';
import { seededFace, type RollSeed } from '../../dice/faces';
import {
  type Answer,
  type Answers,
  printRollRecord,
  type Question,
  questionId,
  readCheck,
  readRoll,
  type RollRecord,
} from './answers';
import { type Pair, printNames } from '../../text/pairs';
import type { FreeText, Check, Checks, Choice, Roll, Selection, Roller } from './roller';

type Message = Readonly<{ text: string; secret: boolean; format?: 'markdown' }>;

/** A question with how it was settled. A refused answer is settled as if there were none. */
export interface QuestionRecord {
  readonly question: Question;
  /** What the rules said since the question before. */
  readonly messages: readonly Message[];
  readonly refusal?: string;
  readonly faces?: readonly number[];
  readonly total?: number;
  readonly picked?: readonly string[];
}

/** A question that is not shown can still hold a refused answer, left from before going back. */
export const needsAnswer = ({ question, refusal }: QuestionRecord): boolean =>
  refusal !== undefined || (!question.unasked && !(question.type === 'check' && question.fails));

export const stopsStep = ({ question }: QuestionRecord): boolean =>
  question.type === 'choice' && question.stops === true;

function fillFaces(answer: Answer = {}, seeded: readonly number[]): Answer {
  const { faces = [] } = answer;
  return faces.length ? { text: [...faces, ...seeded.slice(faces.length)].join(' ') } : answer;
}

/** The roller in play: it takes what `answers` gives, leaves the rest to the seed and Auto, and keeps a record. */
export class RecordingRoller implements Roller {
  readonly records: QuestionRecord[] = [];
  readonly rolls: Pair[] = [];
  readonly chose: Pair[] = [];
  private messages: Message[] = [];
  private readonly counts = new Map<string, number>();

  constructor(
    private readonly dice: RollSeed,
    private readonly answers: Answers = () => undefined,
  ) {}

  roll(roll: Roll): number {
    const question: Question = { ...roll, type: 'roll', id: this.nextId('roll', roll.label) };
    const seeded = this.seededFaces(roll.label, roll.dice.sides);
    const read = readRoll(roll, fillFaces(this.answers(question), seeded));
    const typed = typeof read === 'string' ? { faces: [] } : read;
    const faces = typed.faces.length || typed.total !== undefined ? typed.faces : seeded;
    const total = typed.total ?? totalOf(roll.dice, (_, index) => faces[index] ?? 1);
    this.recordRoll(question, total, { faces, total: typed.total, typed: faces !== seeded }, read);
    return total;
  }

  checks(group: Checks): number[] {
    return group.lines.map((line) => this.check(line, group));
  }

  choose(auto: string, choice: () => Choice): string {
    const request = choice();
    const question: Question = { ...request, type: 'choice', auto, id: this.nextId('choice', request.label) };
    const [picked = auto] = this.answers(question)?.picked ?? [];
    const chosen = request.options.some(({ id }) => id === picked) ? picked : auto;
    this.recordChoice(question, [chosen], [auto]);
    return chosen;
  }

  select(auto: readonly string[], selection: () => Selection): readonly string[] {
    const request = selection();
    const question: Question = { ...request, type: 'selection', auto, id: this.nextId('choice', request.label) };
    const picked = this.answers(question)?.picked ?? auto;
    const offered = [...new Set(picked)].filter((id) => request.options.some((option) => option.id === id));
    const refusal = (request.count ?? offered.length) === offered.length ? undefined : `Pick exactly ${request.count}.`;
    const chosen = refusal ? auto : offered;
    this.recordChoice(question, chosen, auto, refusal);
    return chosen;
  }

  fill(auto: string, freeText: () => FreeText): string {
    const request = freeText();
    const question: Question = { ...request, type: 'text', auto, id: this.nextId('choice', request.label) };
    const typed = this.answers(question)?.picked?.[0]?.trim();
    const refusal = typed ? request.refuse?.(typed) : undefined;
    const text = typed && !refusal ? typed : auto;
    this.recordChoice(question, [text], [auto], refusal);
    return text;
  }

  say(line: () => string, secret = false, format?: 'markdown'): void {
    this.messages.push({ text: line(), secret, format });
  }

  private check(check: Check, group: Checks): number {
    const question: Question = { ...check, type: 'check', group, id: this.nextId('roll', check.label) };
    if (check.fails) {
      this.recordRoll(question, 0, { faces: [], total: 0, typed: false });
      return 0;
    }
    const answer = this.answers(question);
    const seeded = this.seededFaces(check.label, (answer?.edge ?? check.edge) === 'flat' ? [20] : [20, 20]);
    const read = readCheck(check, fillFaces(answer, seeded));
    const { faces: typed, edge, extra } = typeof read === 'string' ? { faces: [], edge: check.edge, extra: 0 } : read;
    const faces = typed.length ? typed : seeded;
    const total = keptFace(edge, (_, index) => faces[index] ?? faces[0] ?? 1) + check.modifier + extra;
    const record = { faces, edge: edge === check.edge ? undefined : edge, extra, typed: faces === typed };
    this.recordRoll(question, total, record, read);
    return total;
  }

  /** Drawn even when the roll is typed, so that typing one roll moves no other. */
  private seededFaces(label: string, sides: readonly number[]): number[] {
    return sides.map((size) => seededFace(this.dice, label, this.count(`face ${label}`), Math.abs(size)));
  }

  private count(key: string): number {
    const count = (this.counts.get(key) ?? 0) + 1;
    this.counts.set(key, count);
    return count;
  }

  private nextId(sort: 'roll' | 'choice', label: string): string {
    return questionId(sort, label, this.count(`${sort} ${label}`));
  }

  private recordRoll(question: Question, total: number, record: RollRecord, read?: object | string): void {
    this.rolls.push([question.label, printRollRecord(record)]);
    this.record({ question, total, faces: record.faces, refusal: typeof read === 'string' ? read : undefined });
  }

  /** Auto choices are left out of the log, so a label's second and later choices carry their number: `2:reroll`. */
  private recordChoice(question: Question, picked: readonly string[], auto: readonly string[], refusal?: string): void {
    const isAuto = picked.length === auto.length && picked.every((id) => auto.includes(id));
    const nth = this.counts.get(`choice ${question.label}`) ?? 1;
    if (!isAuto) this.chose.push([nth > 1 ? `${nth}:${question.label}` : question.label, printNames(picked)]);
    this.record({ question, picked, refusal });
  }

  private record(record: Omit<QuestionRecord, 'messages'>): void {
    this.records.push({ ...record, messages: this.messages });
    this.messages = [];
  }
}
