// These scripts run before anything is installed, so they are plain JavaScript and import only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';

/** @param {string} line */
export function say(line) {
  process.stderr.write(`${line}\n`);
}

/**
 * Runs a command of our own wording through the shell, which is the only way to reach npm on Windows.
 * @param {string} command
 * @returns {boolean}
 */
export function succeeds(command) {
  return spawnSync(command, { shell: true, stdio: ['ignore', 'inherit', 'inherit'] }).status === 0;
}

/**
 * @param {string} command
 * @param {string} advice Said before stopping, if the command fails.
 */
export function must(command, advice) {
  if (succeeds(command)) return;
  say(advice);
  process.exit(1);
}

/**
 * @param {string} folder
 * @returns {{ version?: string, dependencies?: object, devDependencies?: object }}
 */
function manifestIn(folder) {
  const file = `${folder}/package.json`;
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

/** @returns {boolean} */
function isInstalled() {
  // Linked packages belong to another checkout, and npm would empty them.
  if (lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()) return true;
  const { dependencies, devDependencies } = manifestIn('.');
  return (
    // npm writes this last, so an interrupted installation has none.
    existsSync('node_modules/.package-lock.json') &&
    Object.entries({ ...dependencies, ...devDependencies }).every(
      ([name, version]) => manifestIn(`node_modules/${name}`).version === version,
    )
  );
}

export function installAndBuild() {
  if (!isInstalled()) {
    say('Installing the packages that Publius needs.');
    must(
      'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error',
      'The packages could not be installed. Check the connection to your npm registry, and try again.',
    );
  }
  say('Building Publius.');
  must('npm run --silent build', 'The build failed. Publius needs Node.js 20.19, or 22.13 or later.');
}
