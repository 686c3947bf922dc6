import { rmSync } from 'node:fs';
import adapter from '@sveltejs/adapter-static';

// Evidence runs this file in its working copy, which has a settings page and a SQL console.
// The report does not use those routes, and they would take most of the compile time.
for (const route of ['settings', 'explore']) rmSync(`src/pages/${route}`, { recursive: true, force: true });

// The site is compiled without data, as a single-page app, so one build serves any warehouse.
export default { kit: { adapter: adapter({ fallback: 'index.html', strict: false }) } };
