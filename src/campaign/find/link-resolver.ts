// Obsidian does not update links inside a code block, so the log's header keeps a copy of each, which it does update.
import { type Diagnostic, DiagnosticError, errorAt, type NoteEdit, THIS_NOTE, warningAt } from '../../note/diagnostic';
import { linkTargetsIn, retargetLinks } from '../../note/markdown/retarget-links';
import { noteName } from '../../note/markdown/note-name';
import type { BlockLocation } from '../notes/block-location';
import type { NoteCache } from '../notes/note-cache';
import { blockEdit, headerEdit } from '../notes/note-edits';
import type { LogPartInNote } from '../notes/note-snapshot';

interface LinkUse {
  /** The note that it was typed in. */
  readonly from: string;
  /** Where its text leads now. */
  readonly byText?: string;
  /** Where it led when the voyage was last played, if it was there then. Otherwise the same as `byText`. */
  readonly target?: string;
}

/** The whole path, so that a nearer note with the same title cannot take the link over. */
const linkByPath = (path: string): string => path.replace(/\.md$/, '');

export const describeGoneNote = (link: string): string =>
  `This voyage has drawn on the note "${link}", which is gone. Restore it, let it finish syncing, or link to its new name in the block.`;

/** Resolves the links of one set-up to the notes that its log has drawn on, and records each use. */
export class LinkResolver {
  private readonly uses = new Map<string, LinkUse>();

  constructor(
    private readonly cache: NoteCache,
    private readonly block: BlockLocation,
    /** The part that was played last. */
    private readonly holder: LogPartInNote | undefined,
  ) {}

  /** Throws if the voyage has drawn on a note that is gone. */
  readonly resolve = (link: string, from: string): string | undefined => {
    const { byText, target } = this.use(link, from);
    const recorded = this.holder?.part.links?.get(link);
    if (target === undefined && recorded !== undefined)
      throw new DiagnosticError(this.goneError(link, recorded, byText));
    return target;
  };

  /** What the log's header should hold, and a warning for each link whose text is out of date. */
  finish(names: ReadonlySet<string>): { links: Map<string, string>; warnings: Diagnostic[] } {
    // Links to places are only shown, so nothing has resolved them yet.
    for (const link of linkTargetsIn(this.block.source)) this.use(link, this.block.path);
    const links = new Map<string, string>();
    const warnings: Diagnostic[] = [];
    for (const [link, { from, byText, target }] of this.uses) {
      if (target !== undefined) links.set(link, linkByPath(target));
      if (target !== undefined && target !== byText)
        warnings.push(this.renameWarning(link, from, target, byText, names));
    }
    return { links, warnings };
  }

  private use(link: string, from: string): LinkUse {
    const byText = this.cache.vault.resolve(link, from);
    const known = this.uses.get(link);
    // The same text can lead elsewhere from another folder. Only its first use is recorded.
    if (known) return known.byText === byText ? known : { from, byText, target: byText };
    const recorded = this.holder?.part.links?.get(link);
    const target =
      recorded === undefined ? byText : this.cache.resolveThroughRenames(recorded, this.holder?.note.path ?? from);
    this.uses.set(link, { from, byText, target });
    return { from, byText, target };
  }

  /** Takes a link out of the header, and puts `added` in. */
  private recordEdits(link: string, added?: [string, string]): NoteEdit[] {
    const { holder } = this;
    const links = [...(holder?.part.links ?? [])].filter(([other]) => other !== link);
    return holder ? [headerEdit(holder, { links: new Map(added ? [...links, added] : links) })] : [];
  }

  private goneError(link: string, recorded: string, byText: string | undefined): Diagnostic {
    const repair = byText
      ? { label: `Use ${linkByPath(byText)}`, preview: 'The days to come use what that note says.' }
      : {
          label: `Go on without ${noteName(recorded)}`,
          preview:
            "Past days stay as they are. The days to come do without what that note said, such as a hull, a crew or a sailor's numbers. Rules and tables need a new link.",
        };
    return errorAt(THIS_NOTE, describeGoneNote(recorded), [{ ...repair, edits: this.recordEdits(link) }]);
  }

  private renameWarning(
    link: string,
    from: string,
    target: string,
    byText: string | undefined,
    names: ReadonlySet<string>,
  ): Diagnostic {
    const newLink = this.cache.vault.linkTo(target, from);
    const retarget = (text: string): string => retargetLinks(text, link, newLink, names);
    const textEdit = from === this.block.path ? blockEdit(this.block, retarget) : { path: from, apply: retarget };
    const mend = {
      label: 'Mend the link',
      edits: [textEdit, ...this.recordEdits(link, [newLink, linkByPath(target)])],
    };
    const adopt = byText ? [{ label: `Use the other ${noteName(byText)}`, edits: this.recordEdits(link) }] : [];
    const message = `The link to "${link}" is out of date. The voyage goes on with the same note, which is now "${linkByPath(target)}".`;
    return warningAt(THIS_NOTE, message, [mend, ...adopt]);
  }
}
