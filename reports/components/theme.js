import { themes } from '$evidence/themes';
import { localStorageStore } from '@evidence-dev/component-utilities/stores';
import { derived, readable } from 'svelte/store';

const createMediaStore = (mediaQuery) =>
  readable(false, (set) => {
    const media = matchMedia(mediaQuery);
    set(media.matches);
    media.onchange = () => set(media.matches);
    return () => (media.onchange = null);
  });

export const isPrinting = readable(false, (set) => {
  window.onbeforeprint = () => set(true);
  window.onafterprint = () => set(false);
  return createMediaStore('print').subscribe(set);
});

/** `system`, `light` or `dark`. Evidence's startup script reads the same localStorage key. */
export const themePreference = localStorageStore('evidence-theme', 'system', { serialize: String, deserialize: (text) => text });

/** `light` or `dark`. It is always `light` while printing. */
export const colorScheme = derived(
  [themePreference, createMediaStore('(prefers-color-scheme: dark)'), isPrinting],
  ([preference, isSystemDark, isPrintMedia]) =>
    !isPrintMedia && (preference === 'dark' || (preference === 'system' && isSystemDark)) ? 'dark' : 'light'
);

/** The colours that evidence.config.yaml defines for `colorScheme`. */
export const theme = derived(colorScheme, (name) => themes[name]);
