import { setIcon } from '../widgets/icons';

const icons: Record<string, string> = { info: 'info', tip: 'flame', warning: 'triangle-alert', quote: 'quote' };

/** Turns each quote that opens with `[!kind]` into a callout. */
export function drawCallouts(root: HTMLElement): void {
  for (const quote of root.querySelectorAll('blockquote')) {
    const paragraph = quote.querySelector(':scope > p:first-child');
    const opening = paragraph?.firstChild;
    const [marker, name = '', fold] = /^\[!([\w-]+)\]([+-]?) */.exec(opening?.nodeValue ?? '') ?? [];
    if (!paragraph || !opening || !marker) continue;
    opening.nodeValue = opening.nodeValue!.slice(marker.length);

    const kind = name.toLowerCase();
    const callout = createDiv({ cls: 'callout', attr: { 'data-callout': kind } });
    const titleBar = callout.createDiv('callout-title');
    setIcon(titleBar.createDiv('callout-icon'), icons[kind] ?? 'pencil');
    const title = titleBar.createDiv('callout-title-inner');
    while (paragraph.firstChild && paragraph.firstChild.nodeName !== 'BR') title.append(paragraph.firstChild);
    if (!title.textContent) title.setText(kind.replace(/^./, (initial) => initial.toUpperCase()));
    paragraph.firstChild?.remove();
    if (!paragraph.hasChildNodes()) paragraph.remove();

    callout.createDiv('callout-content').append(...quote.childNodes);
    callout.toggleClass('is-collapsed', fold === '-');
    callout.toggleClass('is-collapsible', Boolean(fold));
    if (fold) titleBar.addEventListener('click', () => callout.classList.toggle('is-collapsed'));
    quote.replaceWith(callout);
  }
}
