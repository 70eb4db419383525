// What the Crew panel shows the GM of a sailor's or the ship's note: what was read, from where, and what was not.
import type { ComponentChildren, JSX } from 'preact';
import type { ShownView } from '../../campaign/view';
import { noteName } from '../../note/markdown/note-name';
import { capitalise } from '../../text/format';
import type { Sheet } from '../../voyage/model/sheet';
import { Icon } from '../icon';
import { NoteLink } from '../parts/note-link';
import { useShell } from '../shell';

export function Flag({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <div class="voyage-flag" data-tone="trouble">
      <Icon name="triangle-alert" />
      <span>{children}</span>
    </div>
  );
}

export function SheetDetails({
  sheet,
  isOpen,
}: {
  readonly sheet?: Sheet;
  readonly isOpen?: boolean;
}): JSX.Element | null {
  if (!sheet) return null;
  const { path, readings, warnings } = sheet;
  const lines = [...new Set(readings.map(({ line = 0 }) => line))].sort((a, b) => a - b);
  return (
    <>
      {warnings.map(({ text, line }) => (
        <Flag>{line ? `Line ${line}: ${text}` : text}</Flag>
      ))}
      {path && lines.length > 0 && (
        <details class="voyage-sheet" open={isOpen}>
          <summary>Read from {noteName(path)}</summary>
          <div class="voyage-sheet-lines">
            {lines.map((line) => (
              <>
                <span>Line {line}</span>
                <span>{capitalise(readings.flatMap((one) => (one.line === line ? one.text : [])).join(', '))}</span>
              </>
            ))}
          </div>
        </details>
      )}
    </>
  );
}

export function ShipSheet({ view }: { readonly view: ShownView }): JSX.Element | null {
  const { name = '', link, sheet } = view.voyage.setup.ship;
  const { printing } = useShell();
  if (printing || !(sheet?.readings.length || sheet?.warnings.length)) return null;
  return (
    <div class="voyage-member voyage-member-ship" role="listitem">
      <strong>
        <NoteLink text={name} link={link} from={view.setupPath} />
      </strong>
      <div class="voyage-hint">
        <SheetDetails sheet={sheet} isOpen />
      </div>
    </div>
  );
}
