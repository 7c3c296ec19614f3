<!-- @component The steps around this one, as a table. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { markdownLines, rowsAround } from '@shared/algorithms/table';
  import { groupDigits } from '@shared/words';
  import { useServices } from '../../state/services';
  import { centre } from '../../ui/centre';

  const { searchChoice, shell } = useServices();
  const { playback } = searchChoice;
  const id = $props.id();

  /** The table moves on by this many rows at a time, and holds as many again on either side. */
  const STRIDE = 26;
  /** Enough for a whole run on 8 × 8. */
  const MOST_COPIED = 20_000;
  const MOVES: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 };

  const { run, step, size, lastStep } = $derived(playback);
  const last = $derived(Math.max(3, Math.floor(step / STRIDE) + 2) * STRIDE);
  const rows = $derived(rowsAround(run, last, 3 * STRIDE));

  function copy(): void {
    if (step === 0) return;
    const copied = rowsAround(run, step, MOST_COPIED);
    const what = step === 1 ? 'Step 1' : `Steps ${groupDigits(copied[0].step)} to ${groupDigits(step)}`;
    void shell.copy([...markdownLines(copied, size), ''].join('\n'), what);
  }

  function onkeydown(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (move === undefined) return;
    event.preventDefault();
    playback.stepBy(move);
  }

  function followStep(list: HTMLElement): void {
    centre(list, `${id}-${step}`);
  }
</script>

<section class="card" aria-labelledby={id}>
  <div class="row apart">
    <h2 {id}>Dry run</h2>
    <button class="quiet small" title="Copy the steps so far" aria-disabled={step === 0} onclick={copy}>
      <Copy />Copy as Markdown
    </button>
  </div>
  <div class="list" {@attach followStep}>
    <table
      class="dense"
      role="grid"
      tabindex="0"
      aria-labelledby={id}
      aria-rowcount={lastStep + 1}
      aria-activedescendant={step > 0 ? `${id}-${step}` : undefined}
      {onkeydown}
    >
      <thead>
        <tr aria-rowindex="1"><th>Row</th><th>Action</th><th>Check</th></tr>
      </thead>
      <tbody>
        {#each rows as row, at (at)}
          <tr
            id="{id}-{row.step}"
            class={row.step > step ? 'ahead' : row.action}
            aria-rowindex={row.step + 1}
            aria-selected={row.step === step}
            onclick={() => playback.goTo(row.step)}
          >
            <td>{row.row}</td>
            <td>{row.text}</td>
            <td class="check">{row.check.join(',\n')}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</section>

<style>
  section {
    flex: 1 0 14rem;
  }

  button {
    margin: -0.25rem -0.6rem -0.25rem 0;
  }

  .list {
    overflow-anchor: none;
  }

  table {
    table-layout: fixed;
    outline: none;
  }

  th {
    position: sticky;
    top: 0;
    background: var(--card);
    color: var(--text-soft);
  }

  th:nth-child(1) {
    width: 2.9rem;
  }

  th:nth-child(2) {
    width: 9.7rem;
  }

  th,
  td {
    padding: 0.16rem 0 0.16rem 0.55rem;
  }

  td {
    font-family: var(--mono);
    vertical-align: top;
    cursor: pointer;
  }

  tbody tr:hover {
    background: var(--page);
  }

  tbody tr[aria-selected='true'] {
    background: var(--accent-soft);
    box-shadow: inset 3px 0 var(--accent);
    font-weight: 700;
    /* Shows only in forced colours, which drop the background. */
    outline: 1px solid transparent;
    outline-offset: -1px;
  }

  .ahead {
    color: var(--text-soft);
    font-weight: 300;
  }

  .check {
    white-space: pre-line;
  }

  .place .check {
    color: var(--advice);
  }

  .reject .check {
    color: var(--danger);
  }

  .solution {
    color: var(--accent);
  }
</style>
