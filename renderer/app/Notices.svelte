<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { useServices } from '../state/services';
  import Working from '../ui/Working.svelte';

  const { shell, opener } = useServices();
  const remarks = $derived(shell.notices.filter(({ tone }) => tone === 'remark'));
  const warnings = $derived(shell.notices.filter(({ tone }) => tone === 'warning'));
</script>

<aside aria-label="Notices">
  {#if shell.savingProblem}
    <div class="line warning" role="alert">
      <TriangleAlert />
      <p class="grow">
        Your game is not being saved: {shell.savingProblem}. Play on, and saving resumes when it can.
      </p>
    </div>
  {/if}
  {#each warnings as notice (notice)}
    <div class="line warning" role="alert">
      <TriangleAlert />
      <p class="grow">{notice.text}</p>
      <button class="small" onclick={() => shell.dismiss(notice)}>Dismiss</button>
    </div>
  {/each}
  <div class="remarks" aria-live="polite">
    {#if opener.task.slow}
      <div><Working onstop={() => opener.task.cancel()}>Setting the board…</Working></div>
    {/if}
    {#each remarks as notice (notice)}<p>{notice.text}</p>{/each}
  </div>
</aside>

<style>
  aside {
    max-height: 30%;
    overflow-wrap: anywhere;
    overflow: auto;
  }

  .warning {
    padding: 0.5rem var(--page-gap);
    border-bottom: 1px solid var(--danger);
    background: var(--danger-soft);
  }

  .remarks {
    position: fixed;
    inset: auto 0 0.6rem;
    z-index: 1;
    display: grid;
    justify-items: center;
    gap: var(--gap-near);
    pointer-events: none;
  }

  /* The foot of the panel holds its buttons. */
  @media (height < 560px) and (width >= 600px) {
    .remarks {
      right: 20rem;
    }
  }

  .remarks :global(button) {
    background: none;
    pointer-events: auto;
  }

  .remarks > * {
    padding: 0.6rem 1rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--text);
    color: var(--page);
    font-weight: 500;
  }
</style>
