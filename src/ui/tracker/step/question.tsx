import type { JSX } from 'preact';
import { lowest, printDice } from '../../../dice/expression';
import type { Question } from '../../../voyage/rolling/answers';
import { Button } from '../../parts/button';
import { Refusal, Select, TextInput } from '../../parts/field';
import { moveOnArrow } from '../../parts/tick-boxes';
import { requestFocus } from '../focus';
import { type StepProps, type QuestionGroup, keptFaces, visibleRefusal } from './question-groups';
import { CheckLines } from './checks';
import { DieOrTotal } from './die-or-total';
import { setAnswer, submitAnswers } from './draft-actions';
import { rowLabel } from './row-label';

type Props<Type extends Question['type']> = StepProps & {
  readonly questions: QuestionGroup;
  readonly question: Extract<Question, { type: Type }>;
};

function RollAnswer({ tracker, draft, as, questions, question }: Props<'roll'>): JSX.Element {
  const { id, title, dice } = question;
  const text = draft.answers[id]?.text ?? '';
  const rows = question.rowOptions?.();
  const kept = keptFaces(draft, questions[0]);
  const row =
    (text || kept) && !questions[0].refusal ? rows?.find(({ total }) => total === questions[0].total) : undefined;
  const way = dice.plus ? as : 'die';
  // A phone's keypad has no space for several faces, and no minus.
  const takesOneNumber = dice.sides.length === 1 && lowest(dice) >= 0;
  return (
    <div class="voyage-answer">
      <TextInput
        label={title}
        focusKey={id}
        inputMode={takesOneNumber ? 'numeric' : 'text'}
        placeholder={kept ?? printDice(way === 'die' ? { ...dice, plus: 0 } : dice)}
        value={text}
        invalid={Boolean(visibleRefusal(draft, questions[0]))}
        onValue={(value) => setAnswer(tracker, id, { text: value, as: way })}
      />
      {rows && (
        <Select
          label={`${title}: pick a row`}
          focusKey={`${id} row`}
          value={row ? String(row.total) : ''}
          options={[
            { id: '', title: 'Or pick a result' },
            ...rows.map((one) => ({ id: String(one.total), title: rowLabel(one.title) })),
          ]}
          onValue={(total) => setAnswer(tracker, id, { text: total, as: 'total' })}
        />
      )}
    </div>
  );
}

function ChoiceAnswer({ tracker, draft, question }: Props<'choice' | 'selection'>): JSX.Element {
  const { id, options, auto } = question;
  const isSingle = question.type === 'choice' || question.count === 1;
  const offered = draft.answers[id]?.picked?.filter((one) => options.some((option) => option.id === one));
  const picked = offered && (offered.length || !isSingle) ? offered : [auto].flat();
  const toggled = (one: string): string[] =>
    isSingle ? [one] : picked.includes(one) ? picked.filter((other) => other !== one) : [...picked, one];
  // Focus arrives on the chosen radio button, as it does with Tab.
  const first = isSingle ? picked[0] : options[0]?.id;
  return (
    <div class="voyage-options" onKeyDown={moveOnArrow}>
      {options.map((option) => (
        <label key={option.id}>
          <input
            type={isSingle ? 'radio' : 'checkbox'}
            name="option"
            data-focus={option.id === first ? id : `${id} ${option.id}`}
            checked={picked.includes(option.id)}
            onChange={() => setAnswer(tracker, id, { picked: toggled(option.id) })}
          />
          {option.title}
        </label>
      ))}
    </div>
  );
}

/** A choice from one of the GM's tables. One click makes it. */
function ChoiceButtons({ tracker, voyage, draft, question: { id, options, auto } }: Props<'choice'>): JSX.Element {
  const earlier = options.find((option) => option.id === draft.answers[id]?.picked?.[0])?.id;
  const choose = (picked: string): void => {
    setAnswer(tracker, id, { picked: [picked] });
    submitAnswers(tracker, voyage, [id]);
  };
  return (
    <div class="voyage-buttons voyage-choices">
      {options.map((option) => (
        <Button
          key={option.id}
          icon={option.id === earlier ? 'check' : undefined}
          focusKey={option.id === (earlier ?? auto) ? id : `${id} ${option.id}`}
          onClick={() => choose(option.id)}
        >
          {option.title}
        </Button>
      ))}
    </div>
  );
}

function TextAnswer({ tracker, draft, questions, question }: Props<'text'>): JSX.Element {
  const { id, title, auto, suggestions = [] } = question;
  const write = (text: string): void => setAnswer(tracker, id, { picked: [text] });
  return (
    <div class="voyage-buttons">
      <TextInput
        label={title}
        focusKey={id}
        placeholder={auto}
        value={draft.answers[id]?.picked?.[0] ?? ''}
        invalid={Boolean(visibleRefusal(draft, questions[0]))}
        onValue={write}
      />
      {suggestions.map((text) => (
        <Button
          onClick={() => {
            write(text);
            requestFocus(tracker, id);
          }}
        >
          {text}
        </Button>
      ))}
    </div>
  );
}

function hintOf(question: Question, kept: string | undefined): string {
  if (question.type === 'roll')
    return `${printDice(question.dice)}. Leave it empty to ${kept ? 'keep the roll' : 'have it rolled'}.`;
  if (question.type !== 'selection' || question.count === 1) return '';
  return question.count === undefined ? 'Pick any, or none.' : `Pick ${question.count}.`;
}

/** The question that waits for the table. */
export function CurrentQuestion(props: StepProps & { readonly questions: QuestionGroup }): JSX.Element {
  const [asked] = props.questions;
  const { question } = asked;
  if (question.type === 'check') return <CheckLines {...props} checks={question.group} />;
  return (
    <fieldset class="voyage-question">
      <legend class="voyage-screen-reader-only">{question.title}</legend>
      <div class="voyage-question-head">
        <div>
          <strong aria-hidden="true">{question.title}</strong>
          <div class="voyage-hint">{hintOf(question, keptFaces(props.draft, asked))}</div>
        </div>
        {question.type === 'roll' && question.dice.plus !== 0 && <DieOrTotal {...props} />}
      </div>
      {question.type === 'roll' ? (
        <RollAnswer {...props} question={question} />
      ) : question.type === 'text' ? (
        <TextAnswer {...props} question={question} />
      ) : question.type === 'choice' && question.stops ? (
        <ChoiceButtons {...props} question={question} />
      ) : (
        <ChoiceAnswer {...props} question={question} />
      )}
      <Refusal text={visibleRefusal(props.draft, asked)} />
    </fieldset>
  );
}
