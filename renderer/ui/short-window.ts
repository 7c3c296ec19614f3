import { MediaQuery } from 'svelte/reactivity';

/** Such a window needs all of its panel for cards, so the rule goes under the board. */
export const shortWindow = new MediaQuery(
  '(400px <= height < 560px) and (600px <= width), (400px <= height < 680px) and (600px <= width < 1160px)',
);
