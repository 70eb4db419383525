import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser, Locator, Page } from 'playwright-core';
import { type Files, pluginFiles } from '../../scripts/plugin-files';
import type {} from '../host/host';
import type { Mode } from '../host/model/markdown-view';
import { hostFiles, serveHost, type ServeOptions } from '../host/serve';
import { launchChromium } from './chromium';

export interface Options extends Partial<Pick<ServeOptions, 'open' | 'mode' | 'theme' | 'demo'>> {
  /** The vault. Its first note is opened, unless `open` names another or is null. */
  files: ServeOptions['vault'];
  /** At 600 px or less the app is a phone, with touch. */
  width?: number;
  height?: number;
  deviceScaleFactor?: number;
  /** A folder holding main.js, manifest.json and styles.css, or those files. By default, this checkout's plugin. */
  plugin?: string | Files;
  /** A theme's stylesheet. By default, the file that `VOYAGE_THEME` names, if any. */
  themeCss?: string;
  /** A browser to share. By default one is launched, and closed with the app. */
  browser?: Browser;
}

async function readFolder(folder: string): Promise<Files> {
  const names = await readdir(folder);
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await readFile(join(folder, name))])));
}

async function program(plugin: Options['plugin']): Promise<Files> {
  const built = process.env.VOYAGE_BUILD;
  plugin ??= built ? join(built, 'plugin') : await pluginFiles();
  return {
    ...(await (built ? readFolder(join(built, 'host')) : hostFiles())),
    ...(typeof plugin === 'string' ? await readFolder(plugin) : plugin),
  };
}

