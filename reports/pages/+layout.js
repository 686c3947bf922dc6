// Replaces Evidence's loader, which fetches every table before the first render and uses a cached manifest.
// This loader fetches a table when a query first references it.
import { browser } from '$app/environment';
import { base } from '$app/paths';
import { setTrackProxy } from '@evidence-dev/sdk/usql';
import { initDB, query, setParquetURLs } from '@evidence-dev/universal-sql/client-duckdb';
import md5 from 'blueimp-md5';

export const ssr = false;
export const trailingSlash = 'always';

const fetchManifest = async () => (await fetch(`${base}/data/manifest.json`, { cache: 'no-store' })).json();
const manifestPromise = browser && fetchManifest();
const databasePromise = browser && initDB();
const viewsByFile = new Map();
let pendingQueryCount = 0;

/** Select the one of `files` that `sql` reads. Tables in by_item/ are hash-partitioned by the hex-encoded item_id. */
function selectPartition(sql, files) {
  const itemIdHex = /item_id = decode\(from_hex\('(\w*)/.exec(sql)?.[1] ?? '';
  return files[parseInt(md5(itemIdHex).slice(0, 8), 16) % files.length];
}

function registerView(file) {
  // Evidence strips a leading "static". The prefix protects a base path that starts with that word.
  if (!viewsByFile.has(file)) viewsByFile.set(file, setParquetURLs({ main: [`static${base}/${file}`] }, true));
  return viewsByFile.get(file);
}

async function executeQuery(sql) {
  const [manifest] = await Promise.all([manifestPromise, databasePromise]);
  const files = [];
  const resolvedSql = sql.replace(/\b(from|join) (\w+)/g, (match, keyword, table) => {
    if (!Object.hasOwn(manifest.tables, table)) return match;
    files.push(selectPartition(sql, manifest.tables[table]));
    return `${keyword} ${/(\w+)\.parquet$/.exec(files.at(-1))[1]}`;
  });
  try {
    await Promise.all(files.map(registerView));
    return await query(resolvedSql);
  } catch (error) {
    // The site may have been re-exported since this tab loaded the manifest.
    if (JSON.stringify(await fetchManifest()) !== JSON.stringify(manifest)) location.reload();
    throw error;
  }
}

/** Set aria-busy while `sql` runs, because Evidence displays the previous result until then. */
function trackQuery(sql) {
  document.body.ariaBusy = ++pendingQueryCount > 0;
  return executeQuery(sql).finally(() => (document.body.ariaBusy = --pendingQueryCount > 0));
}

/** Reading `route.id` makes SvelteKit rerun this on each route change, which resets the previous page's inputs. */
export async function load({ route }) {
  // If the manifest fails to load, each query displays the error.
  const excludedPages = await manifestPromise.then((manifest) => manifest.excluded_pages, () => []);
  return { route: route.id, excludedPages, __db: { query: trackQuery }, inputs: setTrackProxy(), customFormattingSettings: {} };
}
