import { hostFiles, serveHost } from '../tests/host/serve';
import { demoVaultFiles } from './demo-vault';
import { pluginFiles } from './plugin-files';

const port = Number(process.env.PORT || 5173);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  console.error(`PORT must be a number up to 65535, not "${process.env.PORT}".`);
  process.exit(1);
}

const program = { ...(await hostFiles()), ...(await pluginFiles()) };
const vault = await demoVaultFiles();
try {
  const { url } = await serveHost({ program, vault, open: 'Gull Rock run.md', mode: 'live', demo: true }, port);
  console.log(`Voyage is at ${url} in a stand-in for Obsidian. Edits stay in the browser. Ctrl+C stops it.`);
} catch (error) {
  console.error(`Could not listen on port ${port}; set PORT to another. ${String(error)}`);
  process.exit(1);
}
