import type { JSX } from 'preact';
import { EDGES } from '../../../dice/d20';
import { needsAnswer, type QuestionRecord } from '../../../voyage/rolling/recording-roller';
import type { Checks } from '../../../voyage/rolling/roller';
import { capitalise, formatCount, formatNumber, formatSigned } from '../../../text/format';
import { Icon } from '../../icon';
import { Refusal, Select, TextInput } from '../../parts/field';
import { requestFocus } from '../focus';
import { type StepProps, type QuestionGroup, keptFaces, visibleRefusal } from './question-groups';
import { DieOrTotal } from './die-or-total';
import { setAnswer, submitAnswers } from './draft-actions';
import { Bar } from '../../parts/bar';

type Props = StepProps & { readonly questions: QuestionGroup; readonly checks: Checks };

const EDGE_OPTIONS = EDGES.map((id) => ({ id, title: id === 'flat' ? 'Normal' : capitalise(id) }));
const ARROWS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** A line left to the seed stays face down until it is settled, unless it is a replay's. */
function visibleTotal({ draft }: StepProps, one: QuestionRecord): number | undefined {
  const { id } = one.question;
  const isKnown =
    !needsAnswer(one) || draft.settled.includes(id) || draft.answers[id]?.text?.trim() || keptFaces(draft, one);
  return isKnown && !one.refusal ? one.total : undefined;
}

function Total({ total, dc }: { readonly total?: number; readonly dc?: number }): JSX.Element {
  if (total === undefined || dc === undefined)
    return <span class="voyage-total">{total === undefined ? '' : formatNumber(total)}</span>;
  return (
    <span class="voyage-total" data-tone={total >= dc ? 'good' : 'trouble'}>
      {formatNumber(total)}
      <Icon name={total >= dc ? 'check' : 'x'} />
      <span class="voyage-screen-reader-only">{total >= dc ? ', passes' : ', fails'}</span>
    </span>
  );
}

function CheckLine({ one, ...props }: Props & { readonly one: QuestionRecord }): JSX.Element | null {
  const { tracker, voyage, draft, as, questions, checks } = props;
  const { question } = one;
  if (question.type !== 'check') return null;
  const { id, title, modifier, why, fails } = question;
  const { text = '', extra = '', edge = question.edge } = draft.answers[id] ?? {};
  const refusal = visibleRefusal(draft, one);
  const total = visibleTotal(props, one);
  // A phone's keypad has no space for two faces, and no minus.
  const takesOneNumber = as === 'die' ? edge === 'flat' : modifier >= -1;

  const onKeyDown = (event: KeyboardEvent & { readonly currentTarget: HTMLElement }): void => {
    const ids = questions.filter(needsAnswer).map((line) => line.question.id);
    const at = ids.indexOf(id);
    const arrow = event.currentTarget.querySelector('input:focus') ? ARROWS[event.key] : undefined;
    if (event.isComposing || (event.key !== 'Enter' && !arrow)) return;
    event.preventDefault();
    // Players call out in any order, so Enter goes round to whoever has not rolled yet.
    const next = [...ids.slice(at + 1), ...ids.slice(0, at)].find((other) => !draft.settled.includes(other));
    if (arrow) requestFocus(tracker, ids[at + arrow] ?? id);
    else if (!event.repeat) submitAnswers(tracker, voyage, [id], next);
  };

  return (
    <div class="voyage-check" onKeyDown={onKeyDown}>
      <div class="voyage-check-name">
        <strong>{title}</strong>
        <div class="voyage-hint">
          {fails ?? capitalise(why) + (why.includes(',') ? ` = ${formatSigned(modifier)}` : '')}
        </div>
      </div>
      {needsAnswer(one) && (
        <div class="voyage-check-controls">
          <TextInput
            label={`${title}: ${as}`}
            focusKey={id}
            inputMode={takesOneNumber ? 'numeric' : 'text'}
            placeholder={total === undefined ? (as === 'die' ? 'd20' : 'Total') : one.faces?.join(' ')}
            value={text}
            invalid={Boolean(refusal)}
            onValue={(value) => setAnswer(tracker, id, { text: value, as })}
          />
          <Select
            label={`${title}: advantage`}
            focusKey={`${id} edge`}
            value={edge}
            options={EDGE_OPTIONS}
            onValue={(value) => setAnswer(tracker, id, { edge: EDGES.find((known) => known === value) })}
          />
          <TextInput
            label={`${title}: extra bonus`}
            focusKey={`${id} extra`}
            placeholder="+0"
            value={extra}
            onValue={(value) => setAnswer(tracker, id, { extra: value })}
          />
        </div>
      )}
      <Total total={total} dc={checks.dc} />
      <Refusal text={refusal} />
    </div>
  );
}

function RunningTotal(props: Props): JSX.Element | null {
  const { questions, checks } = props;
  const { needs, dc = 0 } = checks;
  if (!needs) return null;
  const totals = questions.flatMap((one) => visibleTotal(props, one) ?? []);
  const [have, need] =
    'total' in needs
      ? [totals.reduce((sum, total) => sum + total, 0), needs.total]
      : [totals.filter((total) => total >= dc).length, needs.successes];
  const waiting = questions.length - totals.length;
  const toRoll = waiting ? `${waiting} to roll` : '';
  if (need === undefined)
    return (
      <div class="voyage-running-total" role="status">
        <strong>{formatNumber(have)} so far</strong> <span class="voyage-hint">{toRoll}</span>
      </div>
    );
  const isMet = have >= need;
  return (
    <div class="voyage-running-total" role="status" data-tone={isMet ? 'good' : waiting ? undefined : 'trouble'}>
      <strong>
        {formatNumber(have)} of {'total' in needs ? formatNumber(need) : formatCount(need, 'success', 'successes')}
      </strong>
      <Bar value={have / need} />
      <span class="voyage-hint">{isMet ? 'Enough' : toRoll || `${formatNumber(need - have)} short`}</span>
    </div>
  );
}

/** Checks made together: a line for each player, the hands' totals, and the running total. */
export function CheckLines(props: Props): JSX.Element {
  const { questions, checks } = props;
  const hands = questions.filter((one) => one.question.unasked && !needsAnswer(one));
  const { dc } = checks;
  return (
    <div class="voyage-question">
      <div class="voyage-question-head">
        <strong>{checks.title}</strong>
        {dc !== undefined && <span class="voyage-chip">DC {dc}</span>}
        <DieOrTotal {...props} />
      </div>
      {questions.map((one) => !hands.includes(one) && <CheckLine key={one.question.id} {...props} one={one} />)}
      {hands.length > 0 && (
        <div class="voyage-hands">
          {hands.map((one) => (
            <span>
              {one.question.title} <Total total={visibleTotal(props, one)} dc={dc} />
            </span>
          ))}
        </div>
      )}
      <RunningTotal {...props} />
    </div>
  );
}
