<script lang="ts">
  import { GRADE_NAMES } from '@shared/deduce/level';
  import { TECHNIQUE_NAMES } from '@shared/deduce/technique';
  import { weakSpotText } from '@shared/wording/review';
  import { Query } from '../../../desktop/query.svelte';
  import { useServices } from '../../../state/services';
  import PageHeading from '../PageHeading.svelte';
  import History from './History.svelte';
  import RecordsTable from './RecordsTable.svelte';
  import TimesChart from './TimesChart.svelte';

  const { ask, opener } = useServices();

  const charts = new Query(ask, 'charts').follow(() => undefined);
  const records = new Query(ask, 'records').follow(() => undefined);
  const weakSpot = new Query(ask, 'weakSpot').follow(() => undefined);
</script>

<div class="stack page" style:max-width="90rem">
  <PageHeading title="Progress">
    {#if weakSpot.value}
      {const { technique, kind } = $derived(weakSpot.value)}
      <p>{weakSpotText(weakSpot.value)}</p>
      <button class="primary" onclick={() => opener.open({ practice: { technique, kind } })}>
        Practise {TECHNIQUE_NAMES[technique]}
      </button>
    {/if}
  </PageHeading>
  {#if charts.value?.length}
    <div class="grid" style:--least="17rem">
      {#each charts.value as { level, wins } (level)}
        <section class="card" aria-label="{GRADE_NAMES[level]} times">
          <h3>{GRADE_NAMES[level]}</h3>
          <TimesChart {wins} />
        </section>
      {/each}
    </div>
    <p class="soft note">
      Your latest wins at each level, of any kind and size, oldest first. A hollow bar had help.
    </p>
  {/if}
  <History />
  {#if records.value}
    <section class="card" aria-label="Records">
      <h3>Best times</h3>
      <RecordsTable lines={records.value.lines} />
    </section>
  {/if}
</div>
