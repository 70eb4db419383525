import type { ComponentChildren, JSX } from 'preact';
import type { Narration } from '../../voyage/model/narration';
import { Icon } from '../icon';

interface Props {
  readonly icon: string;
  readonly tone?: Narration['tone'];
  /** A screen reader says it as soon as it appears. */
  readonly urgent?: boolean;
  readonly children: ComponentChildren;
  readonly buttons?: ComponentChildren;
}

/** Something that stands out, with what can be done about it. */
export function Alert({ icon, tone = 'trouble', urgent, children, buttons }: Props): JSX.Element {
  return (
    <div class="voyage-alert" data-tone={tone} role={urgent ? 'alert' : undefined}>
      <Icon name={icon} />
      <div class="voyage-alert-text">{children}</div>
      {buttons && <div class="voyage-buttons">{buttons}</div>}
    </div>
  );
}
