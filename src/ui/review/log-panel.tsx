import { Fragment, type JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Filter, newestMatching, peopleOf } from '../../review/filter';
import { noteName } from '../../note/markdown/note-name';
import { rangeOf, logItemsOf } from '../../review/log-items';
import { type Tag, TAGS } from '../../voyage/model/narration';
import { bodiesOf } from '../../voyage/narration/people';
import { Icon } from '../icon';
import { Button } from '../parts/button';
import { Select } from '../parts/field';
import { NoteLink } from '../parts/note-link';
import type { PanelProps } from '../props';
import { useShell } from '../shell';
import { LogRow } from './log-row';

const PAGE_SIZE = 12;

const TAG_TITLES: Record<Tag, string> = {
  damage: 'Damage',
  illness: 'Illness',
  overboard: 'Overboard',
  event: 'Events',
  stores: 'Stores',
  'off course': 'Off course',
  landfall: 'Landfall',
  gm: "GM's word, notes",
};

const KINDS = [{ id: '', title: 'Everything' }, ...TAGS.map((id) => ({ id, title: TAG_TITLES[id] }))];

export function LogPanel(props: PanelProps): JSX.Element {
  const { tracker, view } = props;
  const { voyage, parts } = view;
  const { printing } = useShell();
  const [{ page, ...filter }, setQuery] = useState<Filter & { readonly page: number }>({
    person: '',
    tag: '',
    page: 0,
  });
  const items = useMemo(() => logItemsOf(voyage), [voyage]);
  const people = useMemo(
    () => bodiesOf(peopleOf(voyage)).map(({ names: [id = ''], title }) => ({ id, title })),
    [voyage],
  );

  if (!items.length) return <div class="voyage-log voyage-hint">Nothing is logged yet.</div>;

  // One more than the page holds, to know whether there is an older one.
  const found = newestMatching(voyage, items, filter, printing ? Infinity : (page + 1) * PAGE_SIZE + 1);
  // An undo can take away the page that was open.
  const open = Math.min(page, Math.max(0, Math.ceil(found.length / PAGE_SIZE) - 1));
  const shown = printing ? found : found.slice(open * PAGE_SIZE, (open + 1) * PAGE_SIZE);
  const hasOlder = !printing && found.length > (open + 1) * PAGE_SIZE;
  const turnTo = (page: number): void => setQuery({ ...filter, page });

  return (
    <div class="voyage-log">
      {!printing && (
        <div class="voyage-log-controls">
          <Select
            label="Filter by person"
            options={[{ id: '', title: 'Everyone' }, ...people]}
            value={filter.person}
            onValue={(person) => setQuery({ ...filter, person, page: 0 })}
          />
          <Select
            label="Filter by kind of event"
            options={KINDS}
            value={filter.tag}
            onValue={(tag) => setQuery({ ...filter, tag, page: 0 })}
          />
          {(open > 0 || hasOlder) && (
            <div class="voyage-buttons">
              <Button kind="quiet" icon="chevron-left" disabled={!open} onClick={() => turnTo(open - 1)}>
                Newer
              </Button>
              <Button kind="quiet" disabled={!hasOlder} onClick={() => turnTo(open + 1)}>
                Older
                <Icon name="chevron-right" />
              </Button>
            </div>
          )}
        </div>
      )}
      {shown.length === 0 && <div class="voyage-hint">Nothing in the log matches.</div>}
      <div role="list">
        {shown.map((item, row) => {
          const part = rangeOf(parts, item.entry);
          const above = shown[row - 1];
          const opensPart = parts.length > 1 && (!above || rangeOf(parts, above.entry) !== part);
          return (
            <Fragment key={item.entry.n}>
              {part && opensPart && (
                <div role="listitem" class="voyage-log-part">
                  In{' '}
                  {part.path === tracker.path ? (
                    'this note'
                  ) : (
                    <NoteLink text={noteName(part.path)} link={part.path} from={tracker.path} />
                  )}
                </div>
              )}
              <LogRow {...props} item={item} />
            </Fragment>
          );
        })}
      </div>
    </div>
  );
}
