import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../icon';

interface Props {
  readonly title: string;
  readonly icon: string;
  readonly class: string;
  /** Small buttons at the end of the title's row. */
  readonly corner: ComponentChildren;
  readonly onSubmit: () => unknown;
  readonly onEscape?: () => void;
  readonly children: ComponentChildren;
}

/** A form in the tracker. Enter submits it from any control but a button, so that the keyboard alone will do. */
export function FormCard({ title, icon, corner, onSubmit, onEscape, children, ...rest }: Props): JSX.Element {
  const onKeyDown = (event: KeyboardEvent & { readonly currentTarget: HTMLFormElement }): void => {
    if (event.defaultPrevented || event.isComposing) return;
    if (event.key === 'Escape') onEscape?.();
    if (event.key !== 'Enter' || event.shiftKey || event.currentTarget.querySelector('button:focus, a:focus')) return;
    event.preventDefault();
    // A key held down would sail through questions unread.
    if (!event.repeat) onSubmit();
  };
  return (
    <form
      class={`voyage-form-card ${rest.class}`}
      onKeyDown={onKeyDown}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <div class="voyage-form-card-head">
        <Icon name={icon} />
        <strong>{title}</strong>
        {corner}
      </div>
      {children}
    </form>
  );
}
