import type { JSX } from 'preact';
import type { Chip } from '../../voyage/model/narration';
import { Icon } from '../icon';

function ChipItem({ text, icon, tone, details, secret }: Chip): JSX.Element {
  const label = (
    <>
      <Icon name={secret ? 'eye-off' : icon} />
      {secret && <span class="voyage-screen-reader-only">Secret: </span>}
      {text}
    </>
  );
  return (
    <div role="listitem" class="voyage-change" data-tone={tone} data-secret={secret || undefined}>
      {details ? (
        <details>
          <summary>
            {label}
            <Icon name="chevron-down" />
          </summary>
          {details.join(', ')}
        </details>
      ) : (
        label
      )}
    </div>
  );
}

/** What an entry changed. A chip that only counts people opens to name them. */
export function Chips({ chips }: { readonly chips: readonly Chip[] }): JSX.Element | null {
  if (!chips.length) return null;
  return (
    <div class="voyage-changes" role="list">
      {chips.map((chip) => (
        <ChipItem key={chip.text} {...chip} />
      ))}
    </div>
  );
}
