import { installAndBuild } from './steps.js';

installAndBuild();
// In this same process, so that stopping it stops the app.
process.argv.splice(2, 0, '--fetch-runtime');
await import(new URL('../dist/node/cli.js', import.meta.url).href);
