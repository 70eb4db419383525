import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve as resolvePath } from 'node:path';
import { parseArgs } from 'node:util';
import { describeLocation } from '../src/note/diagnostic';
import { TrackerRegistry } from '../src/campaign/tracker-registry';
import type { IdentifiedBlock } from '../src/campaign/notes/note-snapshot';
import { isSameName, voyageNameOf } from '../src/campaign/notes/voyage-names';
import type { TrackerController } from '../src/campaign/tracker-controller';
import { projectView, type ReadyView } from '../src/campaign/view';
import { messageOf } from '../src/note/diagnostic';
import { forecastOf } from '../src/voyage/forecast/forecast';
import { canSail, resolve } from '../src/voyage/engine/steps';
import { type Move, undo } from '../src/voyage/model/voyage';
import { folderVault } from './sail/folder-vault';
import { forecastReportOf, noteWarningsOf, reportOf, setupReportOf } from './sail/report';
import { playersReportOf } from './sail/players-report';
import { movesOfScript } from './sail/steps';

const USAGE =
  'Usage: npm run -s sail -- NOTE [--voyage NAME] [--players] [--steps N | --script FILE | --undo N | --forecast N | --setup]';

const fromCaller = (path: string) => resolvePath(process.env.INIT_CWD ?? '.', path);

function count(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new Error(`"${text}" is not a count.\n${USAGE}`);
  return Number(text);
}

const UNKNOWN = 'a voyage that does not open';

/** A block that continues a voyage goes by that voyage's name as well as its own. */
function namesOf(block: IdentifiedBlock, { view }: TrackerController): string[] {
  const { name, continues } = block.identity;
  const shown = view.kind === 'ready' ? view.name : undefined;
  const names = [name, shown, continues ? continues.voyage : voyageNameOf(block)].filter((one) => one !== undefined);
  return names.length ? names : [UNKNOWN];
}

async function openTracker(note: string, name?: string): Promise<TrackerController> {
  if (!existsSync(note)) throw new Error(`There is no note at ${note}.`);
  const path = basename(note);
  const registry = new TrackerRegistry(folderVault(dirname(note), path), {
    load: () => undefined,
    save: () => undefined,
  });
  const blocks = (await registry.cache.read(path))?.blocks ?? [];
  const voyages = [];
  for (const block of blocks) {
    const tracker = registry.open(path, block.source);
    await tracker.settled();
    voyages.push({ tracker, names: namesOf(block, tracker) });
  }
  const [first] = voyages;
  if (!first) throw new Error('The note has no voyage block.');
  const wanted = voyages.filter(({ names }) => name === undefined || names.some((one) => isSameName(one, name)));
  const all = voyages.map(({ names }) => `"${names[0]}"`).join(', ');
  // A block that does not open may be the one meant, and its own mistake says more.
  const chosen =
    wanted[0] ?? voyages.find(({ tracker, names }) => tracker.view.kind === 'errors' && names[0] === UNKNOWN);
  if (!chosen) throw new Error(`The note has no voyage called "${name}". It has ${all}.`);
  if (wanted.length > 1 && !wanted.every(({ tracker }) => tracker.view.kind === 'errors'))
    throw new Error(`The note has several voyages: ${all}. Pick one with --voyage NAME.`);
  return chosen.tracker;
}

function readyViewOf({ view }: TrackerController): ReadyView {
  if (view.kind === 'ready') return view;
  if (view.kind !== 'errors') throw new Error('The voyage block is empty.');
  throw new Error(view.errors.map((error) => `${describeLocation(error)}: ${error.message}`).join('\n'));
}

async function sail(): Promise<void> {
  const text = { type: 'string' } as const;
  const flag = { type: 'boolean' } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { voyage: text, players: flag, steps: text, script: text, undo: text, forecast: text, setup: flag },
  });
  const { voyage: name, players, ...modes } = values;
  if (!positionals[0] || positionals.length > 1 || Object.keys(modes).length > 1) throw new Error(USAGE);
  if (players && (modes.setup || modes.forecast !== undefined))
    throw new Error('Players see neither a forecast nor the set-up.');

  const tracker = await openTracker(fromCaller(positionals[0]), name);
  if (players && tracker.view.kind === 'errors')
    throw new Error('This voyage has something to mend. Run it without --players to see what.');
  const report = (view: ReadyView) => (players ? playersReportOf(projectView(view)) : reportOf(view));
  const print = () => console.log(JSON.stringify(report(readyViewOf(tracker))));
  const play = async (move: Move) => {
    if (!(await tracker.act(move))) throw new Error(tracker.failure);
    print();
  };

  if (!players) for (const warning of noteWarningsOf(readyViewOf(tracker))) console.error(warning);

  if (modes.script !== undefined) {
    for (const move of movesOfScript(readFileSync(fromCaller(modes.script), 'utf8'))) await play(move);
  } else if (modes.undo !== undefined) {
    for (let left = count(modes.undo); left > 0; left--) await play(undo);
  } else if (modes.steps !== undefined && count(modes.steps) > 0) {
    let left = count(modes.steps);
    do await play(resolve());
    while (--left > 0 && canSail(readyViewOf(tracker).voyage.state));
  } else if (modes.forecast !== undefined) {
    if (!count(modes.forecast)) throw new Error('A forecast takes at least one run.');
    const forecast = forecastOf(readyViewOf(tracker).voyage, count(modes.forecast));
    if (forecast.unfinished)
      console.error(`${forecast.unfinished} runs had not ended after ${forecast.mostSteps} steps.`);
    console.log(JSON.stringify(forecastReportOf(forecast)));
  } else if (modes.setup) console.log(JSON.stringify(setupReportOf(readyViewOf(tracker))));
  else print();
}

await sail().catch((error) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
