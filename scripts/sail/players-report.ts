import type { PlayersView } from '../../src/campaign/view';
import { daysInWords, logItemsOf } from '../../src/review/log-items';
import { capitalise } from '../../src/text/format';
import { crewRollOf } from '../../src/ui/players/crew-roll';
import { leadingEntry, quietStepsBefore } from '../../src/ui/tracker/latest-entries';
import { isOver } from '../../src/voyage/model/entry';
import type { PlayersVoyage } from '../../src/voyage/model/shown-voyage';
import { amountOf, storesOf } from '../../src/voyage/model/stores';
import { compactLines, leftInWords, textOf } from '../../src/voyage/narration/lines';
import { describeStore, lowWarnings } from '../../src/voyage/narration/store-lines';
import { tableTextOf } from '../../src/voyage/narration/table-lines';
import { dateOf, stateReportOf } from './report';

/** The entries on the window's card. A reveal of something that is on the card already adds nothing. */
function cardLines(voyage: PlayersVoyage): string[] {
  const lead = leadingEntry(voyage);
  const days = logItemsOf(voyage).find(({ index }) => index === lead);
  const lines = compactLines(quietStepsBefore(voyage, lead), days && daysInWords(days));
  (voyage.entries.length ? voyage.entries.slice(lead) : [undefined]).forEach((entry, at) => {
    const narration = voyage.narrationAt(lead + at);
    if (entry?.reveals && lines.some((line) => line.includes(entry.reveals ?? ''))) return;
    const details = narration.chips.map(({ details }) => details?.join(', '));
    lines.push(
      ...compactLines(narration.title, narration.verdict, textOf(narration), ...details, entry && tableTextOf(entry)),
    );
  });
  return lines;
}

function windowText({ name, voyage }: PlayersView): string {
  const { state, setup } = voyage;
  return compactLines(
    name,
    state.plan.ship,
    capitalise(state.status),
    ...[state.plan.from, ...state.waypoints.map((stop) => stop.name)],
    state.isPositionUnknown ? 'Position unknown' : `${leftInWords(state, setup.scale)} to go`,
    ...storesOf(state.plan).map((store) => capitalise(describeStore(store, amountOf(state, store.name) ?? 0))),
    state.supplies !== null && `Supplies ${state.supplies}`,
    ...cardLines(voyage),
    ...(isOver(state.status) ? [] : voyage.outlook().effects).map(({ title, text }) => `${title}: ${text}`),
    ...crewRollOf(voyage).map(({ name, duty, troubles }) =>
      compactLines(name, duty, ...troubles.map(([text]) => text)).join(', '),
    ),
  ).join('\n');
}

export function playersReportOf(view: PlayersView) {
  const { state } = view.voyage;
  return {
    ...stateReportOf(state),
    ...(state.isPositionUnknown && { left: null }),
    date: dateOf(view.voyage),
    text: windowText(view),
    warnings: lowWarnings(state, storesOf(state.plan)),
  };
}
