// A plugin that only reports what the host does to it.
import {
  type Editor,
  type EditorPosition,
  EditorSuggest,
  type EditorSuggestContext,
  MarkdownRenderChild,
  type MarkdownPostProcessorContext,
  Modal,
  Plugin,
  PluginSettingTab,
  type SettingDefinitionItem,
} from 'obsidian';

export interface Probe {
  runs: { attached: boolean; sourcePath: string; frontmatter: unknown; lines: () => number[] | null }[];
  loaded: number;
  clicks: number;
}

declare global {
  var probe: Probe;
}

class Winds extends EditorSuggest<string> {
  onTrigger(cursor: EditorPosition, editor: Editor) {
    const ch = editor.getLine(cursor.line).lastIndexOf('@');
    const start = { line: cursor.line, ch };
    return ch < 0 ? null : { start, end: cursor, query: editor.getRange(start, cursor).slice(1) };
  }

  getSuggestions({ query }: EditorSuggestContext) {
    return ['north', 'northeast', 'south'].filter((wind) => wind.startsWith(query));
  }

  renderSuggestion(wind: string, el: HTMLElement) {
    el.setText(wind);
  }

  selectSuggestion(wind: string) {
    this.context?.editor.replaceRange(wind, this.context.start, this.context.end);
    this.close();
  }
}

class Settings extends PluginSettingTab {
  override getSettingDefinitions(): SettingDefinitionItem[] {
    return [{ name: 'Units', control: { type: 'dropdown', key: 'units', options: { km: 'Kilometres', mi: 'Miles' } } }];
  }
}

async function drawBlock(source: string, el: HTMLElement, context: MarkdownPostProcessorContext) {
  const lines = () => {
    const info = context.getSectionInfo(el);
    return info && [info.lineStart, info.lineEnd];
  };
  probe.runs.push({
    attached: el.isConnected,
    sourcePath: context.sourcePath,
    frontmatter: context.frontmatter,
    lines,
  });

  const child = new MarkdownRenderChild(el);
  child.onload = () => probe.loaded++;
  child.onunload = () => probe.loaded--;
  context.addChild(child);

  el.createEl('button', { text: 'Press' }).addEventListener('click', () => probe.clicks++);
  if (source === 'guarded') {
    for (const type of ['pointerdown', 'mousedown', 'click'])
      el.addEventListener(type, (event) => event.stopPropagation());
  }
  if (source === 'slow') {
    await new Promise((resolve) => setTimeout(resolve, 300));
    el.createDiv({ text: 'Drawn late' });
  }
}

export default class ProbePlugin extends Plugin {
  override async onload() {
    globalThis.probe = { runs: [], loaded: 0, clicks: 0 };
    this.settings = (await this.loadData()) ?? {};
    this.registerMarkdownCodeBlockProcessor('probe', drawBlock);
    this.registerEditorSuggest(new Winds(this.app));
    this.addSettingTab(new Settings(this.app, this));
    this.addCommand({ id: 'sign', name: 'Sign', editorCallback: (editor) => editor.replaceSelection('Signed') });
    this.addCommand({ id: 'hail', name: 'Hail', callback: () => new Modal(this.app).setTitle('Ahoy').open() });
  }
}
