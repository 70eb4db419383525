import type { JSX } from 'preact';
import { formatCount } from '../../text/format';
import { foldedHands } from '../../voyage/narration/people';
import { Disclosure } from './disclosure';

const ARROWS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** Lets the arrow keys go round a group's tick boxes, as they do round radio buttons. */
export function moveOnArrow(event: KeyboardEvent & { readonly currentTarget: HTMLElement }): void {
  const boxes = [...event.currentTarget.querySelectorAll<HTMLElement>('[type=checkbox]')];
  const [at, step] = [boxes.findIndex((box) => box === event.target), ARROWS[event.key]];
  if (at < 0 || !step) return;
  event.preventDefault();
  boxes.at((at + step) % boxes.length)?.focus();
}

interface Props {
  readonly names: readonly string[];
  readonly picked: readonly string[];
  readonly onPicked: (names: string[]) => void;
}

/** Any number of the crew. The hands have one box for them all, and their own on demand. */
export function PeoplePicker({ names, picked, onPicked }: Props): JSX.Element {
  const box = (title: string, group: readonly string[]): JSX.Element => {
    const count = group.filter((name) => picked.includes(name)).length;
    const isTicked = count === group.length;
    return (
      <label key={title}>
        <input
          type="checkbox"
          data-focus={`who ${title}`}
          checked={isTicked}
          indeterminate={count > 0 && !isTicked}
          onChange={() => onPicked(names.filter((name) => (group.includes(name) ? !isTicked : picked.includes(name))))}
        />
        {title}
      </label>
    );
  };
  const hands = foldedHands(names);
  return (
    <div class="voyage-options" role="group" aria-label="Sailors" onKeyDown={moveOnArrow}>
      {names.map((name) => !hands.includes(name) && box(name, [name]))}
      {hands.length > 0 && box(`All ${formatCount(hands.length, 'hand')}`, hands)}
      {hands.length > 0 && <Disclosure title="Some hands">{hands.map((name) => box(name, [name]))}</Disclosure>}
    </div>
  );
}
