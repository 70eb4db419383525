import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { assignDuty, canHold } from '../../voyage/engine/corrections';
import { outlookOf } from '../../voyage/engine/steps';
import type { Fate } from '../../voyage/model/entry';
import type { Narration } from '../../voyage/model/narration';
import type { Assignment } from '../../voyage/model/game';
import { DEADLY_EXHAUSTION, type Sailor } from '../../voyage/model/sailor';
import { type SailorState, dayOf, exhaustionOf, type State } from '../../voyage/model/state';
import { foldedHands } from '../../voyage/narration/people';
import { capitalise, formatCount, formatSigned } from '../../text/format';
import { Icon } from '../icon';
import { DisclosureButton } from '../parts/disclosure';
import { Select } from '../parts/field';
import { NoteLink } from '../parts/note-link';
import { useShell } from '../shell';
import { Flag, SheetDetails, ShipSheet } from './sheet-details';
import type { PanelProps, TrackerProps } from '../props';

type Chip = readonly [text: string, icon: string, tone: Narration['tone']];

export function chipsOf(sailorState: SailorState, { elapsed }: State): Chip[] {
  if (sailorState.fate === 'ashore') return [['Ashore', 'warehouse', 'quiet']];
  if (sailorState.fate === 'lost') return [['Lost at sea', 'waves', 'disaster']];
  if (sailorState.fate === 'dead') return [['Dead', 'skull', 'disaster']];
  const level = exhaustionOf(sailorState);
  const chips = sailorState.illnesses.map(({ illness, until }): Chip => [
    `${capitalise(illness)}, ${formatCount(dayOf(until - elapsed), 'day')}`,
    'thermometer',
    'trouble',
  ]);
  if (level) chips.push([`Exhaustion ${level}`, 'battery-low', level < DEADLY_EXHAUSTION ? 'trouble' : 'disaster']);
  return sailorState.fate === 'adrift' ? [['Adrift', 'life-buoy', 'disaster'], ...chips] : chips;
}

/** How many of the hands are in each kind of trouble. */
export function countChips(hands: readonly SailorState[]): Chip[] {
  const aboard = hands.filter(({ fate }) => fate === 'aboard');
  const withFate = (wanted: Fate): number => hands.filter(({ fate }) => fate === wanted).length;
  const counts: [number, ...Chip][] = [
    [aboard.filter(({ illnesses }) => illnesses.length).length, 'ill', 'thermometer', 'trouble'],
    [aboard.filter((one) => !one.illnesses.length && exhaustionOf(one)).length, 'tired', 'battery-low', 'trouble'],
    [withFate('adrift'), 'adrift', 'life-buoy', 'disaster'],
    [withFate('lost'), 'lost at sea', 'waves', 'disaster'],
    [withFate('dead'), 'dead', 'skull', 'disaster'],
    [withFate('ashore'), 'ashore', 'warehouse', 'quiet'],
  ];
  return counts.flatMap(([count, what, icon, tone]): Chip[] => (count ? [[`${count} ${what}`, icon, tone]] : []));
}

function Conditions({ chips }: { readonly chips: readonly Chip[] }): JSX.Element {
  return (
    <div class="voyage-chips">
      {chips.map(([text, icon, tone]) => (
        <span class="voyage-chip" data-tone={tone}>
          <Icon name={icon} />
          {text}
        </span>
      ))}
    </div>
  );
}

interface MemberProps extends TrackerProps {
  readonly state: State;
  readonly sailorState: SailorState;
  readonly sailor?: Partial<Sailor>;
  /** Their part in the next step. A past day has none. */
  readonly assignment?: Assignment;
  /** Their duty was the last one picked, so its help is on show. */
  readonly showsHelp: boolean;
  readonly onPicked: () => void;
}

function CrewMember(props: MemberProps): JSX.Element {
  const { tracker, view, state, sailorState, sailor, assignment, showsHelp, onPicked } = props;
  const { roles } = view.voyage.rules;
  const { name, duty, fate } = sailorState;
  const duties = Object.entries(roles)
    .filter(([id]) => id === duty || canHold(view.voyage.rules, name, id))
    .map(([id, { title, help }]) => ({ id, title, help }));
  const { printing } = useShell();
  const canPick = state === view.voyage.state && !view.readOnly && !printing && fate === 'aboard';
  const check = assignment?.check;
  const source = (duty === sailor?.role || sailor?.bonus === undefined) && sailor?.source;
  const why = check && [check.why, check.edge !== 'flat' && check.edge, source && `from ${source}`];
  return (
    <div class="voyage-member" role="listitem">
      <div class="voyage-member-name">
        <strong>
          <NoteLink text={name} link={sailor?.link} from={view.setupPath} />
        </strong>
        <Conditions chips={chipsOf(sailorState, state)} />
      </div>
      <span class="voyage-modifier">{check && formatSigned(check.modifier)}</span>
      {canPick ? (
        <Select
          label={`Duty of ${name}`}
          focusKey="duty"
          opensOnArrow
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
        {assignment?.notes.map((note) => (
          <div class="voyage-member-note">{note}</div>
        ))}
        {assignment?.flag && <Flag>{assignment.flag}</Flag>}
        {!printing && <SheetDetails sheet={sailor?.sheet} />}
        <div class="voyage-role-help" aria-live="polite">
          {showsHelp && canPick && roles[duty]?.help}
        </div>
      </div>
    </div>
  );
}

export function CrewPanel({ picked, ...props }: PanelProps): JSX.Element {
  const { voyage } = props.view;
  const state = voyage.states[picked ?? -1] ?? voyage.state;
  const assignments = picked === undefined ? outlookOf(voyage).assignments : [];
  const [lastPicked, setLastPicked] = useState<string>();
  const [showsHands, setShowsHands] = useState(false);
  const { printing } = useShell();
  const sailors = new Map(voyage.setup.crew.map((sailor) => [sailor.name, sailor]));
  const assignmentOf = new Map(assignments.map((assignment) => [assignment.name, assignment]));
  const folded = new Set(foldedHands(state.crew.map(({ name }) => name)));
  const hands = state.crew.filter(({ name }) => folded.has(name));
  const member = (sailorState: SailorState): JSX.Element => (
    <CrewMember
      key={sailorState.name}
      {...props}
      state={state}
      sailorState={sailorState}
      sailor={sailorState.recruit ?? sailors.get(sailorState.name)}
      assignment={assignmentOf.get(sailorState.name)}
      showsHelp={sailorState.name === lastPicked}
      onPicked={() => setLastPicked(sailorState.name)}
    />
  );
  return (
    <div class="voyage-crew" role="list">
      {state.crew.filter(({ name }) => !folded.has(name)).map(member)}
      {hands.length > 0 && (
        <div class="voyage-member voyage-member-hands" role="listitem">
          {printing ? (
            <strong>{formatCount(hands.length, 'hand')}</strong>
          ) : (
            <DisclosureButton isOpen={showsHands} onToggle={setShowsHands}>
              <strong>{formatCount(hands.length, 'hand')}</strong>
            </DisclosureButton>
          )}
          <Conditions chips={countChips(hands)} />
        </div>
      )}
      {showsHands && hands.map(member)}
      <ShipSheet view={props.view} />
    </div>
  );
}
