import type * as Api from 'obsidian';

export function normalizePath(path: string): string {
  const parts = path.split(/[\\/]/).filter(Boolean);
  return (
    parts
      .join('/')
      .replace(/[\u00a0\u202f]/g, ' ')
      .normalize() || '/'
  );
}

export const fileName = (path: string) => path.slice(path.lastIndexOf('/') + 1);
export const folderPath = (path: string) => normalizePath(path.slice(0, path.lastIndexOf('/') + 1));

export abstract class TAbstractFile implements Api.TAbstractFile {
  parent: TFolder | null = null;

  constructor(
    public vault: Api.Vault,
    public path: string,
  ) {}

  get name(): string {
    return fileName(this.path);
  }
}

export class TFile extends TAbstractFile implements Api.TFile {
  stat = { ctime: Date.now(), mtime: Date.now(), size: 0 };

  get basename(): string {
    return this.name.replace(/\.[^.]*$/, '');
  }

  get extension(): string {
    return this.name.slice(this.basename.length + 1).toLowerCase();
  }
}

export class TFolder extends TAbstractFile implements Api.TFolder {
  children: TAbstractFile[] = [];

  isRoot(): boolean {
    return this.path === '/';
  }
}
