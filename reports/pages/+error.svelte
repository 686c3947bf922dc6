<script>
  import { page } from '$app/stores';
</script>

<h1 class="title">{$page.status === 404 ? 'There is no such page' : 'This page failed to load'}</h1>
<p>{$page.error.message}</p>
