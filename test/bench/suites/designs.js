import { offersFor } from '@shared/design/offers';
import { findDesign } from '@shared/design/recognise';
import { PROVEN_SEEDS, tryDesign } from '@shared/generate/designed';
import { generate } from '@shared/generate/generate';
import { allRight, atMost, median } from '../measure.js';

/** Makes every offer once, with a new seed on each run. `EVERY=n` takes only every nth. */
export default async function* () {
  const offers = offersFor({}).filter((_, at) => at % Number(process.env.EVERY ?? 1) === 0);
  const seed = crypto.randomUUID();
  const runs = offers.map((offer) => {
    const before = process.cpuUsage();
    const { value } = generate({ ...offer, design: offer.design.name, seed });
    const { user, system } = process.cpuUsage(before);
    const right = value?.level === offer.level && findDesign(value.position)?.design === offer.design;
    return { right, ms: (user + system) / 1000 };
  });
  const times = runs.map(({ ms }) => ms);
  yield allRight(
    'designed puzzles at their level, and recognised',
    runs.map(({ right }) => right),
  );
  yield atMost('a designed puzzle, median CPU time', median(times), 300);
  yield atMost('a designed puzzle, worst CPU time', Math.max(...times), 2000);
  yield allRight(
    'offers whose proven seeds still give a puzzle',
    offers.map((offer) => PROVEN_SEEDS.every((proven) => tryDesign(offer, proven))),
  );
}
