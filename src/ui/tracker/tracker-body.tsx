import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isGmView } from '../../campaign/view';
import { reveal } from '../../voyage/model/reveals';
import { type Entry, isOver } from '../../voyage/model/entry';
import { dayOf } from '../../voyage/model/state';
import { outlookOf } from '../../voyage/engine/steps';
import { RevealContext } from '../parts/gm-words';
import type { FormProps } from '../props';
import { RouteChart } from '../review/route-chart';
import { VoyageSummary } from '../review/voyage-summary';
import { useShell } from '../shell';
import { CourseForm } from '../steering/course-form';
import { CourseQuestion } from '../steering/course-prompts';
import { PortCallForm } from '../steering/port-call-form';
import { GmPrompts, PendingChanges } from './gm-prompts';
import type { TrackerHost } from './tracker-host';
import { Header } from './header';
import { ActionBar, MenuButton } from './action-bar';
import { PastDayBanner } from './past-day-banner';
import { openForm } from './device-keys';
import { NoteForm } from './note-form';
import { ActiveEffects, NextStep } from './outlook';
import { OwnActions } from './own-actions';
import { PanelArea } from './panel-area';
import { LastRepair } from './repairs';
import { ResultCard, ResultAnnouncement } from './result-card';
import { StepByStep } from './step/step-by-step';
import { Warning, Warnings, Failure } from './diagnostics';
import { Vitals } from './vitals';
import { GmWordForm } from './gm-word-form';

/** The entry picked in the log or on the chart. Anything logged or undone since brings back the present. */
export function usePicked(entries: readonly Entry[]): [number | undefined, (index: number | undefined) => void] {
  const [pick, setPick] = useState<{ index: number | undefined; last: Entry | undefined }>();
  const last = entries.at(-1);
  if (pick && pick.last !== last) setPick(undefined);
  return [pick?.last === last ? pick?.index : undefined, (index) => setPick({ index, last })];
}

/** The tracker of a voyage that has no errors. */
export function TrackerBody({ host, gmVoyage, ...props }: FormProps & { readonly host: TrackerHost }): JSX.Element {
  const { tracker, view } = props;
  const { voyage, readOnly } = view;
  const { printing } = useShell();
  const [picked, onPick] = usePicked(voyage.entries);
  const isPresent = picked === undefined;
  const state = voyage.states[picked ?? -1] ?? voyage.state;
  const canPlay = !readOnly && !printing;
  // Only StepByStep reads the draft itself, so typing in it redraws nothing else.
  const isMidStep = useComputed(() => tracker.draft !== undefined).value && canPlay;
  const form = canPlay && tracker.get(openForm);
  const isFinished = isOver(voyage.state.status) && !isMidStep;
  const shownDay = dayOf(state.elapsed);

  const panelProps = { ...props, picked, onPick };
  const formProps = { ...props, gmVoyage };
  const onReveal = (day: number, words: string): void => void tracker.act(reveal(day, words));

  return (
    <RevealContext.Provider value={canPlay ? onReveal : undefined}>
      <div class="voyage-frame">
        <Header {...props} state={state} />
        <RouteChart {...panelProps} wind={isPresent ? outlookOf(voyage).wind : undefined} />
        <Vitals state={state} voyage={voyage} />
        {!printing && !isMidStep && <ActionBar {...props} host={host} isPrimary={!form} />}
        {canPlay && !isMidStep && <OwnActions {...props} />}
        <Failure tracker={tracker} />
        {readOnly && !printing && <Warning tracker={tracker} warning={readOnly} icon="lock" />}
        {canPlay && !isMidStep && <CourseQuestion {...props} />}
        {form === 'word' && <GmWordForm {...formProps} />}
        {form === 'course' && !isMidStep && <CourseForm {...formProps} />}
        {form === 'port' && !isMidStep && <PortCallForm {...formProps} />}
        {form === 'note' && <NoteForm {...props} shownDay={shownDay} />}
        {isMidStep && <StepByStep {...formProps} menu={<MenuButton {...props} host={host} />} />}
        {!isPresent && <PastDayBanner {...props} day={shownDay} onLeave={() => onPick(undefined)} />}
        {!(isMidStep && isPresent) && <ResultCard {...props} picked={picked} />}
        {isPresent && !isMidStep && (
          <>
            {canPlay && <GmPrompts {...props} />}
            {canPlay && isGmView(view) && !state.course?.isInDoubt && <PendingChanges {...props} />}
            <ActiveEffects {...props} />
            {canPlay && <NextStep {...props} />}
          </>
        )}
        {isFinished && <VoyageSummary {...panelProps} />}
        {!printing && isGmView(view) && <Warnings tracker={tracker} warnings={view.warnings} />}
        {!printing && isGmView(view) && <LastRepair tracker={tracker} />}
        <PanelArea {...panelProps} />
        {!printing && <ResultAnnouncement {...props} />}
      </div>
    </RevealContext.Provider>
  );
}
