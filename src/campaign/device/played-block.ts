import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { BlockIdentity } from '../../note/block';
import type { DeviceStore } from '../vault';

const KEY = 'voyage:played';
const schema = v.fallback(v.nullable(v.object({ path: v.string(), name: v.string() })), null);

/** Tells a block from the others in its note, and outlasts edits to its set-up. */
export const blockNameOf = ({ name, continues }: BlockIdentity): string =>
  name ?? (continues ? `continues ${continues.voyage ?? ''}` : '');

/** The block in which this device last played, which the players' window follows. */
export class PlayedBlock {
  private readonly block;

  constructor(private readonly store: DeviceStore) {
    this.block = signal(v.parse(schema, store.load(KEY)));
  }

  get value(): { readonly path: string; readonly name: string } | null {
    return this.block.value;
  }

  set(path: string, name: string): void {
    const known = this.block.peek();
    if (known?.path !== path || known.name !== name) this.store.save(KEY, (this.block.value = { path, name }));
  }

  /** The block may have been edited, so whoever follows it looks for it again. */
  onNoteChanged(path: string): void {
    const known = this.block.peek();
    if (known?.path === path) this.block.value = { ...known };
  }

  rename(from: string, to: string): void {
    const known = this.block.peek();
    if (known?.path === from) this.set(to, known.name);
  }
}
