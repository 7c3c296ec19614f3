<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { kindOf } from '@shared/board/rules';
  import { gameToReturnTo } from '@shared/library/keeping';
  import { TECHNIQUE_DESCRIPTIONS, TECHNIQUE_NAMES, type Technique } from '@shared/deduce/technique';
  import { useServices } from '../../state/services';

  const { technique }: { technique: Technique } = $props();
  const { current, opener, shell } = useServices();
</script>

<section class="card accent" aria-label="Practice">
  <div class="row apart">
    <h2>{TECHNIQUE_NAMES[technique]}</h2>
    <button class="link" onclick={() => shell.showTechnique(technique, kindOf(current.puzzle))}>
      See an example
    </button>
  </div>
  <div class="row filled">
    {#if gameToReturnTo(current.game)}
      <button class="small" onclick={() => opener.backToGame()}><Undo />Back to your game</button>
    {/if}
    <button class="small" onclick={() => opener.next()}>Another board</button>
  </div>
  <p>{TECHNIQUE_DESCRIPTIONS[technique]}</p>
</section>
