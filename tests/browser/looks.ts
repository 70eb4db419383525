import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { expect } from 'vitest';
import { violationsIn } from './axe';
import type { Obsidian } from './obsidian';
import type { TrackerPage } from './tracker-page';

/** Set to a folder, to have a picture of every state saved there. */
const PICTURES = process.env.VOYAGE_PICTURES;
export const FINGERTIP = 44;

/** Whatever sticks out of the tracker, and at a phone's width any control smaller than a fingertip. */
export function misfits({ root }: TrackerPage, width: number): Promise<string[]> {
  return root.evaluate(
    (el, target) => {
      const frame = el.getBoundingClientRect();
      return [...el.querySelectorAll<HTMLElement>(':not(svg *, option, .voyage-name *)')].flatMap((part) => {
        const isControl = part.matches('button, select, textarea, input[type=text], .voyage-options label');
        const { left, right, width, height } = part.getBoundingClientRect();
        const isSmall = isControl && Math.min(width, height) < target - 0.5;
        const isClipped = part.matches('button, .voyage-vital > *') && part.scrollWidth > part.clientWidth + 1;
        const sticksOut = left < frame.left - 0.5 || right > frame.right + 0.5;
        return width && (isSmall || isClipped || sticksOut) ? [part.outerHTML.slice(0, 200)] : [];
      });
    },
    width < 600 ? FINGERTIP : 0,
  );
}

/** Shows a part of the page in dark and then in light, for `check` and for the pictures called `name`. */
export async function inBothThemes(
  app: Obsidian,
  part: Locator,
  name: string,
  check: (theme: string) => Promise<void>,
): Promise<void> {
  for (const theme of ['dark', 'light'] as const) {
    await app.setTheme(theme);
    await check(theme);
    if (PICTURES) await part.screenshot({ path: join(PICTURES, `${name}-${theme}.png`) });
  }
}

export const passesAxe = ({ app, root }: TrackerPage, name: string): Promise<void> =>
  inBothThemes(app, root, name, async (theme) => {
    expect.soft(await violationsIn(root), `${name}, ${theme}`).toEqual([]);
  });
