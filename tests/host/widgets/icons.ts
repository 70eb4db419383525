import { createElement, type IconNode, icons } from 'lucide';

const iconsByName: Record<string, IconNode | undefined> = icons;

export function getIcon(id: string): SVGSVGElement | null {
  const name = id.replace(/^lucide-/, '');
  const icon = iconsByName[name.replace(/(?:^|-)(\w)/g, (_, initial: string) => initial.toUpperCase())];
  if (!icon) return null;
  const svg = createElement(icon) as SVGSVGElement;
  svg.setAttribute('class', `svg-icon lucide-${name}`);
  return svg;
}

/** The app draws nothing for an icon that its Lucide lacks. Here that fails the test. */
export function setIcon(parent: HTMLElement, id: string): void {
  const icon = getIcon(id);
  if (id && !icon) reportError(new Error(`The app has no icon "${id}".`));
  parent.replaceChildren(icon ?? '');
}

/** The app draws a tooltip from this attribute. */
export function setTooltip(el: HTMLElement, tooltip: string): void {
  el.setAttr('aria-label', tooltip);
}

/** The app's tooltip calls a method that only HTML elements have. */
export function throwOnSvgTooltip({ target }: PointerEvent): void {
  const labelled = (target as Element).closest('[aria-label]');
  if (labelled?.namespaceURI?.endsWith('svg')) throw new TypeError('The tooltip cannot be shown on an SVG element.');
}

export function addIconButton(
  parent: HTMLElement,
  icon: string,
  label: string,
  onClick: (event: MouseEvent) => unknown,
): HTMLElement {
  const button = parent.createEl('button', { cls: 'clickable-icon', title: label, attr: { 'aria-label': label } });
  setIcon(button, icon);
  button.addEventListener('click', onClick);
  return button;
}
