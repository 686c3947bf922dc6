// Page state is stored in URL parameters, so that history navigation and shared links restore it.
import { goto } from '$app/navigation';
import { base } from '$app/paths';
import { page } from '$app/stores';
import { derived } from 'svelte/store';

/** Create a writable store of the URL parameter `name`. Its value is null if the parameter is absent. */
export const createParameterStore = (name) => ({
  subscribe: derived(page, ({ url }) => url.searchParams.get(name)).subscribe,
  set(value) {
    const url = new URL(location);
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
    goto(url, { replaceState: true, noScroll: true, keepFocus: true });
  }
});

/** Return the URL of the detail page of `row`'s item or topic, by `linkType`. Falsy if the id is null. */
export function getDetailUrl(linkType, row) {
  const id = linkType === 'item' ? row.item_id : row.topic;
  return id && `${base}/${linkType}/?id=${encodeURIComponent(id)}`;
}
