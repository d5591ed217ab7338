import { resolve } from 'node:path';
import type { Command } from 'commander';

const TAKES_ONE_PATH = /<(?:path|file|folder|name\|file)>/;
const OF_A_CASE = /\.publius[\\/](?:case\.json$|(?:exhibits|texts|inputs|runs)[\\/])/;
const WRITTEN = ['out', 'save', 'save-study'];

/**
 * Refuses a second path for one flag, which would replace the first without a word, and a file to write that is also
 * one to read, which may be an exhibit's only copy. It covers the subcommands too.
 */
export function guardPaths(command: Command): void {
  const typed = new Map<string, string>();
  for (const option of command.options.filter(({ flags }) => TAKES_ONE_PATH.test(flags))) {
    const name = option.name();
    command.on(`option:${name}`, (path: string) => {
      if (typed.has(name))
        command.error(
          `error: give --${name} once. Texts from several places can go into one folder, or a case.`,
        );
      typed.set(name, path);
    });
  }
  command.hook('preAction', (_, acting) => {
    if (acting !== command) return;
    for (const [name, path] of [...typed].filter(([name]) => WRITTEN.includes(name))) {
      if (OF_A_CASE.test(resolve(path)))
        command.error(`error: --${name} would damage the case that holds "${path}". Choose another place.`);
      const spared = name === 'save-study' ? [name, 'study'] : [name];
      const others = [...typed].flatMap(([other, own]) => (spared.includes(other) ? [] : own));
      if ([...others, ...command.args].some((other) => resolve(other) === resolve(path)))
        command.error(
          `error: --${name} would overwrite "${path}", which this command uses. Choose another name.`,
        );
    }
  });
  for (const inner of command.commands) guardPaths(inner);
}
