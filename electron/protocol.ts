import { protocol } from 'electron';
import type { Api } from '../src/api/api.ts';

const SCHEME = 'app';
const ORIGIN = `${SCHEME}://publius`;
export const START_PAGE = `${ORIGIN}/`;

/** By prefix, because Node's URL gives no origin for a scheme that it does not know. */
export function isOwn(url: string): boolean {
  return url.startsWith(START_PAGE);
}

/** Gives the scheme relative addresses, storage and `fetch`. Electron allows this only before it is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true } },
  ]);
}

/** Answers the window inside this process. No port is opened. */
export function serveSite(site: Api): void {
  protocol.handle(SCHEME, (request: Request & { readonly initiatorOrigin?: string }) => {
    // A request that the app itself started, such as for the first page, has no initiator.
    const isAllowed = isOwn(request.url) && (request.initiatorOrigin ?? ORIGIN) === ORIGIN;
    return isAllowed ? site.fetch(request) : new Response(null, { status: 403 });
  });
}
