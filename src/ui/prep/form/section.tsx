import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly title: string;
  readonly onFocusIn?: () => void;
  readonly children: ComponentChildren;
}

/** Named by its legend, since Obsidian makes a tooltip of any `aria-label`. */
export const Section = ({ title, onFocusIn, children }: Props): JSX.Element => (
  <fieldset class="voyage-prep-section" onFocusIn={onFocusIn}>
    <legend>{title}</legend>
    {children}
  </fieldset>
);
