<script lang="ts">
  import { plural } from '@shared/words';
  import { useServices } from '../../state/services';

  const { current, settings, starter } = useServices();

  function answer(wanted: boolean): void {
    settings.choose({ lessonOffered: true });
    if (wanted) void starter.lesson(0);
  }
</script>

<section class="card" aria-label="Welcome">
  <h2>Welcome</h2>
  <p>
    Place {plural(current.size, 'queen')} so that no two share a row, a column or a diagonal. Click a square to
    begin, or learn the ropes on a few tiny boards.
  </p>
  <div class="row">
    <button class="small" onclick={() => answer(true)}>Start the lesson</button>
    <button class="small quiet" onclick={() => answer(false)}>Skip</button>
  </div>
</section>
