import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { narrateEntry } from '../../voyage/narration/narrate-entry';
import type { Voyage } from '../../voyage/model/voyage';
import { runInSlices } from '../forecast/slices';

/** So many entries can be put into words within a frame. */
export const TOLD_AT_ONCE = 50;

/** Puts a long log into words in the background, newest first. True once it is cheap to go through it all. */
export function useTold(voyage: Voyage, forPlayers: boolean, shownIn: RefObject<Element | null>): boolean {
  const [told, setTold] = useState({ count: 0, forPlayers });
  useEffect(() => {
    const win = shownIn.current?.ownerDocument.defaultView;
    let index = voyage.entries.length;
    if (!win) return undefined;
    return runInSlices(win, (hasTime) => {
      while (index > 0 && hasTime()) narrateEntry(voyage, --index, forPlayers);
      if (!index) setTold({ count: voyage.entries.length, forPlayers });
      return index > 0;
    });
  }, [voyage, forPlayers]);
  return voyage.entries.length - (told.forPlayers === forPlayers ? told.count : 0) <= TOLD_AT_ONCE;
}
