import AxeBuilder from '@axe-core/playwright';

/** What axe objects to on the page as it stands. */
export async function findings(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
}

/** Whatever is too wide for the box that holds it. */
export const overflowing = (page) =>
  page
    .locator('header, main, main :is(section, td, th, dt, dd), dialog, dialog > div')
    .evaluateAll((all) =>
      all.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent.slice(0, 40)),
    );
