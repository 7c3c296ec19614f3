<script lang="ts">
  import { useServices } from '../../state/services';
  import Editor from './editor/Editor.svelte';
  import Home from './Home.svelte';
  import Chapters from './journey/Chapters.svelte';
  import Techniques from './techniques/Techniques.svelte';

  const { shell } = useServices();
  const Page = $derived({ home: Home, editor: Editor, journey: Chapters, techniques: Techniques }[shell.puzzlesPage]);
</script>

<Page />
