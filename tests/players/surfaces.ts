import { playersReportOf } from '../../scripts/sail/players-report';
import { projectView } from '../../src/campaign/view';
import { printChartFile } from '../../src/review/chart/svg-file';
import { newestMatching } from '../../src/review/filter';
import { logItemsOf } from '../../src/review/log-items';
import { printShipsLog } from '../../src/review/ships-log/ships-log';
import { storeGraphsOf } from '../../src/review/store-graphs';
import { TAGS } from '../../src/voyage/model/narration';
import { journalOf, LINKS } from '../review/voyages';

/** All that players can be shown of a voyage. The tracker and the window are given `view`, and nothing else. */
export function surfacesOf(gms) {
  const source = journalOf(gms);
  const view = projectView({ ...source, setupPath: 'Voyage.md' });
  const { voyage } = view;
  const items = logItemsOf(voyage);
  return JSON.parse(
    JSON.stringify(
      {
        view,
        narrations: voyage.entries.map((_, index) => voyage.narrationAt(index)),
        outlook: voyage.outlook(),
        filters: Object.fromEntries(
          TAGS.map((tag) => [
            tag,
            newestMatching(voyage, items, { person: '', tag }, 99).map(({ lastDay }) => lastDay),
          ]),
        ),
        graphs: storeGraphsOf(voyage),
        chart: printChartFile(voyage),
        log: printShipsLog(source, { forPlayers: true, withDice: true }, LINKS),
        recap: printShipsLog(source, { forPlayers: true, recap: source.parts[0] }, LINKS),
        sail: playersReportOf(view),
      },
      (_, value) => (value instanceof Map ? [...value] : value),
    ),
  );
}

export const wordsFor = (voyage): string => JSON.stringify(surfacesOf(voyage));
