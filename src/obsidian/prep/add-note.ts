import { normalizePath } from 'obsidian';
import type { FormHost } from '../../ui/prep/form-host';
import type { Services } from '../services';

/** Every ready-made note has this heading, so it tells the GM's copy from another note with the same title. */
const EACH_DAY = /^#+\s*each day/im;

export const noteAdder =
  ({ app, vault, shell }: Services): FormHost['addNote'] =>
  async ({ title, text }, from) => {
    for (let number = 1; ; number++) {
      const name = number > 1 ? `${title} ${number}` : title;
      const found = vault.resolve(name, from);
      if (found && !EACH_DAY.test((await vault.read(found)) ?? '')) continue;
      const path = found ?? normalizePath(`${app.fileManager.getNewFileParent(from).path}/${name}.md`);
      if (!found) await app.vault.create(path, text);
      shell.notify(found ? `Using your note ${name}, as it is.` : `Added the note ${name}. It is yours to change.`);
      return vault.linkTo(path, from);
    }
  };
