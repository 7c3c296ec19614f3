import { emptyPosition } from '@shared/board/position';
import { parseWholeNumber } from '@shared/whole-number';
import type { Format } from '@shared/notation/format';
import type { ExportOrder } from '@shared/requests/gallery';
import { ok, type Result } from '@shared/result';
import { groupDigits } from '@shared/words';
import { FURTHEST_UNCOUNTED, type Explorer } from '../../state/solutions/explorer.svelte';

type Scope = 'all' | 'shown' | 'range';

const SUGGESTED_RANGE = 100;

/** The choices in the Export dialog, and the order that they come to. */
export class ExportForm {
  format: Format = $state('json');
  scope: Scope;
  first: string;
  last: string;

  readonly #explorer: Explorer;

  constructor(explorer: Explorer) {
    const { pages, index } = (this.#explorer = explorer);
    const start = pages.list.fromEnd ? 0 : index;
    const counted = this.scopes.findLast(({ value }) => value !== 'range');
    this.scope = $state(counted && pages.length !== undefined ? counted.value : 'range');
    this.first = $state(groupDigits(start + 1));
    this.last = $state(groupDigits(Math.min(start + SUGGESTED_RANGE, this.#most)));
  }

  /** A whole list can be exported once it has been counted. */
  get scopes(): { value: Scope; name: string }[] {
    const { whole, pinned, distinct, pages } = this.#explorer;
    const scopes: { value: Scope; name: string }[] = [];
    if (whole) scopes.push({ value: 'all', name: `All ${groupDigits(whole.total)}` });
    if ((pinned || distinct) && pages.length !== undefined) {
      const name = `${groupDigits(pages.length)} ${distinct ? 'up to symmetry' : 'with your pins'}`;
      scopes.push({ value: 'shown', name });
    }
    return [...scopes, { value: 'range', name: 'A range' }];
  }

  get order(): Result<ExportOrder> {
    const { position, distinct, whole } = this.#explorer;
    const shown = { position, distinct, format: this.format, first: 1, count: this.#most };
    if (this.scope === 'shown') return ok(shown);
    if (this.scope === 'all' && whole) {
      return ok({ ...shown, position: emptyPosition(position.size), distinct: false, count: whole.total });
    }
    const first = parseWholeNumber(this.first, 'The first', 1, this.#most);
    if (!first.ok) return first;
    const last = parseWholeNumber(this.last, 'The last', first.value, this.#most);
    return last.ok ? ok({ ...shown, first: first.value, count: last.value - first.value + 1 }) : last;
  }

  get #most(): number {
    return this.#explorer.pages.length ?? FURTHEST_UNCOUNTED;
  }
}
