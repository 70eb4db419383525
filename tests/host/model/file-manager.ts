import type * as Api from 'obsidian';
import type { TFile, TFolder } from './files';
import { getFrontMatterInfo, type Properties, rewriteProperties } from './frontmatter';
import { parseLinktext, wikiLink } from './links';
import type { MetadataCache } from './metadata-cache';
import { splitSections } from './sections';
import { type Vault, withoutBom } from './vault';

type ImplementedApi = Pick<
  Api.FileManager,
  | 'generateMarkdownLink'
  | 'getNewFileParent'
  | 'getAvailablePathForAttachment'
  | 'processFrontMatter'
  | 'renameFile'
  | 'trashFile'
>;

export class FileManager implements ImplementedApi {
  /** The opposite of the app's setting "Use [[Wikilinks]]". */
  useMarkdownLinks = false;

  constructor(
    private vault: Vault,
    private cache: MetadataCache,
  ) {}

  generateMarkdownLink(file: TFile, sourcePath: string, subpath = '', alias = ''): string {
    const link = this.cache.fileToLinktext(file, sourcePath);
    if (!this.useMarkdownLinks) return `[[${link}${subpath}${alias && `|${alias}`}]]`;
    const address = `${link}${file.extension === 'md' ? '.md' : ''}${subpath}`.replaceAll(' ', '%20');
    return `[${alias || file.basename}](${address})`;
  }

  /** New notes and attachments go to the vault's top folder, as they do by default. */
  getNewFileParent(): TFolder {
    return this.vault.getRoot();
  }

  async getAvailablePathForAttachment(name: string): Promise<string> {
    let path = name;
    for (let copy = 1; this.vault.getAbstractFileByPath(path); copy++) path = name.replace(/(\.[^.]*)?$/, ` ${copy}$1`);
    return path;
  }

  async processFrontMatter(file: TFile, change: (properties: Properties) => void): Promise<void> {
    await this.vault.process(file, (text) => rewriteProperties(withoutBom(text), change));
  }

  trashFile(file: TFile): Promise<void> {
    return this.vault.delete(file);
  }

  async renameFile(file: TFile, path: string): Promise<void> {
    const backlinks = this.vault.getMarkdownFiles().map((note) => ({ note, spellings: this.#linksTo(file, note) }));
    await this.vault.rename(file, path);

    for (const { note, spellings } of backlinks.filter((each) => each.spellings.size > 0)) {
      const relink = (text: string) =>
        text.replace(wikiLink, (link, _embed, target: string) => {
          const { path: old } = parseLinktext(target);
          return spellings.has(old) ? link.replace(old, () => this.cache.fileToLinktext(file, note.path)) : link;
        });
      const inProperties = this.cache.getFileCache(note)?.frontmatterLinks ?? [];
      if (inProperties.some(({ original }) => relink(original) !== original)) {
        await this.processFrontMatter(note, (properties) => relinkProperties(properties, relink));
      }
      await this.vault.process(note, (text) => relinkOutsideCode(text, relink));
    }
  }

  /** Each way in which `note` spells a link to `file`. */
  #linksTo(file: TFile, note: TFile): Set<string> {
    const links = [...this.vault.disk.peek(note.path).matchAll(wikiLink)];
    const paths = links.map(([, , target = '']) => parseLinktext(target).path);
    return new Set(paths.filter((path) => path && this.cache.getFirstLinkpathDest(path, note.path) === file));
  }
}

function relinkProperties(properties: Properties, relink: (text: string) => string): void {
  for (const [key, value] of Object.entries(properties)) {
    if (typeof value === 'string' && /^\[\[[^\]]*\]\]$/.test(value)) properties[key] = relink(value);
    else if (value && typeof value === 'object') relinkProperties(value as Properties, relink);
  }
}

function relinkOutsideCode(text: string, relink: (text: string) => string): string {
  const body = withoutBom(text).slice(getFrontMatterInfo(withoutBom(text)).contentStart);
  const fences = splitSections(body).flatMap((section) => section.fences);
  const inCode = (line: number) => fences.some((fence) => fence.lineStart <= line && line <= fence.lineEnd);
  const lines = body.split('\n').map((line, number) => (inCode(number) ? line : relink(line)));
  return text.slice(0, text.length - body.length) + lines.join('\n');
}
