import { type App, MarkdownView } from 'obsidian';

/** Reading view keeps each section's height, and can go blank when one shrinks. Returns a function that stops the watch. */
export function reportShrinking(app: App, el: HTMLElement): () => void {
  let lastHeight = 0;
  const observer = new (el.doc.defaultView ?? window).ResizeObserver(([change]) => {
    const height = change?.contentRect.height ?? 0;
    // A height of 0 is a tracker that has been scrolled away or hidden.
    if (height && height < lastHeight)
      for (const { view } of app.workspace.getLeavesOfType('markdown'))
        if (view instanceof MarkdownView && view.getMode() === 'preview' && view.containerEl.contains(el))
          view.onResize();
    lastHeight = height || lastHeight;
  });
  observer.observe(el);
  return () => observer.disconnect();
}
