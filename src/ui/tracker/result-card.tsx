import type { JSX } from 'preact';
import { daysInWords } from '../../review/log-items';
import { INITIAL_STATE, dayOf } from '../../voyage/model/state';
import { textOf } from '../../voyage/narration/lines';
import { isForGmOnly, narrateEntry } from '../../voyage/narration/narrate-entry';
import type { Voyage } from '../../voyage/model/voyage';
import { Icon } from '../icon';
import { Button } from '../parts/button';
import { Story } from '../parts/story';
import { TableText } from '../parts/table-text';
import { hasWorkings, Workings } from '../parts/workings';
import { useShell } from '../shell';
import type { TrackerProps } from '../props';
import { leadingEntry, quietStepsBefore } from './latest-entries';
import { showsWorkings } from './device-keys';

function daysOf({ entries, states }: Voyage, index: number): string {
  const entry = entries[index];
  if (!entry?.day) return '';
  return daysInWords({ firstDay: dayOf((states[index - 1] ?? INITIAL_STATE).elapsed) + 1, lastDay: entry.day });
}

function announcementOf(voyage: Voyage, forPlayers: boolean): string {
  const index = voyage.entries.length - 1;
  if (index < 0 || (forPlayers && isForGmOnly(voyage, index))) return '';
  const narration = narrateEntry(voyage, index, forPlayers);
  const { title, verdict, prompts } = narration;
  const heading = [daysOf(voyage, index), title, verdict].filter(Boolean).join(', ');
  return [quietStepsBefore(voyage, index, forPlayers), `${heading}.`, textOf(narration), ...prompts].join(' ');
}

/** The last thing that happened, for a screen reader. */
export function ResultAnnouncement({ view, forPlayers }: TrackerProps): JSX.Element {
  return (
    <div class="voyage-screen-reader-only" role="status">
      {announcementOf(view.voyage, forPlayers)}
    </div>
  );
}

function Aside({ icon, text }: { readonly icon: string; readonly text: string }): JSX.Element {
  return (
    <div class="voyage-aside">
      <Icon name={icon} />
      <span>{text}</span>
    </div>
  );
}

/** The last step with whatever has been logged since, or the entry that was picked. */
export function ResultCard({
  tracker,
  view,
  forPlayers,
  picked,
}: TrackerProps & { readonly picked?: number }): JSX.Element | null {
  const { voyage } = view;
  const { printing } = useShell();
  const index = picked ?? leadingEntry(voyage);
  const entry = voyage.entries[index] ?? voyage.pending;
  if (!entry || (forPlayers && isForGmOnly(voyage, index))) return null;
  const narration = narrateEntry(voyage, index, forPlayers);
  const days = daysOf(voyage, index);
  const quiet = picked === undefined && quietStepsBefore(voyage, index, forPlayers);
  const since = picked === undefined ? voyage.entries.slice(index + 1) : [];
  const canShowWorkings = !forPlayers && !printing && hasWorkings(entry, narration);
  const isOpen = canShowWorkings && tracker.get(showsWorkings);
  return (
    <div class="voyage-result" data-tone={narration.tone}>
      {quiet && <Aside icon="fast-forward" text={quiet} />}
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
          <Story view={view} forPlayers={forPlayers} index={index} />
          {canShowWorkings && (
            <Button
              kind="quiet"
              icon={isOpen ? 'chevron-down' : 'chevron-right'}
              expanded={isOpen}
              onClick={() => tracker.set(showsWorkings, !isOpen)}
            >
              Every roll
            </Button>
          )}
        </div>
        {isOpen && <Workings entry={entry} narration={narration} />}
      </div>
      {since.map((later, i) => {
        if (forPlayers && isForGmOnly(voyage, index + 1 + i)) return null;
        const words = narrateEntry(voyage, index + 1 + i, forPlayers);
        return (
          <>
            <Aside icon={words.icon} text={(later.kind === 'action' ? `${words.title}: ` : '') + textOf(words)} />
            <TableText entry={later} forPlayers={forPlayers} from={view.setupPath} />
          </>
        );
      })}
    </div>
  );
}
