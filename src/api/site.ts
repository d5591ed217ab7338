import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { serveStatic } from 'hono/serve-static';
import { openApi, type Api } from './api.ts';
import type { Host } from './host.ts';

const NONE = ["'none'"];
const SELF = ["'self'"];

/** The page runs only its own scripts, and can reach nothing but its own origin. */
const CONTENT_POLICY = {
  defaultSrc: NONE,
  scriptSrc: SELF,
  styleSrc: SELF,
  // Svelte's templates carry style attributes. They cannot load anything that the other rules forbid.
  styleSrcAttr: ["'unsafe-inline'"],
  imgSrc: [...SELF, 'data:', 'blob:'],
  fontSrc: SELF,
  connectSrc: SELF,
  baseUri: NONE,
  formAction: NONE,
  frameAncestors: NONE,
};

/** All that a window can ask for: the handler under `/api`, and the built renderer. */
export function openSite(host: Host, rendererFolder: string): Api {
  const api = openApi(host);
  const site = new Hono()
    .use(
      secureHeaders({
        contentSecurityPolicy: CONTENT_POLICY,
        strictTransportSecurity: false,
        xFrameOptions: 'DENY',
      }),
    )
    .use(async (c, next) => {
      await next();
      // The texts of a case must not stay behind in a browser's cache.
      c.header('cache-control', 'no-store');
    })
    .all('/api/*', (c) => api.fetch(c.req.raw))
    .get(
      '*',
      serveStatic({
        root: rendererFolder,
        join,
        rewriteRequestPath: (path) => (path === '/' ? '/index.html' : path),
        // Electron reads a whole file straight from its archive, but copies it out to stream it.
        getContent: (path) => readFile(path).catch(() => null),
      }),
    );
  return { fetch: (request) => site.fetch(request), close: () => api.close() };
}
