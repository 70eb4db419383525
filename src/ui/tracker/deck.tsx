import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Entry, isOver } from '../../voyage/model/entry';
import { dayOf } from '../../voyage/model/state';
import { outlookOf } from '../../voyage/engine/steps';
import { Button } from '../parts/button';
import { LogPanel, RouteChart, VoyageSummary } from '../review';
import { useShell } from '../shell';
import { Calls, PendingChanges } from './calls';
import { Crew } from './crew';
import type { Extras, PanelProps } from './extras';
import { Header } from './header';
import { Helm, MenuButton } from './helm';
import { LookingBack } from './looking-back';
import { openForm, showsWorkings } from './device-keys';
import { NoteForm } from './note-form';
import { Ahead } from './outlook';
import { isOffered, PANEL_HEADS } from './panel-heads';
import { type Drawer, Panels } from './panels';
import { Result, SpokenResult } from './result';
import { StepByStep } from './step/step-by-step';
import { Warning, Failure } from './diagnostics';
import { Vitals } from './vitals';
import { WordForm } from './word-form';

/** The entry picked in the log or on the chart. Anything logged or undone since brings back the present. */
function usePicked(entries: readonly Entry[]): [number | undefined, (index: number | undefined) => void] {
  const [pick, setPick] = useState<{ index: number | undefined; last: Entry | undefined }>();
  const last = entries.at(-1);
  if (pick && pick.last !== last) setPick(undefined);
  return [pick?.last === last ? pick?.index : undefined, (index) => setPick({ index, last })];
}

/** The tracker of a voyage that has no mistakes. */
export function Deck({ extras, ...props }: PanelProps & { readonly extras: Extras }): JSX.Element {
  const { tracker, ready, forPlayers } = props;
  const { voyage, readOnly, warnings } = ready;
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
      crew: <Crew {...props} state={state} posts={isPresent ? outlook.assignments : []} />,
      spoken: <SpokenResult {...props} />,
      chart: <RouteChart {...reviewed} wind={isPresent ? outlook.wind : undefined} />,
      summary: <VoyageSummary {...reviewed} />,
      log: <LogPanel {...reviewed} />,
    };
  }, [tracker, ready, forPlayers, picked]);

  const hasWorkingsOpen = tracker.get(showsWorkings);
  const { helm, result, ahead } = useMemo(
    () => ({
      helm: <Helm {...props} extras={extras} next={outlook.next} leads={!form} />,
      result: <Result {...props} picked={picked} />,
      ahead: (
        <>
          {canPlay && <Calls {...props} />}
          {canPlay && !forPlayers && <PendingChanges {...props} />}
          <Ahead {...props} canPlay={canPlay} />
        </>
      ),
    }),
    [tracker, ready, forPlayers, picked, !form, hasWorkingsOpen],
  );

  const drawers: Drawer[] = [
    { ...PANEL_HEADS.crew, content: crew },
    { ...PANEL_HEADS.log, content: log },
    ...extras.panels
      .filter((panel) => isOffered(panel, ready, forPlayers))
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
      {form === 'word' && <WordForm {...props} />}
      {form === 'note' && <NoteForm {...props} shownDay={shownDay} />}
      {draft && <StepByStep {...props} draft={draft} menu={<MenuButton {...props} extras={extras} />} />}
      {!isPresent && <LookingBack {...props} day={shownDay} onLeave={() => onPick(undefined)} />}
      {!(draft && isPresent) && result}
      {isPresent && !draft && ahead}
      {isFinished && summary}
      {isFinished && !printing && (
        <div class="voyage-buttons">
          {extras.menu(tracker, ready).map(({ title, icon, disabled, run }) => (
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
