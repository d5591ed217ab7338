// Trains the built-in weights of the summariser on a table of texts and their summaries, by default ScisummNet's.
import { must } from './steps.js';

const pairs = process.argv[2] ?? '../shared/corpora/summaries/scisummnet.jsonl';
const weights = 'src/methods/summaries/weights.json';

must('node scripts/build.js', 'Publius could not be built.');
must(
  `node dist/node/cli.js train-summariser --pairs "${pairs}" --save ${weights}`,
  'The weights were not changed.',
);
must(`npx prettier --write ${weights}`, 'The weights were saved, but not formatted.');