/** Web fonts and images are left out, since a network request fails the test. */
async function themeFile(css?: string): Promise<Uint8Array> {
  const path = process.env.VOYAGE_THEME;
  css ??= path ? await readFile(path, 'utf8') : '';
  return Buffer.from(css.replace(/@import[^\n]*|url\(\s*['"]?https?:[^)]*\)/g, ''));
}

/** Starts a fresh app, for a script. Tests use `openObsidian`, which also closes it. */
export async function launchObsidian(options: Options): Promise<Obsidian> {
  const { files, plugin, browser: shared, width = 900, height = 900, deviceScaleFactor, themeCss, ...launch } = options;
  const open = Object.keys(files).find((path) => path.endsWith('.md')) ?? null;
  const site: ServeOptions = {
    open,
    mode: 'live',
    theme: 'light',
    ...launch,
    vault: files,
    program: { ...(await program(plugin)), 'theme.css': await themeFile(themeCss) },
  };
  const browser = shared ?? (await launchChromium());
  const { server, url } = await serveHost(site);
  const context = await browser.newContext({
    viewport: { width, height },
    deviceScaleFactor,
    hasTouch: width <= 600,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  context.setDefaultTimeout(20_000);
  // tsx wraps named functions in this helper, even those sent to `page.evaluate`.
  await context.addInitScript('globalThis.__name = (named) => named');

  const problems: string[] = [];
  context.on('weberror', (event) => problems.push(event.error().stack ?? event.error().message));
  await context.route(
    (address) => !address.href.startsWith(url),
    (route) => {
      problems.push(`Network request to ${route.request().url()}`);
      return route.abort();
    },
  );

  const app = new Obsidian(await context.newPage(), problems, async () => {
    await (shared ? context : browser).close();
    server.close();
  });
  try {
    await app.page.goto(url);
    await app.started();
  } catch (error) {
    await app.close();
    throw error;
  }
  return app;
}

/** Drives the stand-in for Obsidian. Where a path is optional, it is that of the active pane's note. */
export class Obsidian {
  constructor(
    readonly page: Page,
    /** Uncaught errors and outside requests. `close` throws if any are left. */
    readonly problems: string[],
    private stop: () => Promise<void>,
  ) {}

  async close(): Promise<void> {
    await this.stop();
    if (this.problems.length > 0) throw new Error(`The page had problems:\n${this.problems.join('\n')}`);
  }

  async started(): Promise<void> {
    await this.page.waitForFunction(() => 'host' in globalThis);
  }

  /** Quits and starts again, keeping the vault, local storage and open panes. */
  async restart(): Promise<void> {
    await this.page.evaluate(() => host.quit());
    await this.page.reload();
    await this.started();
  }

  /** Waits until typing is saved, and editors and the metadata cache have caught up. */
  settle(): Promise<void> {
    return this.page.evaluate(() => host.settle());
  }

  /** A file as it is on disk, once the writes already queued are done. */
  read(path?: string): Promise<string> {
    return this.page.evaluate((path) => {
      const { disk } = host.app.vault;
      return disk.inTurn(() => disk.peek(host.file(path).path));
    }, path);
  }

  /** Changes or creates a file from outside, as Sync does. */
  write(path: string, text: string): Promise<void> {
    return this.page.evaluate(({ path, text }) => host.app.vault.writeFromOutside(path, text), { path, text });
  }

  paths(): Promise<string[]> {
    return this.page.evaluate(() => host.app.vault.getFiles().map((file) => file.path));
  }

  rename(from: string, to: string): Promise<void> {
    return this.page.evaluate(({ from, to }) => host.app.fileManager.renameFile(host.file(from), to), { from, to });
  }

  delete(path?: string): Promise<void> {
    return this.page.evaluate((path) => host.app.vault.delete(host.file(path)), path);
  }

  failNextWrite(message?: string): Promise<void> {
    return this.page.evaluate((message) => host.app.vault.disk.failNextWrite(message), message);
  }

  slowNextWrite(ms: number): Promise<void> {
    return this.page.evaluate((ms) => host.app.vault.disk.slowNextWrite(ms), ms);
  }

  /** Reads by the plugin, and writes by the plugin or an editor, since the app started. */
  diskCounts(): Promise<{ reads: number; writes: number }> {
    return this.page.evaluate(() => ({ reads: host.app.vault.disk.reads, writes: host.app.vault.disk.writes }));
  }

  /** The active pane's text, saved or not. */
  editorText(): Promise<string> {
    return this.page.evaluate(() => host.pane.getViewData());
  }

  /** Puts the cursor after the first match in the note's body, or else in its frontmatter; by default, at the end. */
  placeCursor(after?: string): Promise<void> {
    return this.#select(after, false);
  }

  /** Types key by key, so the editor indents new lines. Nothing is saved for two seconds. */
  async type(text: string, { after }: { after?: string } = {}): Promise<void> {
    await this.placeCursor(after);
    await this.page.keyboard.type(text);
  }

  /** Pastes over some text, then moves the cursor to the note's end so that an edited block is drawn again. */
  async replace(old: string, text: string): Promise<void> {
    await this.#select(old, true);
    await this.page.evaluate((text) => host.pane.editor.replaceSelection(text), text);
    await this.placeCursor();
  }

  /** Edits a row of the Properties panel, which rewrites the whole frontmatter. */
  async setProperty(key: string, value: string): Promise<void> {
    const input = this.page.locator(`.metadata-property[data-property-key="${key}"] input:visible`).first();
    await input.fill(value);
    await input.press('Enter');
    await this.settle();
  }

  /** By id or name, such as 'resolve-day' or 'Resolve day'. Throws if the palette would not offer it. */
  command(idOrName: string): Promise<void> {
    return this.page.evaluate((wanted) => host.runCommand(wanted), idOrName);
  }

  commands(): Promise<string[]> {
    return this.page.evaluate(() => host.commandNames());
  }

  /** Every notice shown since the app started. */
  notices(): Promise<string[]> {
    return this.page.evaluate(() => host.notices);
  }

  openSettings(): Promise<void> {
    return this.page.evaluate(() => host.openSettings());
  }

  setTheme(theme: 'light' | 'dark'): Promise<void> {
    return this.page.evaluate((theme) => host.setTheme(theme), theme);
  }

  /** The main window's panes, from the left. */
  pane(index = 0): Locator {
    return this.page.locator('.workspace-leaf-content').nth(index);
  }

  activePath(): Promise<string | undefined> {
    return this.page.evaluate(() => host.app.workspace.getActiveFile()?.path);
  }

  /** Opens a note in the active pane. */
  open(path: string): Promise<void> {
    return this.page.evaluate((path) => void host.layout.open(host.file(path)), path);
  }

  closePane(): Promise<void> {
    return this.page.evaluate(() => host.app.workspace.close(host.pane));
  }

  setMode(mode: Mode): Promise<void> {
    return this.page.evaluate((mode) => host.pane.setMode(mode), mode);
  }

  scrollTo(end: 'top' | 'bottom'): Promise<void> {
    return this.page.evaluate(async (end) => {
      const scroller = host.pane.contentEl.firstElementChild;
      // Over a few frames, as a person does: an editor that has only just opened can miss a single jump.
      for (let frame = 0; frame < 4; frame++) {
        scroller?.scrollTo({ top: end === 'top' ? 0 : scroller.scrollHeight });
        await new Promise(requestAnimationFrame);
      }
    }, end);
  }

  /** Opens a pane on the right, which becomes the active one. */
  async split(target: { path?: string; mode?: Mode } = {}): Promise<Locator> {
    await this.page.evaluate(({ path, mode }) => void host.layout.split(host.file(path), mode), target);
    return this.pane((await this.page.locator('.workspace-leaf-content').count()) - 1);
  }

  async popOut(target: { path?: string; mode?: Mode } = {}): Promise<Page> {
    const [popup] = await Promise.all([
      this.page.waitForEvent('popup'),
      this.page.evaluate(({ path, mode }) => host.layout.popOut(host.file(path), mode), target),
    ]);
    return popup;
  }

  async canvasCard(markdown: string): Promise<Locator> {
    await this.page.evaluate((markdown) => host.layout.addCanvasCard(markdown), markdown);
    return this.page.locator('.canvas-node').last();
  }

  /** Draws the active note as PDF export does, and shows the page as printed until `endPrint`. */
  async print(): Promise<Locator> {
    await this.page.evaluate(() => host.print());
    await this.page.emulateMedia({ media: 'print' });
    return this.page.locator('.print');
  }

  async endPrint(): Promise<void> {
    await this.page.emulateMedia({ media: null });
    await this.page.evaluate(() => host.endPrint());
  }

  #select(text: string | undefined, whole: boolean): Promise<void> {
    return this.page.evaluate(({ text, whole }) => host.select(text, whole), { text, whole });
  }
}
