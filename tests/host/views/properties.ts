import type { Properties } from '../model/frontmatter';
import { setIcon } from '../widgets/icons';

const isScalar = (value: unknown) => value === null || typeof value !== 'object';

/** The Properties panel: an editable row for a plain value or list, and read-only JSON for anything nested. */
export class PropertiesPanel {
  readonly el: HTMLElement;
  #rows = new Map<string, { el: HTMLElement; json: string }>();
  #list: HTMLElement;

  constructor(
    doc: Document,
    private onEdit: (key: string, value: unknown) => unknown,
  ) {
    this.el = doc.createElement('div');
    this.el.addClass('metadata-container');
    this.el.createDiv({ cls: 'metadata-properties-heading', text: 'Properties' });
    this.#list = this.el.createDiv('metadata-properties');
  }

  show(properties: Properties = {}): void {
    const rows = Object.entries(properties).map(([key, value]) => {
      const json = JSON.stringify(value);
      const old = this.#rows.get(key);
      return [key, old?.json === json ? old : { el: this.#row(key, value, json), json }] as const;
    });
    this.#rows = new Map(rows);
    const wanted = rows.map(([, row]) => row.el);
    for (const el of [...this.#list.children]) if (!wanted.some((row) => row === el)) el.remove();
    wanted.forEach((el, index) => {
      const present = this.#list.children[index] ?? null;
      if (present !== el) this.#list.insertBefore(el, present);
    });
    this.el.hidden = rows.length === 0;
  }

  #row(key: string, value: unknown, json: string): HTMLElement {
    const row = createDiv({ cls: 'metadata-property', attr: { 'data-property-key': key.toLowerCase() } });
    const keyEl = row.createDiv('metadata-property-key');
    const valueEl = row.createDiv('metadata-property-value');
    const iconEl = keyEl.createSpan('metadata-property-icon');
    keyEl.createSpan({ cls: 'metadata-property-key-input', text: key });

    const isList = Array.isArray(value) && value.every(isScalar);
    if (!isScalar(value) && !isList) {
      setIcon(iconEl, 'file-question');
      valueEl.createSpan({ cls: 'metadata-property-value-item mod-unknown', text: json });
      return row;
    }

    const type = typeof value === 'number' ? 'number' : typeof value === 'boolean' ? 'checkbox' : 'text';
    setIcon(iconEl, isList ? 'list' : { number: 'binary', checkbox: 'square-check', text: 'text' }[type]);
    const input = valueEl.createEl('input', { cls: 'metadata-input', type, attr: { 'aria-label': key } });
    input.value = [value].flat().join(', ');
    input.checked = value === true;
    input.addEventListener('change', () => {
      const typed = { number: input.valueAsNumber, checkbox: input.checked, text: input.value }[type];
      this.onEdit(key, isList ? input.value.split(/\s*,\s*/) : typed);
    });
    return row;
  }
}
