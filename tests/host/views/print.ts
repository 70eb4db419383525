import { renderMarkdown } from '../markdown/render';
import type { App } from '../model/app';
import { Component } from '../model/component';
import { getFrontMatterInfo } from '../model/frontmatter';
import type { MarkdownView } from '../model/markdown-view';

/** Draws a note as PDF export does: with no section info, and awaiting every block. Unload the result when done. */
export async function drawForPrint(app: App, { file, note }: MarkdownView): Promise<Component> {
  const el = createDiv('print');
  const owner = new Component();
  void owner.load();
  owner.register(() => el.remove());
  const page = el.createDiv('markdown-preview-view markdown-rendered');
  page.createEl('h1', { text: file.basename });
  document.body.append(el);
  const body = note.text.slice(getFrontMatterInfo(note.text).contentStart);
  await renderMarkdown(body, page, { app, sourcePath: file.path, owner });
  return owner;
}
