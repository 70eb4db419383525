import type * as Api from 'obsidian';
import type { App } from '../model/app';
import { Component } from '../model/component';
import type { TFile } from '../model/files';
import { getFrontMatterInfo } from '../model/frontmatter';
import { getLinkpath, parseLinktext } from '../model/links';
import { countLineEnds, type Section, splitSections } from '../model/sections';
import { withoutBom } from '../model/vault';
import { drawCallouts } from './callouts';
import { toHtml } from './to-html';

/** Where some Markdown is being shown. */
export interface RenderContext {
  app: App;
  sourcePath: string;
  /** Unloaded when what is drawn here goes away. */
  owner: Api.Component;
  frontmatter?: unknown;
  sectionInfo?: () => Api.MarkdownSectionInformation | null;
  embedDepth?: number;
}

const deepestEmbed = 4;
const imageExtensions = ['png', 'jpg', 'jpeg', 'gif', 'webp', 'svg', 'avif', 'bmp'];

/** Resolves when the handler's promise does. `el` is not in the document yet. */
export async function runBlockHandler(
  language: string,
  source: string,
  el: HTMLElement,
  context: RenderContext,
): Promise<void> {
  el.addClass(`block-language-${language}`);
  await context.app.blockHandlers.get(language)?.(source, el, {
    docId: Math.random().toString(16).slice(2),
    sourcePath: context.sourcePath,
    frontmatter: context.frontmatter,
    addChild: (child) => context.owner.addChild(child),
    getSectionInfo: () => context.sectionInfo?.() ?? null,
  });
}

export async function renderMarkdown(text: string, parent: HTMLElement, context: RenderContext): Promise<void> {
  const root = parent.doc.createElement('div');
  root.innerHTML = toHtml(text);
  drawCallouts(root);
  for (const link of root.querySelectorAll<HTMLElement>('a.internal-link')) {
    const target = context.app.metadataCache.getFirstLinkpathDest(
      getLinkpath(link.dataset.href ?? ''),
      context.sourcePath,
    );
    link.toggleClass('is-unresolved', !target);
  }

  const embeds = [...root.querySelectorAll<HTMLElement>('.internal-embed')];
  const blocks = [...root.querySelectorAll('pre')].map((pre) => {
    const language = pre.dataset.language ?? '';
    if (!context.app.blockHandlers.has(language)) return;
    const el = root.createDiv();
    pre.replaceWith(el);
    return runBlockHandler(language, pre.textContent, el, context);
  });
  const drawn = embeds.map((el) => drawEmbed(el, context));
  parent.append(...root.childNodes);
  await Promise.all([...blocks, ...drawn]);
}

async function drawEmbed(el: HTMLElement, { app, sourcePath, owner, embedDepth = 0 }: RenderContext): Promise<void> {
  const { path, subpath } = parseLinktext(el.getAttribute('src') ?? '');
  const file = app.metadataCache.getFirstLinkpathDest(path, sourcePath);
  if (file && imageExtensions.includes(file.extension)) {
    el.createEl('img', { attr: { src: app.vault.getResourcePath(file), alt: el.getAttribute('alt') } });
  } else if (file?.extension === 'md' && embedDepth < deepestEmbed) {
    el.addClass('markdown-embed');
    const context = { app, sourcePath: file.path, owner, embedDepth: embedDepth + 1 };
    const embedded = owner.addChild(new RenderedNote(el.createDiv('markdown-embed-content'), () => context));
    const show = () => embedded.show(partOfNote(app, file, subpath));
    embedded.registerEvent(app.metadataCache.on('changed', (changed: TFile) => changed === file && show()));
    await show();
  } else {
    el.addClass('file-embed', 'mod-empty');
    el.setText(file ? `"${path}" cannot be shown here.` : `"${path}" could not be found.`);
  }
}

