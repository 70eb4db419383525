import { parseLinktext } from 'obsidian';
import { findBlocks } from '../../note/block';
import { printChartFile } from '../../review/chart/svg-file';
import type { ReadyView } from '../../campaign/view';
import { noteName } from '../../note/markdown/note-name';
import {
  chartName,
  type ExportedSection,
  sectionName,
  findSection,
  writeSection,
} from '../../review/ships-log/exported-section';
import { type LinkPrinter, printWikilink } from '../../review/ships-log/markdown';
import { type Edition, printShipsLog } from '../../review/ships-log/ships-log';
import { projectVoyage } from '../../voyage/players/projection';
import type { Services } from '../services';

type Files = Pick<Services, 'app' | 'vault'>;

export interface ExportRequest {
  readonly ready: ReadyView;
  readonly edition: Edition;
  /** The note that the tracker stands in. */
  readonly from: string;
}

/** A file to write a copy into, and what it held when it was looked at. */
interface Target {
  readonly path: string;
  /** The copy's name. */
  readonly name: string;
  readonly isNew: boolean;
  readonly earlier?: ExportedSection;
}

/** A write that has been looked into but not made. */
export interface PreparedExport {
  readonly path: string;
  /** The files in which it would replace a copy that somebody has edited. */
  readonly edited: readonly string[];
  write(): Promise<void>;
}

/** Links for the note at `path`, in the style that the vault is set to. One that leads nowhere yet is a wikilink. */
const linksFrom =
  (path: string, { app, vault }: Files, { setupPath }: ReadyView): LinkPrinter =>
  (link, alias, from = setupPath) => {
    const { path: note, subpath } = parseLinktext(link);
    const file = app.vault.getFileByPath(note ? (vault.resolve(note, from) ?? '') : from);
    if (!file) return printWikilink(link, alias);
    const isPlain = !subpath && alias === vault.linkTo(file.path, path);
    return app.fileManager.generateMarkdownLink(file, path, subpath, isPlain ? '' : alias).replace(/^!/, '');
  };

/** Without the chart, which would be a file that nobody asked for. */
export const forClipboard = (files: Files, { ready, edition, from }: ExportRequest): string =>
  printShipsLog(ready, edition, linksFrom(from, files, ready));

/** Some systems refuse these characters in a file's name, and the rest would break a link to it. */
const fileName = (text: string): string =>
  text
    .replace(/[\p{Cc}\s\\/:*?"<>|#^[\]%`]+/gu, ' ')
    .replace(/^[. ]+/, '')
    .trim();

function titleOf({ ready, edition }: ExportRequest, what: string): string {
  const name = [...fileName(ready.name)].slice(0, 50).join('') || 'Voyage';
  return fileName(`${name} ${what}${edition.forPlayers ? ' for players' : ''}`);
}

async function targetAt({ app, vault }: Files, path: string, name: string): Promise<Target> {
  const isNew = !app.vault.getAbstractFileByPath(path);
  let earlier: ExportedSection | undefined;
  // An update that changes nothing, because unlike a read it sees what was typed a moment ago.
  if (!isNew)
    await vault.update(path, (text) => {
      earlier = findSection(text, name);
      return text;
    });
  return { path, name, isNew, earlier };
}

/** The first of "Log", "Log 2" and so on that holds this copy or is free: nobody else's file is touched. */
async function ownFile(
  files: Files,
  folder: string,
  title: string,
  extension: string,
  name: string,
  mayReplace = (_file: string): boolean => true,
): Promise<Target> {
  for (let number = 1; ; number++) {
    const file = `${title}${number > 1 ? ` ${number}` : ''}.${extension}`;
    const target = await targetAt(files, `${folder}/${file}`.replace(/^\/+/, ''), name);
    if (target.isNew || (target.earlier && mayReplace(file))) return target;
  }
}

/** A chart is replaced only together with the copy that it was written for, and that still shows it. */
async function chartTarget(files: Files, request: ExportRequest, note: Target): Promise<Target> {
  const title = titleOf(request, 'chart');
  const attachment = await files.app.fileManager.getAvailablePathForAttachment(`${title}.svg`, request.from);
  const isShown = (file: string): boolean =>
    [`${file}]]`, `${file.replaceAll(' ', '%20')})`].some((link) => note.earlier?.text.includes(link));
  return ownFile(files, attachment.replace(/\/?[^/]*$/, ''), title, 'svg', chartName(note.name, note.path), isShown);
}

const lastBlockOf = (text: string): string | undefined => findBlocks(text).at(-1)?.source.trim();

async function writeTarget(
  { app, vault }: Files,
  { path, name, isNew, earlier }: Target,
  contents: string,
): Promise<void> {
  if (isNew) return void (await app.vault.create(path, writeSection('', name, contents)));
  const isAsSeen = (text: string): boolean => findSection(text, name)?.text === earlier?.text;
  const change = (text: string): string => {
    if (!isAsSeen(text) && findSection(text, name)?.isEdited)
      throw new Error(`${path} has just been edited. Try again.`);
    const written = writeSection(text, name, contents);
    if (lastBlockOf(written) !== lastBlockOf(text))
      throw new Error('The last voyage block is not closed. End it with ``` first.');
    return written;
  };
  await vault.update(path, change, (text) => (isAsSeen(text) ? change(text) : text));
}

export async function prepareExport(
  files: Files,
  request: ExportRequest,
  into: 'this note' | 'new note',
): Promise<PreparedExport> {
  const { ready, edition, from } = request;
  const name = sectionName(ready, edition);
  const title = titleOf(request, edition.recap ? `recap of ${noteName(edition.recap.path)}` : "ship's log");
  const note =
    into === 'this note'
      ? await targetAt(files, from, name)
      : await ownFile(files, files.app.fileManager.getNewFileParent(from).path, title, 'md', name);
  const chart = edition.recap ? undefined : await chartTarget(files, request, note);
  return {
    path: note.path,
    edited: [note, chart].flatMap((target) => (target?.earlier?.isEdited ? [target.path] : [])),
    async write() {
      if (chart)
        await writeTarget(
          files,
          chart,
          printChartFile(edition.forPlayers ? projectVoyage(ready.voyage) : ready.voyage),
        );
      await writeTarget(files, note, printShipsLog(ready, edition, linksFrom(note.path, files, ready), chart?.path));
    },
  };
}
