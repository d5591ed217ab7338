// Writes dist/NOTICES.txt: our licence, the credits for data, and the licence of every package that is shipped.
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';

/** @type {(file: string) => string} */
const read = (file) => readFileSync(file, 'utf8').trim();

/**
 * Packages with the same licence text share one copy of it.
 * @param {string[]} folders
 * @returns {string[]}
 */
function noticesOf(folders) {
  /** @type {Map<string, string>} */
  const holders = new Map();
  for (const folder of folders) {
    const { name, version, license } = JSON.parse(read(`${folder}/package.json`));
    const text = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
      .map((entry) => read(`${folder}/${entry.name}`))
      .join('\n\n');
    holders.set(text, `${holders.get(text) ?? ''}${name} ${version} (${license ?? 'see below'})\n`);
  }
  return [...holders].map(([text, names]) => `${names}\n${text || 'These packages hold no licence file.'}`);
}

/** @type {{ packages: Record<string, { dev?: boolean }> }} */
const { packages } = JSON.parse(read('package-lock.json'));
// Optional packages for other systems are in the lock file, but not here.
const shipped = Object.keys(packages).filter(
  (folder) => folder && !packages[folder].dev && existsSync(folder),
);

const parts = [
  `Publius\n\n${read('LICENSE')}`,
  read('assets/data-credits.txt'),
  // Written by Vite, for the packages that it bundles into the window.
  read('dist/renderer/licences.md'),
  ...noticesOf(shipped),
];
writeFileSync('dist/NOTICES.txt', `${parts.join(`\n\n${'-'.repeat(78)}\n\n`)}\n`);
