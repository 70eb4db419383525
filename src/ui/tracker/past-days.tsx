import type { JSX } from 'preact';
import type { ReadyView } from '../../campaign/view';
import { dayOf } from '../../voyage/model/state';
import { Button } from '../parts/button';
import type { TrackerProps } from '../props';
import { LogPanel } from '../review/log-panel';
import { RouteChart } from '../review/route-chart';
import { useShell } from '../shell';
import { Warning } from './diagnostics';
import { Header } from './header';
import { PastDayBanner } from './past-day-banner';
import { ResultCard } from './result-card';
import { usePicked } from './tracker-body';
import type { TrackerHost } from './tracker-host';
import { Vitals } from './vitals';

/** What the log alone can show, below the errors in the set-up. */
export function PastDays({ host, ...props }: TrackerProps<ReadyView> & { readonly host: TrackerHost }): JSX.Element {
  const { tracker, view } = props;
  const { voyage, readOnly } = view;
  const { printing } = useShell();
  const [picked, onPick] = usePicked(voyage.entries);
  const state = voyage.states[picked ?? -1] ?? voyage.state;
  const panelProps = { ...props, picked, onPick };
  const exports = printing
    ? []
    : host.menu(tracker).filter(({ section, disabled }) => section === 'review' && !disabled);
  return (
    <div class="voyage-frame voyage-past-days">
      <Header {...props} state={state} />
      {readOnly && !printing && <Warning tracker={tracker} warning={readOnly} icon="lock" />}
      <RouteChart {...panelProps} />
      <Vitals state={state} voyage={voyage} />
      {picked !== undefined && (
        <PastDayBanner {...props} day={dayOf(state.elapsed)} onLeave={() => onPick(undefined)} />
      )}
      <ResultCard {...props} picked={picked} />
      <div class="voyage-panel" data-panel="log">
        <LogPanel {...panelProps} />
      </div>
      <div class="voyage-buttons">
        {exports.map(({ title, icon, run }) => (
          <Button icon={icon} onClick={run}>
            {title}
          </Button>
        ))}
      </div>
    </div>
  );
}
