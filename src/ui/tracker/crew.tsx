import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { assignDuty } from '../../voyage/engine/corrections';
import type { Narration } from '../../voyage/model/narration';
import type { Assignment } from '../../voyage/model/game';
import { DEADLY_EXHAUSTION, type Sailor } from '../../voyage/model/sailor';
import { type SailorState, dayOf, exhaustionOf, type State } from '../../voyage/model/state';
import { capitalise, formatCount, formatSigned } from '../../text/format';
import { Icon } from '../icon';
import { Select } from '../parts/field';
import { NoteLink } from '../parts/note-link';
import { useShell } from '../shell';
import type { PanelProps } from './extras';

type Mark = readonly [text: string, icon: string, tone: Narration['tone']];

function marksOf(condition: SailorState, { elapsed }: State): Mark[] {
  if (condition.fate === 'lost') return [['Lost at sea', 'skull', 'disaster']];
  const level = exhaustionOf(condition);
  const marks = condition.illnesses.map(({ illness, until }): Mark => [
    `${capitalise(illness)}, ${formatCount(dayOf(until - elapsed), 'day')}`,
    'thermometer',
    'trouble',
  ]);
  if (level) marks.push([`Exhaustion ${level}`, 'battery-low', level < DEADLY_EXHAUSTION ? 'trouble' : 'disaster']);
  return condition.fate === 'adrift' ? [['Adrift', 'life-buoy', 'disaster'], ...marks] : marks;
}

interface MemberProps extends PanelProps {
  readonly state: State;
  readonly condition: SailorState;
  readonly sailor?: Sailor;
  /** How they stand for the next step, which the past has none of. */
  readonly post?: Assignment;
  /** Their duty was the last one picked, so its help is on show. */
  readonly isExplained: boolean;
  readonly onPicked: () => void;
}

function Member(props: MemberProps): JSX.Element {
  const { tracker, ready, forPlayers, state, condition, sailor, post, isExplained, onPicked } = props;
  const { roles } = ready.voyage.rules;
  const duties = useMemo(() => Object.entries(roles).map(([id, { title, help }]) => ({ id, title, help })), [roles]);
  const { name, duty, fate } = condition;
  const { printing } = useShell();
  const canPick = state === ready.voyage.state && !ready.readOnly && !printing && fate === 'aboard';
  const check = post?.check;
  const why = check && [check.why, check.edge !== 'flat' && check.edge, sailor?.source && `from ${sailor.source}`];
  const warnings = [post?.flag, !forPlayers && sailor?.warning].filter(Boolean);
  return (
    <div class="voyage-member" role="listitem">
      <div class="voyage-member-name">
        <strong>
          <NoteLink text={name} link={sailor?.link} from={ready.setupPath} />
        </strong>
        <div class="voyage-marks">
          {marksOf(condition, state).map(([text, icon, tone]) => (
            <span class="voyage-chip" data-tone={tone}>
              <Icon name={icon} />
              {text}
            </span>
          ))}
        </div>
      </div>
      <span class="voyage-modifier">{check && formatSigned(check.modifier)}</span>
      {canPick ? (
        <Select
          label={`Duty of ${name}`}
          focusKey="duty"
          deliberate
          value={duty}
          options={duties}
          onValue={(picked) => {
            onPicked();
            void tracker.act(assignDuty(name, picked));
          }}
        />
      ) : (
        <span>{fate === 'aboard' && (roles[duty]?.title ?? duty)}</span>
      )}
      <div class="voyage-member-notes voyage-hint">
        {why && <div>{capitalise(why.filter(Boolean).join(' · '))}</div>}
        {post?.notes.map((note) => (
          <div class="voyage-member-note">{note}</div>
        ))}
        {warnings.map((warning) => (
          <div class="voyage-flag" data-tone="trouble">
            <Icon name="triangle-alert" />
            {warning}
          </div>
        ))}
        <div class="voyage-role-help" aria-live="polite">
          {isExplained && canPick && roles[duty]?.help}
        </div>
      </div>
    </div>
  );
}

interface Props extends PanelProps {
  readonly state: State;
  readonly posts: readonly Assignment[];
}

export function Crew({ posts, ...props }: Props): JSX.Element {
  const [explained, setExplained] = useState<string>();
  const sailors = new Map(props.ready.voyage.setup.crew.map((sailor) => [sailor.name, sailor]));
  const postOf = new Map(posts.map((post) => [post.name, post]));
  return (
    <div class="voyage-crew" role="list">
      {props.state.crew.map((condition) => (
        <Member
          key={condition.name}
          {...props}
          condition={condition}
          sailor={sailors.get(condition.name)}
          post={postOf.get(condition.name)}
          isExplained={condition.name === explained}
          onPicked={() => setExplained(condition.name)}
        />
      ))}
    </div>
  );
}
