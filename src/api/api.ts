import { Hono } from 'hono';
import { failureOf } from '../core/problem.ts';
import { openJobs } from '../jobs/jobs.ts';
import { caseRoutes } from './case-routes.ts';
import type { Context } from './context.ts';
import { Session } from './session.ts';
import type { Host } from './host.ts';
import { hostRoutes } from './host-routes.ts';
import { JobRegistry } from './job-registry.ts';
import { publishingRoutes } from './publishing-routes.ts';
import { reportRoutes } from './report-routes.ts';
import { runRoutes } from './run-routes.ts';
import { studyRoutes } from './study-routes.ts';
import { transferRoutes } from './transfer-routes.ts';

const routes = (context: Context) =>
  new Hono()
    .basePath('/api')
    .route('/', hostRoutes(context))
    .route('/', studyRoutes(context))
    .route('/', caseRoutes(context))
    .route('/', transferRoutes(context))
    .route('/', runRoutes(context))
    .route('/', publishingRoutes(context))
    .route('/', reportRoutes(context))
    .onError((error, c) => {
      const failure = failureOf(error);
      return c.json(failure, failure.isProblem ? 400 : 500);
    });

/** For the renderer's typed client. A refusal's body is a `Failure`. */
export type Routes = ReturnType<typeof routes>;

export interface Api {
  /** Answers every request under `/api`. */
  fetch(request: Request): Response | Promise<Response>;
  /** Ends any job and its threads. */
  close(): Promise<void>;
}

/** The one handler that both hosts serve. */
export function openApi(host: Host): Api {
  const context: Context = {
    host,
    jobs: openJobs(),
    registry: new JobRegistry(host.showProgress),
    session: new Session(host),
  };
  const app = routes(context);
  return {
    fetch: (request) => app.fetch(request),
    close: () => context.jobs.close().finally(() => context.session.close()),
  };
}
