import { advised } from '../../core/advice.ts';
import { keyOf, defineTask, type Compute } from '../../core/compute.ts';
import { readingKey, type Document } from '../../corpus/document.ts';
import { withRole } from '../../corpus/selection.ts';
import { batchesOf } from '../../features/batches.ts';
import { groupBy, range } from '../../math/lists.ts';
import type { Writing } from '../../text/text.ts';
import {
  areAlike,
  isMachineLike,
  openingOf,
  registerDistance,
  registerOf,
  type Register,
  type RegisterModel,
} from '../register/register.ts';
import { REGISTERS } from '../register/shipped.ts';
import type { Cap } from '../verdict.ts';
import { arePeers, authorOf, referenceOf, type Author } from './reference.ts';

// Whether the texts of a case are of one kind, so that a similarity between them can be put down to an author.

export const FIT_CAPS = {
  confounded: {
    most: 0,
    cause: 'only the nearest candidate has known texts of this kind',
    advice: `The others’ texts differ in kind or subject, so anyone’s text of this kind would come nearest to that candidate. Get known texts of the questioned kind by the other candidates or, for an open set, ${advised('reference')}.`,
  },
  uneven: {
    most: 0.9,
    cause: 'some candidates have known texts of another kind',
    advice: 'They could not be compared fairly. Get known texts by them of the questioned kind and subject.',
  },
  doubtful: {
    most: 0.9,
    cause: 'the other authors’ texts may be of another kind',
    advice: `None of them writes texts that are clearly of the nearest candidate’s kind. Get texts of the questioned kind by the other candidates, or ${advised('reference')}.`,
  },
  unlike: {
    most: 0,
    isUnlike: true,
    cause: 'unlike the nearest candidate’s known texts in kind',
    advice:
      'Another kind of text, another subject or a disguised style can each do this, and any of them hides who wrote it. Get known texts of the questioned kind by every candidate.',
  },
  unnatural: {
    most: 0,
    cause: 'wording that may not be anyone’s natural writing',
    advice:
      'It has far more of the wording that language models favour than the nearest candidate’s texts have. That does not show that a machine wrote it: people write so too, as in a formal or a disguised style. Get drafts of the text, or other texts from the same source.',
  },
} as const satisfies Record<string, Cap>;

/** From this share of the other candidates on, those of another kind lower an answer. A stray one is no rival. */
const UNEVEN_SHARE = 1 / 4;

/** Within this share of the limit for a peer, another author's texts are clearly of the same kind. */
const CLEARLY_ALIKE = 0.4;

/** The authors of a case, and which of them write texts of one kind. It holds no name of a text but in its warnings. */
export interface Fit {
  /** The candidates in the order of their names, and then the reference authors. */
  readonly authors: readonly Author[];
  readonly candidates: number;
  /** For each author, the others whose texts are of the same kind. */
  readonly peers: readonly (readonly number[])[];
  /** For each, how far in kind of text the nearest other author is, as a share of the limit for a peer. */
  readonly isolation: readonly number[];
  readonly warnings: readonly string[];
}

/** @param known From `knownTexts`. */
export function fitOf(
  known: readonly Document[],
  documents: readonly Document[],
  model: RegisterModel,
  areTopics: boolean,
  compute: Compute,
): Promise<Fit> {
  const given = withRole(documents, 'reference');
  const key = keyOf(
    'fit',
    areTopics,
    known.map((text) => [text.author, readingKey(text)]),
    given.map((text) => [text.author, text.name, readingKey(text)]),
  );
  return compute.remember(key, async () => {
    const candidates = [...groupBy(known, ({ author }) => author).values()].map((own) =>
      authorOf(own, model),
    );
    const reference = referenceOf(given, candidates, model);
    const authors = [...candidates, ...reference.authors];
    const peers = authors.map((own, at) =>
      range(authors.length).filter(
        (other) => other !== at && (areTopics || arePeers(own, authors[other], model)),
      ),
    );
    const isolation = authors.map((own) =>
      Math.min(
        ...authors.flatMap((other) => {
          const { distance, limits } = registerDistance(own.register, other.register, model);
          return other === own ? [] : distance / limits.authors;
        }),
      ),
    );
    return { authors, candidates: candidates.length, peers, isolation, warnings: reference.warnings };
  });
}

export const placeBatch = defineTask(
  'register',
  ({ texts, model = REGISTERS }: { texts: Writing[]; model?: RegisterModel }) =>
    texts.map((text) => registerOf(text, model)),
);

export async function registersOf(
  texts: readonly Document[],
  model: RegisterModel,
  compute: Compute,
): Promise<Register[]> {
  // Every thread has the shipped model, which is slow to send.
  const orders = batchesOf(texts.map(openingOf), compute.threads).map((batch) => ({
    texts: batch,
    model: model === REGISTERS ? undefined : model,
  }));
  return (await compute.map(placeBatch, orders, 'Checking kinds of text')).flat();
}

export function fitCaps(
  { authors, candidates, peers, isolation }: Fit,
  text: Register,
  nearest: number,
  model: RegisterModel,
): Cap[] {
  const { register } = authors[nearest];
  if (!areAlike(text, register, 'text', model)) return [FIT_CAPS.unlike];
  const apart = candidates - 1 - peers[nearest].filter((other) => other < candidates).length;
  function kindCap(): Cap | false {
    if (peers[nearest].length === 0) return FIT_CAPS.confounded;
    if (apart >= UNEVEN_SHARE * (candidates - 1)) return FIT_CAPS.uneven;
    return isolation[nearest] > CLEARLY_ALIKE && FIT_CAPS.doubtful;
  }
  return [isMachineLike(text, register, model) && FIT_CAPS.unnatural, kindCap()].filter(
    (cap) => cap !== false,
  );
}