function partOfNote(app: App, file: TFile, subpath: string): string {
  const text = withoutBom(app.vault.disk.peek(file.path));
  if (!subpath) return text;
  const { blocks, headings = [] } = app.metadataCache.getFileCache(file) ?? {};
  const block = blocks?.[subpath.slice(2).toLowerCase()]?.position;
  if (block) return text.slice(block.start.offset, block.end.offset);
  const first = headings.find(({ heading }) => `#${heading}` === subpath);
  if (!first) return '';
  const next = headings.slice(headings.indexOf(first) + 1).find(({ level }) => level <= first.level);
  return text.slice(first.position.start.offset, next?.position.start.offset);
}

interface DrawnSection {
  section: Section;
  el: HTMLElement;
  owner?: Component;
}

/** A note as Reading view shows it: only a section whose text has changed is drawn again. */
export class RenderedNote extends Component {
  #text = '';
  #drawn: DrawnSection[] = [];
  #nearby?: IntersectionObserver;

  /** With a `scroller`, sections far outside it are unloaded until they come near again. */
  constructor(
    private el: HTMLElement,
    private context: () => Omit<RenderContext, 'owner'>,
    scroller?: HTMLElement,
  ) {
    super();
    if (!scroller) return;
    this.#nearby = new (scroller.win as typeof window).IntersectionObserver(
      (entries) => entries.forEach((entry) => this.#scrolled(entry)),
      { root: scroller, rootMargin: '2000px' },
    );
  }

  async show(text: string): Promise<void> {
    this.#text = text;
    const unused = new Set(this.#drawn);
    const byText = new Map<string, DrawnSection[]>();
    for (const each of unused) byText.set(each.section.text, [...(byText.get(each.section.text) ?? []), each]);

    this.#drawn = splitSections(text.slice(getFrontMatterInfo(text).contentStart)).map((section) => {
      const kept = byText.get(section.text)?.shift();
      if (!kept) return { section, el: this.el.doc.createElement('div') };
      unused.delete(kept);
      return Object.assign(kept, { section });
    });
    for (const each of unused) {
      this.#erase(each);
      this.#nearby?.unobserve(each.el);
      each.el.remove();
    }

    const drawing = this.#drawn.filter(({ el }) => !el.parentNode).map((each) => this.#draw(each));
    let next = this.el.firstChild;
    for (const { el } of this.#drawn) {
      if (el === next) next = el.nextSibling;
      else this.el.insertBefore(el, next);
      this.#nearby?.observe(el);
    }
    await Promise.all(drawing);
  }

  override onunload(): void {
    this.#nearby?.disconnect();
  }

  #draw(drawn: DrawnSection): Promise<void> {
    drawn.owner = this.addChild(new Component());
    drawn.el.style.height = '';
    // A block inside a callout or a list is given the lines of the whole section.
    const sectionInfo = () => {
      const text = this.#text;
      const offset = countLineEnds(text.slice(0, getFrontMatterInfo(text).contentStart));
      return { text, lineStart: offset + drawn.section.lineStart, lineEnd: offset + drawn.section.lineEnd };
    };
    return renderMarkdown(drawn.section.text, drawn.el, { ...this.context(), owner: drawn.owner, sectionInfo });
  }

  #erase(drawn: DrawnSection): void {
    if (drawn.owner) this.removeChild(drawn.owner);
    drawn.owner = undefined;
    drawn.el.empty();
  }

  #scrolled({ target, isIntersecting, boundingClientRect }: IntersectionObserverEntry): void {
    const drawn = this.#drawn.find(({ el }) => el === target);
    if (!drawn) return;
    if (isIntersecting && !drawn.owner) void this.#draw(drawn);
    if (!isIntersecting && drawn.section.fences.length > 0 && boundingClientRect.height > 0) {
      drawn.el.style.height = `${boundingClientRect.height}px`;
      this.#erase(drawn);
    }
  }
}

export const MarkdownRenderer = {
  render: (app: App, markdown: string, el: HTMLElement, sourcePath: string, owner: Api.Component) =>
    renderMarkdown(markdown, el, { app, sourcePath, owner }),
};
