export type Contents = string | Uint8Array<ArrayBuffer>;

export const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/** The files beneath a vault: one operation at a time, with faults that a test can arrange. */
export class Disk {
  /** How long every operation takes. With null it takes no timer at all, for timings that leave the disk aside. */
  latencyMs: number | null = 0;
  reads = 0;
  writes = 0;
  onStore?: (path: string, contents: Contents | null) => void;
  readonly files: Map<string, Contents>;
  #queue: Promise<unknown> = Promise.resolve();
  #faults: (() => Promise<void>)[] = [];

  constructor(files: Record<string, Contents>) {
    this.files = new Map(Object.entries(files));
  }

  /** Faults queue up: each applies to one write, in order. */
  slowNextWrite(ms: number): void {
    this.#faults.push(() => sleep(ms));
  }

  failNextWrite(message = 'ENOSPC: no space left on device'): void {
    this.#faults.push(() => Promise.reject(new Error(message)));
  }

  inTurn<T>(operation: () => T | Promise<T>): Promise<T> {
    const result = this.#queue.then(() => (this.latencyMs === null ? null : sleep(this.latencyMs))).then(operation);
    this.#queue = result.catch(() => null);
    return result;
  }

  /** A file's text at this instant, byte order mark and all. Not counted as a read. */
  peek(path: string): string {
    const contents = this.files.get(path);
    if (contents === undefined) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
    return typeof contents === 'string' ? contents : new TextDecoder('utf-8', { ignoreBOM: true }).decode(contents);
  }

  async write(path: string, contents: Contents): Promise<void> {
    await this.#faults.shift()?.();
    this.writes++;
    this.store(path, contents);
  }

  store(path: string, contents: Contents | null): void {
    if (contents === null) this.files.delete(path);
    else this.files.set(path, contents);
    this.onStore?.(path, contents);
  }
}
