import type { JSX } from 'preact';
import type { QuestionRecord } from '../../../voyage/rolling/recording-roller';
import { formatNumber, formatList } from '../../../text/format';
import { Markdown } from '../../parts/markdown';
import type { QuestionGroup } from './question-groups';

function answerOf({ question, total = 0, picked = [] }: QuestionRecord): string {
  if (question.type === 'check') return formatNumber(total);
  if (question.type === 'roll') {
    const row = !question.secret && question.rowOptions?.().find((one) => one.total === total);
    return row ? `${formatNumber(total)}: ${row.title}` : formatNumber(total);
  }
  if (question.type === 'text') return picked.join('');
  return formatList(question.options.filter(({ id }) => picked.includes(id)).map(({ title }) => title)) || 'None';
}

function AnswerSummary({ questions }: { readonly questions: QuestionGroup }): JSX.Element | null {
  const { question } = questions[0];
  if (question.unasked && questions[0].picked) return null;
  const title = question.type === 'check' ? question.group.title : question.title;
  return (
    <div class="voyage-answer-summary">
      {title}
      {questions.map((one, i) => (
        <>
          {one.question.title !== title && `${i ? ' ·' : ':'} ${one.question.title}`}&nbsp;<b>{answerOf(one)}</b>
        </>
      ))}
    </div>
  );
}

export function StepMessages({ messages, from }: Pick<QuestionRecord, 'messages'> & Pick<Props, 'from'>): JSX.Element {
  return (
    <>
      {messages.map(({ text, secret, format }) => (
        <div class="voyage-step-message">
          {format ? <Markdown text={text} from={from} isAloud={!secret || undefined} /> : text}
        </div>
      ))}
    </>
  );
}

interface Props {
  readonly groups: readonly QuestionGroup[];
  /** The group that waits for the table. Only what leads up to it is shown. */
  readonly current: QuestionGroup | undefined;
  /** The note that links in the GM's text stand in. */
  readonly from: string;
}

/** The step so far: each question with its answer, and what the table was told between them. */
export function StepHistory({ groups, current, from }: Props): JSX.Element {
  return (
    <div class="voyage-step-history" role="log">
      {groups.slice(0, current && groups.indexOf(current) + 1).map((questions) => (
        <>
          <StepMessages messages={questions[0].messages} from={from} />
          {questions !== current && <AnswerSummary questions={questions} />}
        </>
      ))}
    </div>
  );
}
