import { MAX_SIZE } from '../../board/size';
import { bitIndex, lowestBit } from './rows';

// The matching under way. It is made at every node of a search, so it allocates nothing.
const holderOf = new Int32Array(MAX_SIZE);
let taken = 0;
let tried = 0;

/**
 * Each house in the mask `houses` needs one of the bits of `choices[house]` to itself, and there are none to spare.
 * Says whether that can be done, and removes every choice that no such matching uses (Régin's method).
 */
export function keepMatchable(choices: Int32Array, houses: number): boolean {
  taken = 0;
  for (let rest = houses; rest !== 0; rest &= rest - 1) {
    tried = 0;
    if (!seat(choices, bitIndex(lowestBit(rest)))) return false;
  }
  // A house can change its choice only if others move round in a cycle, and a cycle stays within one component.
  for (let left = taken, component; left !== 0; left &= ~component) {
    component = firstComponent(choices, left);
    for (let rest = component; rest !== 0; rest &= rest - 1) choices[firstHolder(rest)] &= component;
  }
  return true;
}

/** Finds the house a choice of its own, by moving other houses on to new ones if need be. */
function seat(choices: Int32Array, house: number): boolean {
  let found = lowestBit(choices[house] & ~taken);
  taken |= found;
  while (found === 0) {
    const next = lowestBit(choices[house] & ~tried);
    if (next === 0) return false;
    tried |= next;
    if (seat(choices, firstHolder(next))) found = next;
  }
  holderOf[bitIndex(found)] = house;
  return true;
}

/** The strongly connected component of the lowest choice in `among`. A choice leads to its holder's other choices. */
function firstComponent(choices: Int32Array, among: number): number {
  let reached = lowestBit(among);
  for (let seen = 0, next = reached; next !== 0; next = lowestBit(reached & ~seen)) {
    seen |= next;
    reached |= choices[firstHolder(next)] & among;
  }
  let leadBack = lowestBit(among);
  for (let before = 0; before !== leadBack;) {
    before = leadBack;
    for (let rest = reached & ~leadBack; rest !== 0; rest &= rest - 1) {
      if ((choices[firstHolder(rest)] & leadBack) !== 0) leadBack |= lowestBit(rest);
    }
  }
  return leadBack;
}

function firstHolder(choices: number): number {
  return holderOf[bitIndex(lowestBit(choices))];
}
