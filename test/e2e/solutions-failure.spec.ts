import { expect, test } from '../support/e2e';
import { gallery, open, total } from '../support/solutions';
import { killWorkerAt } from '../support/workers';

const RECOVERIES = [
  ['survey', 9, (app) => expect(total(app)).toContainText('352')],
  ['countTogether', 13, (app) => expect(total(app)).toContainText('73,712')],
  ['summarise', 13, (app) => expect(total(app)).toContainText('73,712')],
  ['walk', 4, (app) => expect(gallery(app).getByRole('option').first()).toHaveAccessibleName(/b4 d3 a2 c1/)],
  ['numberSolution', 4, (app) => expect(app.button('This one, #1')).toBeVisible()],
] as const;

for (const [job, size, expectRecovery] of RECOVERIES) {
  test(`Try again carries on after a worker dies in ${job}`, async ({ app }) => {
    // With no solutions, this size leaves no work under way for the failure to strike instead.
    await open(app, 3);
    await expect(total(app)).toHaveText('0 solutions');
    await killWorkerAt(app, job);
    await app.setSize(size);
    await expect(app.page.getByRole('alert')).toContainText('The solver stopped unexpectedly');
    await app.button('Try again').click();
    await expectRecovery(app);
    await expect(app.page.getByRole('alert')).toBeHidden();
  });
}
