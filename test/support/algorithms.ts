import { expect } from '@playwright/test';

/** Goes to Algorithms, and waits until the search is ready to step. */
export async function openAlgorithms(app, search = 'Scan', size = 4) {
  const { page } = app;
  const scrubber = page.getByRole('slider', { name: 'Place in the run' });
  const view = {
    scrubber,
    speed: page.getByRole('slider', { name: 'Speed' }),
    board: page.getByRole('img', { name: /^Board with/ }),
    narration: app.card('Playback').getByRole('status'),
    litLine: app.card('Code').locator('[aria-current="step"]'),
    table: page.getByRole('grid', { name: 'Dry run' }),
    tree: page.getByRole('tree'),
    choose: (name) => page.getByRole('radio', { name, exact: true }).click(),
    goTo: (step) => scrubber.fill(String(step)),
    expectStep: (step) => expect(scrubber).toHaveValue(String(step)),
  };
  await app.show('Algorithms');
  await view.choose(search);
  await app.setSize(size);
  await expect(app.button('Play')).toBeEnabled({ timeout: 30_000 });
  return view;
}
