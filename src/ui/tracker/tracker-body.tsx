import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Entry, isOver } from '../../voyage/model/entry';
import { dayOf } from '../../voyage/model/state';
import { outlookOf } from '../../voyage/engine/steps';
import { Button } from '../parts/button';
import { LogPanel, RouteChart, VoyageSummary } from '../review';
import { useShell } from '../shell';
import { GmPrompts, PendingChanges } from './gm-prompts';
import { CrewPanel } from './crew-panel';
import type { TrackerHost, TrackerProps } from '../props';
import { Header } from './header';
import { ActionBar, MenuButton } from './action-bar';
import { PastDayBanner } from './past-day-banner';
import { openForm, showsWorkings } from './device-keys';
import { NoteForm } from './note-form';
import { OutlookSection } from './outlook';
import { isOffered, PANEL_HEADS } from './panels';
import { type Drawer, Panels } from './panel-area';
import { ResultCard, ResultAnnouncement } from './result-card';
import { StepByStep } from './step/step-by-step';
import { Warning, Failure } from './diagnostics';
import { Vitals } from './vitals';
import { GmWordForm } from './gm-word-form';

/** The entry picked in the log or on the chart. Anything logged or undone since brings back the present. */
function usePicked(entries: readonly Entry[]): [number | undefined, (index: number | undefined) => void] {
  const [pick, setPick] = useState<{ index: number | undefined; last: Entry | undefined }>();
  const last = entries.at(-1);
  if (pick && pick.last !== last) setPick(undefined);
  return [pick?.last === last ? pick?.index : undefined, (index) => setPick({ index, last })];
}

/** The tracker of a voyage that has no mistakes. */
export function TrackerBody({ host, ...props }: TrackerProps & { readonly host: TrackerHost }): JSX.Element {
  const { tracker, view, forPlayers } = props;
  const { voyage, readOnly, warnings } = view;
  const { printing } = useShell();
  const [picked, onPick] = usePicked(voyage.entries);
  const isPresent = picked === undefined;
  const state = voyage.states[picked ?? -1] ?? voyage.state;
  const outlook = outlookOf(voyage);
  const canPlay = !readOnly && !printing;
  const draft = canPlay ? tracker.draft : undefined;
  const form = canPlay && tracker.get(openForm);
  const isFinished = isOver(voyage.state.status) && !draft;
  const shownDay = dayOf(state.elapsed);

  // The same elements are not drawn again, so typing in a form or opening a panel costs nothing here.
  const { header, chart, vitals, crew, summary, log, spoken } = useMemo(() => {
    const reviewed = { ...props, picked, onPick };
    return {
      header: <Header {...props} state={state} />,
      vitals: <Vitals state={state} setup={voyage.setup} forPlayers={forPlayers} />,
      crew: <CrewPanel {...props} state={state} assignments={isPresent ? outlook.assignments : []} />,
      spoken: <ResultAnnouncement {...props} />,
      chart: <RouteChart {...reviewed} wind={isPresent ? outlook.wind : undefined} />,
      summary: <VoyageSummary {...reviewed} />,
      log: <LogPanel {...reviewed} />,
    };
  }, [tracker, view, forPlayers, picked]);

  const hasWorkingsOpen = tracker.get(showsWorkings);
  const { helm, result, ahead } = useMemo(
    () => ({
      helm: <ActionBar {...props} host={host} resolveText={outlook.next} isPrimary={!form} />,
      result: <ResultCard {...props} picked={picked} />,
      ahead: (
        <>
          {canPlay && <GmPrompts {...props} />}
          {canPlay && !forPlayers && <PendingChanges {...props} />}
          <OutlookSection {...props} canPlay={canPlay} />
        </>
      ),
    }),
    [tracker, view, forPlayers, picked, !form, hasWorkingsOpen],
  );

  const drawers: Drawer[] = [
    { ...PANEL_HEADS.crew, content: crew },
    { ...PANEL_HEADS.log, content: log },
    ...host.panels
      .filter((panel) => isOffered(panel, view, forPlayers))
      .map(({ Panel, ...head }) => ({ ...head, content: <Panel {...props} /> })),
  ];

  return (
    <div class="voyage-frame">
      {header}
      {chart}
      {vitals}
      {!printing && !draft && helm}
      <Failure tracker={tracker} />
      {readOnly && !printing && <Warning tracker={tracker} warning={readOnly} icon="lock" />}
      {form === 'word' && <GmWordForm {...props} />}
      {form === 'note' && <NoteForm {...props} shownDay={shownDay} />}
      {draft && <StepByStep {...props} draft={draft} menu={<MenuButton {...props} host={host} />} />}
      {!isPresent && <PastDayBanner {...props} day={shownDay} onLeave={() => onPick(undefined)} />}
      {!(draft && isPresent) && result}
      {isPresent && !draft && ahead}
      {isFinished && summary}
      {isFinished && !printing && (
        <div class="voyage-buttons">
          {host.menu(tracker, view).map(({ title, icon, disabled, run }) => (
            <Button icon={icon} disabled={disabled} onClick={run}>
              {title}
            </Button>
          ))}
        </div>
      )}
      {!printing &&
        !forPlayers &&
        warnings.map((warning) => <Warning tracker={tracker} warning={warning} icon="info" />)}
      <Panels tracker={tracker} drawers={drawers} />
      {!printing && spoken}
    </div>
  );
}
