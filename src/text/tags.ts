import { createRequire } from 'node:module';
import type { ItsFunction, Model, WinkMethods } from 'wink-nlp';
import type { Span } from './text.ts';

/** A token with its Universal Dependencies part of speech. */
export interface Tagged extends Span {
  readonly tag: string;
}

/** wink-nlp fails near its twentieth instance and is slow to load, so each thread makes one, when first asked. */
let tagger: WinkMethods | undefined;

function loadTagger(): WinkMethods {
  const require = createRequire(import.meta.url);
  const wink = require('wink-nlp') as (model: Model, pipe: string[]) => WinkMethods;
  return wink(require('wink-eng-lite-web-model') as Model, ['pos']);
}

/** Tags English text. */
export function tagsOf(text: string): Tagged[] {
  tagger ??= loadTagger();
  const plain = text.replaceAll('’', "'").replaceAll('\n', ' ');
  // wink-nlp remembers possessives that it has split, which would let one text change the tags of the next.
  const tokens = tagger.readDoc(plain.replace(/(?<=\S)'s\b/gi, ' $&')).tokens();
  // eslint-disable-next-line @typescript-eslint/unbound-method -- wink-nlp takes these as selectors
  const tags = tokens.out(tagger.its.pos as ItsFunction<string>);
  let end = 0;
  return tokens.out().map((form, index) => {
    // The tagger reports no positions, and respells a few contractions.
    const from = plain[end] === ' ' ? end + 1 : end;
    const found = plain.startsWith(form, from) ? 0 : plain.slice(from, from + form.length + 8).indexOf(form);
    const start = from + Math.max(found, 0);
    end = found < 0 ? start : start + form.length;
    return { tag: tags[index], start, end };
  });
}
