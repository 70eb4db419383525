import type { ShownVoyage } from '../../voyage/model/shown-voyage';
import { drawChart } from './chart';
import type { Colour, Shape } from './shapes';

/** Light, then dark. The sea is opaque, so either reads on any page if the viewer picks the wrong one. */
const COLOURS: Record<Colour, readonly [string, string]> = {
  sea: ['#edf4fc', '#1b2530'],
  faint: ['#d0e2f7', '#22384f'],
  route: ['#55606b', '#aab4bf'],
  track: ['#0b63c4', '#5aa9ff'],
  trouble: ['#cf2a3d', '#ff6b70'],
  text: ['#20262c', '#e1e6eb'],
};

/** Drawn narrow and shown larger, so that its lettering can still be read once a phone has shrunk it. */
const [WIDTH, ZOOM] = [480, 1.4];

const printColours = (theme: 0 | 1): string =>
  Object.entries(COLOURS)
    .map(([colour, pair]) => `.voyage-colour-${colour}{color:${pair[theme]}}`)
    .join('') + `.voyage-outlined{stroke:${COLOURS.sea[theme]}}`;

/** XML has no way to write most control characters, so they go. */
const escapeXml = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function printElement({ tag, attributes, text = '' }: Shape): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${escapeXml(String(value))}"`);
  return `<${tag}${written.join('')}>${escapeXml(text)}</${tag}>`;
}

/** The chart as a file of its own. An SVG shown as an image cannot load another, so it leaves out the GM's map. */
export function printChartFile(voyage: ShownVoyage): string {
  const { height, description, sea, shapes } = drawChart(voyage, { width: WIDTH });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH * ZOOM}" height="${Math.round(height * ZOOM)}" viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="system-ui, sans-serif" stroke-linecap="round" stroke-linejoin="round">`,
    `<title>${escapeXml(description)}</title>`,
    `<style>${printColours(0)}@media (prefers-color-scheme:dark){${printColours(1)}}</style>`,
    ...[sea, ...shapes].map(printElement),
    '</svg>',
  ].join('\n');
}
