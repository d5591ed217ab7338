import { hc } from 'hono/client';
import type { Routes } from '../../src/api/api.ts';
import type { Failure } from '../../src/core/problem.ts';

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function wordingOf({ message, isProblem }: Failure): string {
  return isProblem ? message : `Publius met a fault of its own: ${message}`;
}

async function fetchOrExplain(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(input, init).catch(() => {
    throw new Error('Publius is no longer running. Start it again, and use the window that it opens.');
  });
  if (response.ok) return response;
  const isFailure = response.headers.get('content-type')?.includes('json');
  throw new Error(isFailure ? wordingOf((await response.json()) as Failure) : await response.text());
}

/** The handler's routes. A refusal throws an error whose message can be shown as it is. */
export const api = hc<Routes>('/', { fetch: fetchOrExplain }).api;

/** The body of an answer. */
export async function json<Body>(request: Promise<{ json(): Promise<Body> }>): Promise<Body> {
  return (await request).json();
}
