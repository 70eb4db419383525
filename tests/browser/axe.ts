import axe from 'axe-core';
import type { Locator } from 'playwright-core';

/** What axe-core finds wrong with one part of the page. */
export async function violationsIn(part: Locator): Promise<string[]> {
  const page = part.page();
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return part.evaluate(async (el) => {
    const { violations } = await Reflect.get(window, 'axe').run(el);
    return violations.flatMap(({ id, nodes }: axe.Result) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  });
}
