import { corpus } from './places.ts';
import { cost, publius, python, race } from './process.ts';
import type { Suite } from './suite.ts';

/** The peer reads the books and counts their words, and does nothing else. */
const COUNT = `
import pathlib, sys
from sklearn.feature_extraction.text import CountVectorizer
books = [path.read_text("utf-8", "replace") for path in sorted(pathlib.Path(sys.argv[1]).glob("*.txt"))]
print(CountVectorizer().fit_transform(books).shape)
`;

export const explore: Suite = {
  name: 'explore',
  async *run() {
    const novels = corpus('novels');
    const [own, other] = await race(
      5,
      () => publius('consensus', '--known', novels, '--least', '100', '--top', '1000', '--format', 'json'),
      () => python('-c', COUNT, novels),
    );
    const { labels, labelsOnOwnBranch } = JSON.parse(own.output) as Record<string, number>;
    yield {
      what: 'novels, consensus tree at 100 to 1,000 words, beside `CountVectorizer` counting their words',
      measured: `${(own.seconds / other.seconds).toFixed(2)} times its time: ${cost(own)}; peer ${cost(other)}`,
      target: 'at most 1.2',
    };
    yield {
      what: 'novels, authors of several books whose books share a branch of their own in that tree',
      measured: `${labelsOnOwnBranch} of ${labels}`,
    };
  },
};
