<script lang="ts">
  import { useServices } from '../../state/services';
  import type { PuzzlesPage } from '../../state/shell.svelte';
  import Album from './album/Album.svelte';
  import Editor from './editor/Editor.svelte';
  import Home from './Home.svelte';
  import Chapters from './journey/Chapters.svelte';
  import ProgressPage from './progress/ProgressPage.svelte';
  import ReviewPage from './review/ReviewPage.svelte';
  import Techniques from './techniques/Techniques.svelte';

  const { shell } = useServices();
  const Page = $derived(
    {
      home: Home,
      album: Album,
      editor: Editor,
      journey: Chapters,
      techniques: Techniques,
      progress: ProgressPage,
      review: ReviewPage,
    }[shell.puzzlesPage],
  );

  let shown: PuzzlesPage | undefined;
  // The pages share one scroller, and each starts at its top.
  $effect.pre(() => {
    if (shown && shown !== shell.puzzlesPage) document.querySelector('main')?.scrollTo(0, 0);
    shown = shell.puzzlesPage;
  });
</script>

<Page />
