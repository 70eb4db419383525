export type Choose = (event: MouseEvent | KeyboardEvent) => void;

/** Rows picked by pointer, or by the arrow keys and Enter: the heart of menus and suggestions. */
export class ChoiceList {
  #rows: { el: HTMLElement; choose: Choose }[] = [];
  #selected = -1;

  add(el: HTMLElement, choose: Choose): void {
    const index = this.#rows.push({ el, choose }) - 1;
    // Focus stays in the editor or the search field.
    el.addEventListener('mousedown', (event) => event.preventDefault());
    el.addEventListener('mousemove', () => this.select(index));
    el.addEventListener('click', choose);
  }

  select(index: number): void {
    this.#rows[this.#selected]?.el.removeClass('is-selected');
    this.#selected = index;
    this.#rows[index]?.el.addClass('is-selected');
  }

  /** Whether the key was one of the list's. */
  handleKey(event: KeyboardEvent): boolean {
    const count = this.#rows.length;
    if (count === 0) return false;
    if (event.key === 'Enter') this.#rows[this.#selected]?.choose(event);
    else if (event.key === 'ArrowDown') this.select((this.#selected + 1) % count);
    else if (event.key === 'ArrowUp') this.select((Math.max(this.#selected, 0) + count - 1) % count);
    else return false;
    this.#rows[this.#selected]?.el.scrollIntoView({ block: 'nearest' });
    event.preventDefault();
    return true;
  }
}

export function listSuggestions<T>(
  container: HTMLElement,
  values: T[],
  owner: {
    limit: number;
    renderSuggestion(value: T, el: HTMLElement): void;
    selectSuggestion(value: T, event: MouseEvent | KeyboardEvent): void;
  },
): ChoiceList {
  const list = new ChoiceList();
  container.empty();
  for (const value of values.slice(0, owner.limit || undefined)) {
    const el = container.createDiv('suggestion-item');
    owner.renderSuggestion(value, el);
    list.add(el, (event) => owner.selectSuggestion(value, event));
  }
  list.select(0);
  return list;
}

/** Shows a floating element at a point, moved as far as it must be to stay in the window. */
export function floatAt(el: HTMLElement, doc: Document, x: number, y: number): void {
  doc.body.append(el);
  el.style.left = `${Math.max(0, Math.min(x, el.win.innerWidth - el.offsetWidth - 4))}px`;
  el.style.top = `${Math.max(0, Math.min(y, el.win.innerHeight - el.offsetHeight - 4))}px`;
}
