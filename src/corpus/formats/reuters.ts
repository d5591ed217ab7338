import { DomUtils, parseDocument } from 'htmlparser2';
import { Problem } from '../../core/problem.ts';
import { decode } from '../decode.ts';
import type { Role } from '../document.ts';
import type { ReadOptions } from '../reading.ts';
import type { Content, Piece } from './content.ts';

type Story = ReturnType<typeof DomUtils.getElementsByTagName>[number];

const CATEGORIES = ['topics', 'places', 'people', 'orgs', 'exchanges'];
const SPLITS: Partial<Record<string, Role>> = { TRAIN: 'known', TEST: 'questioned', 'NOT-USED': 'reference' };

const textsOf = (story: Story, name: string): string[] =>
  DomUtils.getElementsByTagName(name, story).map((element) =>
    DomUtils.textContent(element)
      .replace(/[^\P{Cc}\s]/gu, '')
      .trim(),
  );

function pieceOf(story: Story): Piece {
  const { newid = '', lewissplit = '' } = story.attribs as Partial<Record<string, string>>;
  const parts = [...textsOf(story, 'title'), ...textsOf(story, 'body')];
  const lists = CATEGORIES.map((name) => {
    const labels = DomUtils.getElementsByTagName(name, story).flatMap((list) => textsOf(list, 'd'));
    return [name, labels.join('; ')];
  });
  const byline = textsOf(story, 'author')
    .join(' ')
    .replace(/^by\s+/i, '');
  const fields = [...lists, ['date', textsOf(story, 'date').join(' ')], ['byline', byline]];
  return {
    part: newid,
    // A story that the collection's makers could not take apart has neither title nor body.
    original: (parts.length > 0 ? parts : textsOf(story, 'text')).join('\n\n'),
    role: SPLITS[lewissplit.toUpperCase()],
    metadata: Object.fromEntries(fields.filter(([, value]) => value !== '')) as Record<string, string>,
  };
}

/** Reuters-21578: a text for each story, with its categories as metadata and its side of Lewis's split as its role. */
export function readReuters(bytes: Uint8Array, options: ReadOptions): Content {
  const { text, encoding } = decode(bytes, options.encoding);
  const page = parseDocument(text, { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true });
  const stories = DomUtils.getElementsByTagName('reuters', page);
  if (stories.length === 0)
    throw new Problem('it is SGML, but holds no story of Reuters-21578. Save it as XML or plain text');
  return { format: 'reuters', encoding, pieces: stories.map(pieceOf) };
}
