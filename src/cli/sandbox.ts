import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The settings by which Linux denies a program its own user namespace, each with the value that does so. */
const DENIALS = [
  ['kernel/apparmor_restrict_unprivileged_userns', '1', 'AppArmor denies'],
  ['kernel/unprivileged_userns_clone', '0', 'The kernel denies'],
  ['user/max_user_namespaces', '0', 'The kernel denies'],
];
const SET_UID = 0o4000;

/** Why Chromium's sandbox cannot start, if so. On Linux it needs a user namespace, or else a helper that is set-uid root. */
export function sandboxObstacle(runtime: string, settings = '/proc/sys'): string | undefined {
  const path = join(dirname(runtime), 'chrome-sandbox');
  const helper = statSync(path, { throwIfNoEntry: false });
  // No other system's runtime has one.
  if (!helper || (helper.uid === 0 && helper.mode & SET_UID)) return undefined;
  const denial = DENIALS.find(
    ([name, value]) =>
      existsSync(join(settings, name)) && readFileSync(join(settings, name), 'utf8').trim() === value,
  );
  return (
    denial &&
    `${denial[2]} the window's sandbox its user namespace, and "${path}" is not set-uid root (to have the window, give that file to root, and then the mode 4755). The window never runs without its sandbox`
  );
}
