// A half-played step as the players may see it.
import { type Draft, type DraftProgress, playDraft } from '../engine/draft';
import type { Voyage } from '../model/voyage';
import type { Question } from '../rolling/answers';
import { type QuestionRecord, stopsStep } from '../rolling/recording-roller';
import type { Checks } from '../rolling/roller';

/** The players hear the sum of a group's checks, and never what it has to reach. */
const projectChecks = ({ title, lines, needs }: Checks): Checks => ({
  title,
  lines,
  needs: needs && 'total' in needs ? { total: undefined } : undefined,
});

/** Without secret questions and messages, DCs or the rows of a table. A secret question that waits is passed over. */
export function projectDraft({ records, current }: DraftProgress): DraftProgress {
  const groups = new Map<Checks, Checks>();
  function projectQuestion(question: Question): Question {
    if (question.type === 'roll') return { ...question, rowOptions: undefined };
    if (question.type !== 'check') return question;
    const group = groups.get(question.group) ?? projectChecks(question.group);
    groups.set(question.group, group);
    return { ...question, group };
  }
  const messages: QuestionRecord['messages'][number][] = [];
  const open = records.flatMap((record) => {
    messages.push(...record.messages.filter(({ secret }) => !secret));
    if (record.question.secret) return [];
    return { ...record, question: projectQuestion(record.question), messages: messages.splice(0) };
  });
  return { records: open, current: records.slice(0, current).filter(({ question }) => !question.secret).length };
}

/** A choice that the players have to make, or the last that they made while its step is still being played. */
export interface WaitingChoice {
  /** What they have been told of the step so far. */
  readonly messages: QuestionRecord['messages'];
  readonly title: string;
  /** None once it is made. */
  readonly options: readonly string[];
}

export function waitingChoiceOf(voyage: Voyage, draft: Draft): WaitingChoice | undefined {
  const progress = playDraft(voyage, draft);
  // What follows a secret roll that the GM has yet to type may never happen.
  const { records, current } = projectDraft({ ...progress, records: progress.records.slice(0, progress.current + 1) });
  const isWaiting = records[current]?.question.type === 'choice';
  const { question, picked = [] } = (isWaiting ? records[current] : records.findLast(stopsStep)) ?? {};
  if (question?.type !== 'choice') return undefined;
  const messages = records.flatMap(({ messages }) => messages);
  if (isWaiting) return { messages, title: question.title, options: question.options.map(({ title }) => title) };
  return { messages, title: `Chose: ${question.options.find(({ id }) => picked.includes(id))?.title}`, options: [] };
}
