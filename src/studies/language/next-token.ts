import { counted, listed } from '../../core/wording.ts';
import { SENTENCE_END } from '../../features/sentences.ts';
import { authorModelsOf } from '../../methods/ngram/author-models.ts';
import { distributionAfter } from '../../methods/ngram/language-model.ts';
import { AUTHOR, RANK, nominal, share } from '../common/columns.ts';
import { commonest } from '../common/commonest.ts';
import { countOption } from '../common/options.ts';
import { tableOf } from '../result.ts';
import { KNOWN, defineStudy } from '../study.ts';
import { modellingAccount, modellingOptions } from './modelling.ts';
import { shownToken, streamOf, typedOption, typedTokens, unknownWarnings } from './typed.ts';

const MOST_TIED_NAMED = 3;

/** The likeliest token, or those that share the first place. */
function wordedFirst(best: readonly string[]): string {
  const quoted = best.map((token) => `“${token}”`);
  if (best.length === 1) return quoted[0];
  return `a tie between ${best.length > MOST_TIED_NAMED ? counted(best.length, 'token') : listed(quoted)}`;
}

export const nextToken = defineStudy({
  name: 'next',
  title: 'What comes next',
  help: 'Show what each author’s language model expects after a context.',
  inputs: [KNOWN],
  options: modellingOptions.extend({
    context: typedOption.meta({
      title: 'Context',
      description: 'The words before. Without any, the start of a sentence.',
    }),
    top: countOption(10, 1000).meta({
      title: 'Tokens shown',
      description: 'How many of the likeliest words or characters to list for each author.',
    }),
  }),
  isExploratory: true,
  account: (options) =>
    modellingAccount(`What does each author’s model expect after “${options.context}”?`, options),
  async run(documents, options, compute) {
    const models = await authorModelsOf(documents, options, compute);
    const all = (await typedTokens(options.context, models, options)).slice(0, -1);
    const typed = all.slice(all.lastIndexOf(SENTENCE_END.name) + 1);
    const tokens = options.unit === 'characters' && /\S\s+$/.test(options.context) ? [...typed, ' '] : typed;
    const history = streamOf(tokens, models);
    const expected = models.all.map(({ author, model }) => {
      const chances = distributionAfter(model, history);
      const ranking = [...chances.keys()]
        .filter((token) => chances[token] > 0)
        .sort((a, b) => chances[b] - chances[a]);
      const best = ranking.filter((token) => chances[token] === chances[ranking[0]]);
      const rows = ranking.slice(0, options.top).map((token) => ({
        author,
        rank: ranking.findIndex((other) => chances[other] === chances[token]) + 1,
        token: shownToken(models.names[token]),
        probability: chances[token],
      }));
      return { author, rows, first: wordedFirst(best.map((token) => shownToken(models.names[token]))) };
    });
    const likeliest = commonest(
      expected.map(({ first }) => first),
      (first, count) =>
        `${first} for ${count > 1 ? `${count} authors` : expected.find((own) => own.first === first)?.author}`,
      (count) => `something else for ${count} authors`,
    );
    const isShort = tokens.length > 0 && tokens.length < options.order - 1;
    return {
      headline: `${tokens.length ? `After “${options.context.trimStart()}”` : 'At the start of a sentence'}${isShort ? ' at the start of a sentence' : ''}, the likeliest is ${likeliest}.`,
      summary: { authors: expected.length, vocabulary: models.names.length },
      tables: [
        tableOf('next', 'Likeliest next tokens', {
          columns: [AUTHOR, RANK, nominal('token', 'Next'), share('probability', 'Probability')],
          rows: expected.flatMap(({ rows }) => rows),
        }),
      ],
      warnings: unknownWarnings(tokens, models),
    };
  },
});
