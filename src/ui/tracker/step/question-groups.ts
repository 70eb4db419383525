import type { TrackerController } from '../../../campaign/tracker-controller';
import type { Draft } from '../../../voyage/engine/draft';
import type { QuestionRecord } from '../../../voyage/rolling/recording-roller';
import type { Voyage } from '../../../voyage/model/voyage';

/** What the parts of the step-by-step form are drawn from. */
export interface StepProps {
  readonly tracker: TrackerController;
  readonly voyage: Voyage;
  readonly draft: Draft;
  /** How the numbers typed into this form are meant. */
  readonly as: 'die' | 'total';
}

/** Questions put to the table at once: one alone, or the lines of a group of checks. */
export type QuestionGroup = readonly [QuestionRecord, ...QuestionRecord[]];

export function groupQuestions(asked: readonly QuestionRecord[]): QuestionGroup[] {
  const groups: [QuestionRecord, ...QuestionRecord[]][] = [];
  for (const one of asked) {
    const questions = groups.at(-1);
    const [first, { question }] = [questions?.[0].question, one];
    if (first?.type === 'check' && question.type === 'check' && first.group === question.group) questions?.push(one);
    else groups.push([one]);
  }
  return groups;
}

/** A number is refused once it is entered, and not while it is half typed. */
export const visibleRefusal = ({ settled }: Draft, { question, refusal }: QuestionRecord): string | undefined =>
  settled.includes(question.id) ? refusal : undefined;

/** The faces that a replayed roll keeps if nothing is typed over them. */
export const keptFaces = ({ replay, answers }: Draft, { question, faces }: QuestionRecord): string | undefined => {
  const answer = answers[question.id];
  return replay && answer && !answer.text ? faces?.join(' ') : undefined;
};
