import type { ComponentChildren, ComponentProps, JSX } from 'preact';

interface FieldProps {
  readonly label: string;
  readonly hint?: string;
  /** Why the value will not do. */
  readonly refusal?: string;
  /** It takes a whole row of a `voyage-fields` grid. */
  readonly wide?: boolean;
  /** One control. */
  readonly children: ComponentChildren;
}

export function Field({ label, hint, refusal, wide, children }: FieldProps): JSX.Element {
  return (
    <div class={wide ? 'voyage-field voyage-wide' : 'voyage-field'}>
      <label>
        <span class="voyage-label">{label}</span>
        {children}
      </label>
      {hint && <div class="voyage-hint">{hint}</div>}
      <Refusal text={refusal} />
    </div>
  );
}

export function Refusal({ text }: { readonly text: string | undefined }): JSX.Element | null {
  return text ? (
    <div class="voyage-refusal" role="alert">
      {text}
    </div>
  ) : null;
}

interface ControlProps {
  readonly value: string;
  readonly onValue: (value: string) => void;
  /** Its name, when it stands outside a `Field`. */
  readonly label?: string;
  readonly focusKey?: string;
}

interface TextProps extends ControlProps, Pick<ComponentProps<'input'>, 'placeholder' | 'inputMode' | 'onKeyDown'> {
  readonly invalid?: boolean;
}

export function TextInput({ onValue, label, focusKey, invalid, ...rest }: TextProps): JSX.Element {
  return (
    <input
      type="text"
      autocomplete="off"
      aria-label={label}
      aria-invalid={invalid || undefined}
      data-focus={focusKey}
      onInput={(event) => onValue(event.currentTarget.value)}
      {...rest}
    />
  );
}

interface SelectProps extends ControlProps {
  readonly options: readonly { readonly id: string; readonly title: string; readonly help?: string }[];
  /** Each change does something, so the arrow keys open the list rather than choose every option on the way. */
  readonly opensOnArrow?: boolean;
}

function openOnArrow(event: KeyboardEvent & { readonly currentTarget: HTMLSelectElement }): void {
  if (!event.key.startsWith('Arrow') || !('showPicker' in event.currentTarget)) return;
  event.preventDefault();
  event.currentTarget.showPicker();
}

export function Select({ value, onValue, label, focusKey, options, opensOnArrow }: SelectProps): JSX.Element {
  return (
    <select
      class="dropdown"
      aria-label={label}
      data-focus={focusKey}
      value={value}
      onKeyDown={opensOnArrow ? openOnArrow : undefined}
      onChange={(event) => onValue(event.currentTarget.value)}
    >
      {options.map(({ id, title, help }) => (
        <option key={id} value={id} title={help}>
          {title}
        </option>
      ))}
    </select>
  );
}
