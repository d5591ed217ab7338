import { Option, type Command } from 'commander';
import type { LaunchOptions } from './launch.ts';

/** What `publius` does with no command. Add it last, or the commands would inherit its settings. */
export function addLaunchCommand(program: Command): void {
  program
    .option('--browser', 'Open the app in a browser, and print its address.')
    .option('--no-open', 'Print the address, but start no browser.')
    .addOption(new Option('--fetch-runtime').hideHelp())
    .helpCommand(true)
    .allowExcessArguments()
    .action(async (options: LaunchOptions) => {
      const [unknown] = program.args;
      if (unknown)
        program.error(`error: unknown command '${unknown}'. For the commands, run: publius --help`);
      // Loaded only now, so that the other commands do not pay for a server.
      const { launch } = await import('./launch.ts');
      await launch(options);
    });
}
