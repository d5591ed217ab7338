import { Hono } from 'hono';
import { z } from 'zod';
import { ask } from '../case/study.ts';
import { Problem } from '../core/problem.ts';
import { runStudy, studyNamed } from '../studies/run.ts';
import { catalogue } from './catalogue.ts';
import { body, startJob, type Context } from './context.ts';

const studyRequest = z.object({
  study: z.string(),
  options: z.record(z.string(), z.unknown()),
  isDraft: z.boolean().optional(),
  isKept: z.boolean().optional(),
  /** By which a page that is reloaded knows the job for one of its screens'. */
  asker: z.record(z.string(), z.unknown()).optional(),
});

/** The test of language identification on the Declaration brings its own texts. */
const isSelfContained = ({ study, options }: z.infer<typeof studyRequest>): boolean =>
  study === 'evaluate-language' && !options.profiles;

export const studyRoutes = (context: Context) =>
  new Hono()
    .get('/catalogue', (c) => c.json(catalogue()))
    .post('/studies', body(studyRequest), (c) => {
      const { asker, ...question } = c.req.valid('json');
      // In a case, only a draft of a study that describes may go unrecorded. One of a table needs no case.
      const isDraft = question.isDraft && studyNamed(question.study).isExploratory;
      const isCaseless = isDraft
        ? question.options.table
        : !context.session.current && isSelfContained(question);
      const open = isCaseless ? undefined : context.session.needed();
      return c.json(
        startJob(
          context,
          (run): ReturnType<typeof ask> =>
            open ? ask(open, { ...question, isDraft }, run) : run(runStudy, { ...question, documents: [] }),
          { about: asker && { ...asker, options: question.options }, isDraft: question.isDraft },
        ),
      );
    })
    .get('/jobs', (c) => c.json<object>(context.registry.running))
    .get('/jobs/:job', async (c) => {
      const state = await context.registry.stateOf(c.req.param('job'));
      if (!state) throw new Problem('That job is no longer known. Run it again.');
      return c.json(state);
    })
    .delete('/jobs/:job', (c) => {
      context.registry.cancel(c.req.param('job'));
      return c.body(null, 204);
    });
