import axe from 'axe-core';

/** The dark theme changes only colours, so only axe's rules about colour run again there. */
const RULES = { light: {}, dark: { runOnly: ['color-contrast', 'link-in-text-block'] } };

/** What axe objects to on the page as it stands, in either theme. */
export async function findings(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const found = [];
  for (const [colorScheme, rules] of Object.entries(RULES)) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const violations = await page.evaluate(
      async (rules) => (await window.axe.run({ ...rules, resultTypes: ['violations'] })).violations,
      rules,
    );
    for (const { id, nodes } of violations)
      found.push(`${colorScheme}, ${id}: ${nodes.map(({ html }) => html).join(' ')}`);
  }
  return found;
}

/** Whatever is too wide for the box that holds it. */
export const overflowing = (page) =>
  page
    .locator('header, main, main :is(section, td, th, dt, dd), dialog, dialog > div')
    .evaluateAll((all) =>
      all.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent.slice(0, 40)),
    );
