import type { JSX } from 'preact';
import { isOver } from '../../voyage/model/entry';
import { setFate } from '../../voyage/engine/corrections';
import { DEADLY_EXHAUSTION } from '../../voyage/model/sailor';
import { exhaustionOf } from '../../voyage/model/state';
import { narrateEntry } from '../../voyage/narration/narrate-entry';
import { formatList } from '../../text/format';
import { Alert } from '../parts/alert';
import { Button } from '../parts/button';
import { CommandButton } from './command-button';
import { COMMANDS } from './commands';
import type { TrackerProps } from '../props';
import { openPrompts } from './latest-entries';

/** What waits for the GM's word, each with the buttons that give it. */
export function GmPrompts({ tracker, view, forPlayers }: TrackerProps): JSX.Element {
  const { status, crew, rations, supplies } = view.voyage.state;
  const prompts = forPlayers ? [] : openPrompts(view.voyage);
  const dying = crew.filter((one) => one.fate === 'aboard' && exhaustionOf(one) >= DEADLY_EXHAUSTION);
  const gmWordButton = <CommandButton tracker={tracker} command={COMMANDS.word} />;
  const promptLines = prompts.map((prompt) => <div>{prompt}</div>);
  return (
    <>
      {status === 'halted' ? (
        <Alert
          icon="octagon-pause"
          tone="disaster"
          buttons={
            <>
              <CommandButton tracker={tracker} command={COMMANDS.carryOn} />
              <CommandButton tracker={tracker} command={COMMANDS.end} />
            </>
          }
        >
          <strong>The voyage is halted.</strong>
          {promptLines}
        </Alert>
      ) : (
        prompts.length > 0 && (
          <Alert icon="triangle-alert" buttons={gmWordButton}>
            {promptLines}
          </Alert>
        )
      )}
      {crew.map(
        ({ name, fate }) =>
          fate === 'adrift' && (
            <Alert
              key={name}
              icon="life-buoy"
              tone="disaster"
              buttons={
                <>
                  <Button label={`Recovered: ${name}`} onClick={() => tracker.act(setFate(name, 'aboard'))}>
                    Recovered
                  </Button>
                  <Button label={`Lost at sea: ${name}`} onClick={() => tracker.act(setFate(name, 'lost'))}>
                    Lost at sea
                  </Button>
                </>
              }
            >
              <strong>{name} is adrift.</strong>
            </Alert>
          ),
      )}
      {dying.length > 0 && (
        <Alert icon="heart-crack" tone="disaster" buttons={gmWordButton}>
          <strong>
            Exhaustion {DEADLY_EXHAUSTION}: {formatList(dying.map(({ name }) => name))}.
          </strong>{' '}
          By the rules that is death. What follows is for the GM to say.
        </Alert>
      )}
      {(rations === 0 || supplies === 'empty') && !isOver(status) && (
        <Alert icon="utensils-crossed" buttons={gmWordButton}>
          <strong>The {supplies ? 'supplies' : 'rations'} have run out.</strong> What hunger does is for the GM to say.
        </Alert>
      )}
    </>
  );
}

/** How the block differs from the log. */
export function PendingChanges({ tracker, view: { voyage } }: TrackerProps): JSX.Element | null {
  if (!voyage.pending || !voyage.entries.length) return null;
  return (
    <Alert
      icon="pencil"
      tone="quiet"
      buttons={COMMANDS.renamed.available(tracker) && <CommandButton tracker={tracker} command={COMMANDS.renamed} />}
    >
      {narrateEntry(voyage, voyage.entries.length).lines.join(' ')}
      <div class="voyage-hint">The block has changed. This goes into the log with the next action.</div>
    </Alert>
  );
}
