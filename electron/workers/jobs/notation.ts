import type { Content } from '@shared/exchange/content';
import { takeIn } from '@shared/exchange/take-in';

export const notationJobs = {
  takeIn: (content: Content) => takeIn(content),
};
