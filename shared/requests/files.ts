import * as v from 'valibot';
import { takes } from './request';

export const fileRequests = {
  copyText: takes(v.string()).gives(),
};
