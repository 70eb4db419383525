import axe from 'axe-core';
import type { Locator } from 'playwright-core';

/** What axe-core finds wrong with one part of the page. */
export async function violationsIn(part: Locator): Promise<string[]> {
  const page = part.page();
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  // A theme answers for the contrast of its own colours.
  const rules = { 'color-contrast': { enabled: !process.env.VOYAGE_THEME } };
  return part.evaluate(async (el, rules) => {
    const { violations } = await Reflect.get(window, 'axe').run(el, { rules });
    return violations.flatMap(({ id, nodes }: axe.Result) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  }, rules);
}
