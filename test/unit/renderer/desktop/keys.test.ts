import { expect, test } from 'vitest';
import { commandFor } from '../../../../renderer/desktop/keys';

test.each([
  ['AZERTY', { key: '&', code: 'Digit1', ctrlKey: true }, 'play'],
  ['AZERTY', { key: '"', code: 'Digit3', ctrlKey: true }, 'solutions'],
  ['AZERTY', { key: "'", code: 'Digit4', ctrlKey: true }, 'algorithms'],
  ['AZERTY', { key: 'z', code: 'KeyW', ctrlKey: true }, 'undo'],
  ['AZERTY', { key: 'w', code: 'KeyZ', ctrlKey: true }, undefined],
  ['German', { key: '/', code: 'Digit7', ctrlKey: true, shiftKey: true }, 'shortcuts'],
  ['Russian', { key: 'р', code: 'KeyH' }, 'hint'],
])('on %s, %j is %s', (_, event, command) => {
  expect(commandFor(event)).toBe(command);
});
