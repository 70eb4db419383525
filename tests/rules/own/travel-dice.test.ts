// The travel, storm and fog days of travel-dice, written as a rule note.
import { expect, test } from 'vitest';
import { forecastOf } from '../../../src/voyage/forecast/forecast';
import { sizeOf } from '../../../src/voyage/forecast/tally';
import { openBlock, openOwn } from './own';

// A spell of quiet days is counted down in a store. The d4 that wraps round the d10 leaves every result as likely.
const NOTE = `
## Stores

| Store | Secret |
|---|---|
| quiet | yes |

## Each day

| When | What happens |
|---|---|
| quiet > 0 | \`quiet: -1\` |
| otherwise | \`dice: [[#Travel]]\` |

## Travel

| d10 | What happens |
|---|---|
| 1 | \`dice: [[#Storm]]\` |
| 2 | Pirates. |
| 3 | \`dice: [[#Fog]]\` |
| 4 | A quiet day. |
| 5 | \`who\` dreams. |
| 6 | A sea creature. |
| 7 | \`quiet: = 1\` |
| 8 | \`quiet: = 2\` |
| 9 | \`quiet: = 3\` |
| 10 | \`quiet: = 10000\` |

## Storm

| 2d6 | What happens | Fail |
|---|---|---|
| 2 | Capsized. \`halt\` | |
| 3 | The mast is on fire. | |
| 4 | High seas. | |
| 5 | The mainsail tears. \`days: +1\` | |
| 6 | \`who\` is ill. \`exhaustion: +1 for 1 day\` | |
| 7 | Fair winds. \`days: -2\` | |
| 8 | A mild storm. | |
| 9 | The hold is on fire. | |
| 10 | The mainmast cracks. \`days: +2\` | |
| 11 | A huge wave. \`check: everyone, Str, DC 18\` | \`overboard\` |
| 12 | A whirlpool. \`halt\` | |

## Fog

| d4 | What happens | Days |
|---|---|---|
| 1 | She holds her course. | |
| 2 | A reef. | 3 |
| 3 | Off course. | 2 |
| 4 | At anchor. | 1 |
`;

const BLOCK = 'days: 12\ncrew: [Mira, Oru]';

/** The widest gap between two forecasts in the share of arrivals that have come by some day. */
function widestGap(...forecasts) {
  const shareBy = ({ arrivals }, day) => sizeOf(new Map([...arrivals].filter(([at]) => at <= day))) / sizeOf(arrivals);
  const gapBy = (day) => Math.abs(shareBy(forecasts[0], day) - shareBy(forecasts[1], day));
  return Math.max(...Array.from({ length: 60 }, (_, day) => gapBy(day)));
}

/** Two samples of 10,000 from the same odds are further apart once in a thousand times (Kolmogorov-Smirnov). */
const CHANCE_GAP = 1.95 * Math.sqrt(2 / 10_000);

test('its forecast of the arrival day agrees with the built-in one, and that of a changed note does not', async () => {
  const builtIn = forecastOf(await openBlock(`rules: travel-dice\n${BLOCK}`));
  expect(widestGap(builtIn, forecastOf(await openOwn(BLOCK, NOTE)))).toBeLessThan(CHANCE_GAP);
  const changed = NOTE.replace('A reef. | 3', 'A reef. | 1');
  expect(widestGap(builtIn, forecastOf(await openOwn(BLOCK, changed)))).toBeGreaterThan(CHANCE_GAP);
}, 30_000);
