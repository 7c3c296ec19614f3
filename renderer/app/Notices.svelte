<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { useServices } from '../state/services';

  const { shell, opener } = useServices();
  const remarks = $derived(shell.notices.filter(({ tone }) => tone === 'remark'));
  const warnings = $derived(shell.notices.filter(({ tone }) => tone === 'warning'));
</script>

<aside aria-label="Notices">
  {#if shell.savingProblem}
    <div class="warning" role="alert">
      <TriangleAlert />
      <p>Your game is not being saved: {shell.savingProblem}. Play on, and saving resumes when it can.</p>
    </div>
  {/if}
  {#each warnings as notice (notice)}
    <div class="warning" role="alert">
      <TriangleAlert />
      <p>{notice.text}</p>
      <button class="small" onclick={() => shell.dismiss(notice)}>Dismiss</button>
    </div>
  {/each}
  <div class="remarks" aria-live="polite">
    {#if opener.task.slow}
      <p>Setting the board… <button class="link" onclick={() => opener.task.cancel()}>Stop</button></p>
    {/if}
    {#each remarks as notice (notice)}<p>{notice.text}</p>{/each}
  </div>
</aside>

<style>
  aside {
    max-height: 30%;
    overflow: auto;
  }

  .warning {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    padding: 0.5rem var(--page-gap);
    border-bottom: 1px solid var(--danger);
    background: var(--danger-soft);
  }

  .warning p {
    flex: 1;
    overflow-wrap: anywhere;
  }

  .remarks {
    position: fixed;
    inset: auto 0 0.6rem;
    z-index: 1;
    display: grid;
    justify-items: center;
    gap: 0.5rem;
    pointer-events: none;
  }

  /* The foot of the panel holds its buttons. */
  @media (height < 560px) and (width >= 600px) {
    .remarks {
      right: 20rem;
    }
  }

  .remarks button.link:enabled {
    margin-left: 0.5rem;
    color: inherit;
    pointer-events: auto;
  }

  .remarks p {
    padding: 0.6rem 1rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--text);
    color: var(--page);
    font-weight: 500;
  }
</style>
