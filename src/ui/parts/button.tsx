import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../icon';

interface BaseButtonProps {
  readonly onClick?: (event: MouseEvent & { readonly currentTarget: HTMLButtonElement }) => unknown;
  /** It keeps its place and the keyboard's focus, but does nothing. */
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly expanded?: boolean;
  readonly class?: string;
  /** Names it for the tracker, which puts focus back after a redraw. */
  readonly focusKey?: string;
}

const attributesOf = ({ onClick, disabled, pressed, expanded, focusKey }: BaseButtonProps) => ({
  onClick: disabled ? (event: MouseEvent): void => event.preventDefault() : onClick,
  'aria-disabled': disabled || undefined,
  'aria-pressed': pressed,
  'aria-expanded': expanded,
  'data-focus': focusKey,
});

interface ButtonProps extends BaseButtonProps {
  readonly children: ComponentChildren;
  readonly icon?: string;
  /** `primary` is for the one thing to do next; `quiet` has no frame. */
  readonly kind?: 'primary' | 'plain' | 'quiet';
  readonly submit?: boolean;
  /** Its full name, where the text alone leans on what stands beside it. */
  readonly label?: string;
}

export function Button(props: ButtonProps): JSX.Element {
  const { kind = 'plain', icon } = props;
  return (
    <button
      type={props.submit ? 'submit' : 'button'}
      class={`voyage-button voyage-button-${kind} ${kind === 'primary' ? 'mod-cta' : ''} ${props.class ?? ''}`}
      aria-label={props.label}
      {...attributesOf(props)}
    >
      {icon && <Icon name={icon} />}
      {props.children}
    </button>
  );
}

/** Obsidian shows the label as a tooltip. */
export function IconButton(props: BaseButtonProps & { readonly icon: string; readonly label: string }): JSX.Element {
  return (
    <button
      type="button"
      class={`voyage-icon-button clickable-icon ${props.pressed ? 'is-active' : ''} ${props.class ?? ''}`}
      aria-label={props.label}
      {...attributesOf(props)}
    >
      <Icon name={props.icon} />
    </button>
  );
}
