import type { ComponentChildren, JSX } from 'preact';
import { daysInWords } from '../../review/log-items';
import type { Entry } from '../../voyage/model/entry';
import { findWords, secretWordsIn } from '../../voyage/model/reveals';
import { INITIAL_STATE, dayOf } from '../../voyage/model/state';
import { textOf } from '../../voyage/narration/lines';
import { narrateEntry } from '../../voyage/narration/narrate-entry';
import type { ShownVoyage } from '../../voyage/model/shown-voyage';
import { Icon } from '../icon';
import { DisclosureButton } from '../parts/disclosure';
import { Story } from '../parts/story';
import { EventWords, TypedWords } from '../parts/gm-words';
import { Markdown } from '../parts/markdown';
import { hasWorkings, Workings } from '../parts/workings';
import { useShell } from '../shell';
import type { TrackerProps } from '../props';
import { leadingEntry, quietStepsBefore } from './latest-entries';
import { showsWorkings } from './device-keys';

function daysOf({ entries, states }: ShownVoyage, index: number): string {
  const entry = entries[index];
  if (!entry?.day) return '';
  return daysInWords({ firstDay: dayOf((states[index - 1] ?? INITIAL_STATE).elapsed) + 1, lastDay: entry.day });
}

function announcementOf(voyage: ShownVoyage): string {
  const index = voyage.entries.length - 1;
  if (index < 0) return '';
  const narration = narrateEntry(voyage, index);
  const { title, verdict, prompts } = narration;
  const heading = [daysOf(voyage, index), title, verdict].filter(Boolean).join(', ');
  return [quietStepsBefore(voyage, index), `${heading}.`, textOf(narration), ...prompts].join(' ');
}

/** The last thing that happened, for a screen reader. */
export function ResultAnnouncement({ view }: Pick<TrackerProps, 'view'>): JSX.Element {
  return (
    <div class="voyage-screen-reader-only" role="status">
      {announcementOf(view.voyage)}
    </div>
  );
}

function Aside({ icon, children }: { readonly icon: string; readonly children: ComponentChildren }): JSX.Element {
  return (
    <div class="voyage-aside">
      <Icon name={icon} />
      <div>{children}</div>
    </div>
  );
}

/** An entry that was logged after the one on the card. `shown` is the card's entries. */
function LaterEntry({
  view,
  entry,
  shown,
}: Pick<Props, 'view'> & { readonly entry: Entry; readonly shown: readonly Entry[] }): JSX.Element | null {
  const { kind, n, day, reveals, aloud } = entry;
  if (reveals && shown.some((one) => secretWordsIn(one).includes(reveals))) return null;
  const isAboutAnotherDay = kind === 'note' && day !== shown[0]?.day;
  const narration = narrateEntry(view.voyage, n - 1);
  const text = textOf({ ...narration, reason: undefined });
  // The words of a port call say what it is.
  const needsTitle = kind === 'action' && entry.outcome.inPort === undefined;
  // A reveal from an earlier day is shown as that day has it.
  const source = reveals && findWords(view.voyage.entries, day, reveals);
  return (
    <Aside icon={narration.icon}>
      {isAboutAnotherDay && <strong>{daysInWords({ firstDay: day, lastDay: day })}</strong>}
      {source && source.text !== reveals && <Markdown text={reveals} from={view.setupPath} />}
      <TypedWords view={view} entry={source && source.text === reveals ? source : entry} />
      {text && <div>{needsTitle ? `${narration.title}: ${text}` : text}</div>}
      {aloud && <Markdown text={aloud} from={view.setupPath} isAloud />}
      <EventWords view={view} entry={entry} />
    </Aside>
  );
}

interface Props extends Pick<TrackerProps, 'view'> {
  /** The players' window has none. */
  readonly tracker?: TrackerProps['tracker'];
  readonly picked?: number;
}

/** The last step with whatever has been logged since, or the entry that was picked. */
export function ResultCard({ tracker, view, picked }: Props): JSX.Element | null {
  const { voyage } = view;
  const { printing } = useShell();
  const index = picked ?? leadingEntry(voyage);
  const entry = voyage.entries[index] ?? voyage.pending;
  if (!entry) return null;
  const narration = narrateEntry(voyage, index);
  const days = daysOf(voyage, index);
  const quiet = picked === undefined && quietStepsBefore(voyage, index);
  const since = picked === undefined ? voyage.entries.slice(index + 1) : [];
  const canShowWorkings = tracker && !printing && hasWorkings(entry, narration);
  const isOpen = canShowWorkings && tracker.get(showsWorkings);
  return (
    <div class="voyage-result" data-tone={narration.tone}>
      {quiet && <Aside icon="fast-forward">{quiet}</Aside>}
      <div class="voyage-result-body">
        <span class="voyage-result-icon">
          <Icon name={narration.icon} />
        </span>
        <div class="voyage-result-head">
          <strong>
            {days && `${days} · `}
            {narration.title}
          </strong>
          {narration.verdict && <span class="voyage-verdict">{narration.verdict}</span>}
        </div>
        <div class="voyage-lines">
          <Story view={view} index={index} />
          {canShowWorkings && (
            <DisclosureButton isOpen={Boolean(isOpen)} onToggle={(shows) => tracker.set(showsWorkings, shows)}>
              Every roll
            </DisclosureButton>
          )}
        </div>
        {isOpen && <Workings entry={entry} narration={narration} />}
      </div>
      {since.map((later) => (
        <LaterEntry view={view} entry={later} shown={[entry, ...since]} />
      ))}
    </div>
  );
}
