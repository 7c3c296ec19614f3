<!-- @component The search as pseudocode or as a whole program, with the step's lines lit. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { codeText, cueOf, LANGUAGE_NAMES, parseProgram, pseudocodeOf } from '@shared/algorithms/code';
  import { isEmpty } from '@shared/board/position';
  import { useServices } from '../../../state/services';
  import { centre } from '../../../ui/centre';
  import Choice from '../../../ui/Choice.svelte';
  import IconButton from '../../../ui/IconButton.svelte';

  const { searchChoice: choice, shell } = useServices();
  const id = $props.id();

  const SOURCES = import.meta.glob<string>('./*', {
    base: '../../../../shared/algorithms/programs',
    query: '?raw',
    import: 'default',
    eager: true,
  });

  const { language } = $derived(choice);
  const { run, moment } = $derived(choice.playback);
  const real = $derived(language !== 'pseudo');
  const code = $derived(real ? parseProgram(SOURCES[`./${run.algorithm}.${language}`]) : pseudocodeOf(run));
  const cue = $derived(cueOf(code, moment));
  const firstLit = $derived(code.findIndex((line) => line.cue === cue));

  /** Scrolling at every step would make the code hard to follow. */
  function keepInSight(list: HTMLElement): void {
    centre(list, `${id}-${firstLit}`, { onlyIfHidden: true });
  }
</script>

<section class={['card', { real }]} aria-label="Code">
  <div class="line hair dense top">
    <Choice label="Language" names={LANGUAGE_NAMES} bind:value={choice.language} />
    <IconButton icon={Copy} label="Copy the code" quiet onclick={() => shell.copy(codeText(code), 'Code')} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long program must scroll by keyboard) -->
  <ol aria-label={LANGUAGE_NAMES[language]} tabindex={real ? 0 : undefined} {@attach keepInSight}>
    {#each code as line, at (at)}
      {const [, indent = '', statement, comment] = $derived(
        /^( *)(.*?)((?:# |\/\/).*)?$/.exec(line.text) ?? [],
      )}
      <li id="{id}-{at}" aria-current={line.cue === cue && 'step'} style:--indent={indent.length}>
        <code>{indent}{statement}<span class="soft">{comment}</span></code>
      </li>
    {/each}
  </ol>
  {#if real && !isEmpty(run.position)}<p class="soft dense">This program starts from an empty board.</p>{/if}
</section>

<style>
  section.card {
    padding-inline: 0;
  }

  .real {
    flex: 3 0 24rem;
  }

  .top {
    padding-inline: 0.7rem 0.4rem;
  }

  .top > :global(div) {
    flex: 1;
  }

  .top :global(label) {
    min-height: 1.75rem;
    padding: 0 0.3rem;
  }

  ol {
    outline-offset: -2px;
  }

  .real ol {
    flex: 1;
    overflow-y: auto;
    contain: strict;
    line-height: 1.3;
  }

  li {
    min-height: 1lh;
    padding-inline: calc(1.1rem - 3px) 0.5rem;
    border-left: 3px solid transparent;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    user-select: text;
  }

  /* A line that wraps hangs under its own start. */
  code {
    display: block;
    padding-left: calc((var(--indent) + 2) * 1ch);
    line-height: inherit;
    text-indent: calc((var(--indent) + 2) * -1ch);
  }

  [aria-current='step'] {
    border-left-color: var(--accent);
    background: var(--accent-soft);
  }

  p {
    padding-inline: 1.1rem;
  }
</style>
