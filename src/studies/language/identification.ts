import { z } from 'zod';
import { Problem } from '../../core/problem.ts';
import { counted, languageName } from '../../core/wording.ts';
import { builtInProfiles, languageOf, rankedLanguages } from '../../text/language/identify.ts';
import { profilesOf } from '../../text/language/profiles.ts';
import { UNDETERMINED } from '../../text/language/tags.ts';
import { FILE, decimal, nominal } from '../common/columns.ts';
import { commonest } from '../common/commonest.ts';
import { tableOf } from '../result.ts';
import { defineStudy } from '../study.ts';
import {
  METHOD,
  SIBUN,
  declarations,
  ownCollections,
  profilesOption,
  specimenOf,
  thinWarnings,
} from './specimens.ts';

const COLUMNS = [
  FILE,
  nominal('language', 'Tag', 'A BCP 47 tag; und is undetermined.'),
  nominal('name', 'Language'),
  decimal('divergence', 'Divergence', 'From the nearest profile, in bits. It falls as a text grows longer.'),
  nominal('runner_up', 'Runner-up', 'For an undetermined text, the nearest language.'),
  decimal('lead', 'Lead', 'Between the two nearest languages, in bits.'),
  nominal('corrected', 'Corrected to', 'What studies use in place of the built-in profiles’ answer.'),
];

function headlineOf(rows: readonly { file: string; language: string; name: string }[]): string {
  const [{ file, language, name }] = rows;
  if (rows.length === 1)
    return language === UNDETERMINED
      ? `The language of ${file} is undetermined: there is too little text, or no profile is clearly nearest.`
      : `${file} is in ${name}.`;
  const shares = commonest(
    rows.map((row) => (row.language === UNDETERMINED ? 'undetermined' : `in ${row.name}`)),
    (what, count) => `${counted(count, 'is', 'are')} ${what}`,
    (count, kinds) => `${count.toLocaleString('en')} have ${kinds} other answers`,
  );
  return `Of ${counted(rows.length, 'text')}, ${shares}.`;
}

export const identification = defineStudy({
  name: 'language',
  title: 'Languages',
  help: 'Say which language each text is in.',
  inputs: [
    { flag: 'questioned', role: 'questioned', help: 'files, or folders of them', isArgument: true },
    {
      flag: 'known',
      role: 'known',
      help: 'texts to make profiles from, in a subfolder for each language',
      optional: true,
      implies: { profiles: 'both' },
    },
    { flag: 'reference', role: 'reference', help: 'more texts to identify', optional: true },
  ],
  options: z.strictObject({
    profiles: profilesOption.default('built-in').meta({
      title: 'Profiles',
      description:
        'Your own are made from the known texts, each of whose authors is then the name of a language.',
    }),
  }),
  isExploratory: true,
  account: ({ profiles }) => ({
    question: ['Which language is each text written in?'],
    method: [METHOD, ...(profiles === 'built-in' ? [] : ['Profiles were made from the known texts, too.'])],
    references: [SIBUN],
    limitations: [
      'A text in a language that has no profile may be given a related one. A text in several languages is given the one that most of it is in.',
    ],
  }),
  async run(documents, { profiles: chosen }) {
    const own = chosen === 'built-in' ? [] : ownCollections(documents, chosen);
    const texts = documents.filter(({ role }) => chosen === 'built-in' || role !== 'known');
    if (texts.length === 0) throw new Problem('There is no text to identify. Add a questioned text.');
    const profiles =
      chosen === 'built-in'
        ? builtInProfiles()
        : profilesOf([...(chosen === 'both' ? await declarations() : []), ...own].map(specimenOf));
    const rows = texts.map(({ id, name: file, text, language: used }) => {
      const language = languageOf(text, profiles);
      const ranking = rankedLanguages(text, profiles);
      const rival = ranking.find((other) => other.language !== language);
      return {
        document: id,
        file,
        language,
        name: languageName(language),
        divergence: ranking.at(0)?.divergence ?? null,
        runner_up: rival ? languageName(rival.language) : null,
        lead: ranking.length > 1 ? ranking[1].divergence - ranking[0].divergence : null,
        corrected: used === languageOf(text) ? null : languageName(used),
      };
    });
    const languages = new Set(rows.map(({ language }) => language).filter((tag) => tag !== UNDETERMINED));
    return {
      headline: headlineOf(rows),
      summary: { texts: rows.length, languages: languages.size },
      tables: [
        tableOf('languages', 'Languages', {
          note: 'A language without a profile, or typed in another script, may be given a wrong one.',
          columns: COLUMNS,
          rows,
        }),
      ],
      warnings: thinWarnings(own),
    };
  },
});
