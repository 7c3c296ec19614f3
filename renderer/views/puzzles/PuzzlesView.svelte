<script lang="ts">
  import { useServices } from '../../state/services';
  import Editor from './editor/Editor.svelte';
  import Home from './Home.svelte';

  const { shell } = useServices();
  const Page = $derived({ home: Home, editor: Editor }[shell.puzzlesPage]);
</script>

<Page />
