import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono, type HonoRequest } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { timingSafeEqual } from 'hono/utils/buffer';
import type { Api } from '../api/api.ts';

const LOOPBACK = '127.0.0.1';

export interface BrowserHost {
  /** Holds the token: whoever has this address can use the app until it is closed. */
  readonly address: string;
  close(): Promise<void>;
}

/** Another `Host` is a rebound DNS name. Another origin, even another port here, is another page. */
function isFromOwnPage(request: HonoRequest, own: URL): boolean {
  const isOpeningThePage = request.path === '/' && request.header('sec-fetch-dest') === 'document';
  return (
    request.header('host') === own.host &&
    (request.header('origin') ?? own.origin) === own.origin &&
    (isOpeningThePage || ['same-origin', 'none'].includes(request.header('sec-fetch-site') ?? 'none'))
  );
}

function guarded(site: Api, own: URL, token: string): Hono {
  // Browsers share cookies between ports, and two hosts may run at once.
  const cookie = `publius-${own.port}`;
  return new Hono().all('*', async (c) => {
    if (!isFromOwnPage(c.req, own)) return c.text('Publius answers only its own page.', 403);
    const offered = c.req.path === '/' ? c.req.query('token') : undefined;
    if (!(await timingSafeEqual(offered ?? getCookie(c, cookie) ?? '', token)))
      return c.text('Open the whole address that Publius printed when it started.', 401);
    if (offered === undefined) return site.fetch(c.req.raw);
    // Lax, because a strict cookie is withheld after the redirect when the address was a link.
    setCookie(c, cookie, token, { httpOnly: true, sameSite: 'Lax' });
    return c.redirect('/', 303);
  });
}

/** Serves the site to one browser on this machine. */
export async function openBrowserHost(site: Api): Promise<BrowserHost> {
  // A large upload may take longer than the five minutes that Node allows a request.
  const server = createServer({ requestTimeout: 0 }).listen(0, LOOPBACK);
  await once(server, 'listening');
  const own = new URL(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}`);
  const token = randomBytes(32).toString('base64url');
  const listener = getRequestListener(guarded(site, own, token).fetch, { overrideGlobalObjects: false });
  server.on('request', (request, response) => void listener(request, response));
  return {
    address: `${own.href}?token=${token}`,
    async close() {
      server.close().closeAllConnections();
      await site.close();
    },
  };
}
