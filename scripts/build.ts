import { bundlePlugin, bundleStyles, projectRoot, writeFiles } from './plugin-files';

const bundle = await bundlePlugin();
await writeFiles(projectRoot, { 'main.js': bundle, 'styles.css': await bundleStyles() });
console.log(`Built main.js (${Math.round(bundle.length / 1000)} KB) and styles.css.`);
