import type { JSX } from 'preact';
import type { QuestionRecord } from '../../../voyage/rolling/recording-roller';
import { formatNumber, formatList } from '../../../text/format';
import type { Form } from './asking';

function answerOf({ question, total = 0, picked = [] }: QuestionRecord): string {
  if (question.type === 'check') return formatNumber(total);
  if (question.type === 'roll') {
    const row = !question.secret && question.rowOptions?.().find((one) => one.total === total);
    return row ? `${formatNumber(total)}: ${row.title}` : formatNumber(total);
  }
  if (question.type === 'text') return picked.join('');
  return formatList(question.options.filter(({ id }) => picked.includes(id)).map(({ title }) => title)) || 'None';
}

function Settled({ form, forPlayers }: { readonly form: Form; readonly forPlayers: boolean }): JSX.Element | null {
  const { question } = form[0];
  const shown = form.filter((one) => !(forPlayers && one.question.secret));
  if (!shown.length || (question.unasked && form[0].picked)) return null;
  const title = question.type === 'check' ? question.group.title : question.title;
  return (
    <div class="voyage-settled">
      {title}
      {shown.map((one, i) => (
        <>
          {one.question.title !== title && `${i ? ' ·' : ':'} ${one.question.title}`}&nbsp;<b>{answerOf(one)}</b>
        </>
      ))}
    </div>
  );
}

interface Props {
  readonly forms: readonly Form[];
  /** The form that waits for the table. Only what leads up to it is told. */
  readonly current: Form | undefined;
  readonly forPlayers: boolean;
}

/** The step so far: each question with its answer, and what the table was told between them. */
export function Story({ forms, current, forPlayers }: Props): JSX.Element {
  return (
    <div class="voyage-story" role="log">
      {forms.slice(0, current && forms.indexOf(current) + 1).map((form) => (
        <>
          {form[0].messages.map(({ text, secret }) => !(secret && forPlayers) && <div class="voyage-told">{text}</div>)}
          {form !== current && <Settled form={form} forPlayers={forPlayers} />}
        </>
      ))}
    </div>
  );
}
