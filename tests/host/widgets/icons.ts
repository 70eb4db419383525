import { createElement, type IconNode, icons } from 'lucide';

const iconsByName: Record<string, IconNode | undefined> = icons;

export function getIcon(id: string): SVGSVGElement | null {
  const name = id.replace(/^lucide-/, '');
  const icon = iconsByName[name.replace(/(?:^|-)(\w)/g, (_, initial: string) => initial.toUpperCase())];
  return icon ? (createElement(icon, { class: `svg-icon lucide-${name}` }) as SVGSVGElement) : null;
}

export function setIcon(parent: HTMLElement, id: string): void {
  parent.replaceChildren(getIcon(id) ?? '');
}

/** The app draws a tooltip from this attribute. */
export function setTooltip(el: HTMLElement, tooltip: string): void {
  el.setAttr('aria-label', tooltip);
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
