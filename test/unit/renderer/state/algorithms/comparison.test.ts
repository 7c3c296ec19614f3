import { expect, test } from 'vitest';
import { Comparison } from '../../../../../renderer/state/algorithms/comparison.svelte';
import { fakeAsk } from '../../../../support/services.svelte';

const newComparison = () => new Comparison(fakeAsk({ compare: (trial) => ({ ...trial, milliseconds: 1 }) }));

test('measures the quick sizes once, carries on to the last, and then starts again', async () => {
  const comparison = newComparison();
  await comparison.measureQuickSizes();
  await comparison.measureQuickSizes();
  expect([comparison.largest, comparison.measurements.length]).toEqual([10, 7 * 4]);
  await comparison.measure();
  expect([comparison.largest, comparison.measurements.length, comparison.next]).toEqual([
    13,
    10 * 4,
    undefined,
  ]);
  void comparison.measure();
  expect(comparison.measurements).toEqual([]);
});

test('keeps no measurement that comes after Stop', async () => {
  const comparison = newComparison();
  const measuring = comparison.measure();
  comparison.stop();
  await measuring;
  expect(comparison.measurements).toEqual([]);
});
