import type { GivenFile } from '../../../src/studies/file-option.ts';
import { optionsOf } from '../../api/catalogue.ts';
import type { Options } from '../../api/job.svelte.ts';
import { current } from '../../case/current.svelte.ts';
import { perCase } from '../../case/per-case.svelte.ts';
import { AuthorChoice } from './authors.svelte.ts';

const WORDS = 'lexical.words';
/** They mean nothing for a table, which was counted elsewhere. */
const OF_TEXTS = [
  'features',
  'set',
  'tokeniser',
  'lemmas',
  'sampling',
  'knownOnly',
  'authors',
  'colourBy',
  'poolBy',
];

/** The settings that the pages of texts share, so that a tree and a map show the same table. Unset means the default. */
class TableSettings {
  values = $state<Record<string, unknown>>({});
  /** Those of the pages that go through a range of settings, whose `top` is the range's end. */
  range = $state<Record<string, unknown>>({});
  feature = $state(WORDS);
  featureOptions = $state<Record<string, Record<string, unknown>>>({});
  readonly authors = new AuthorChoice();
  table = $state.raw<GivenFile>();
  wordList = $state.raw<GivenFile>();

  get isOfWords(): boolean {
    return this.feature === WORDS || this.feature === 'lexical.ngrams';
  }

  /** The chosen column, unless the case that is open now has none of that name. */
  get colourBy(): string {
    return current.view?.columns.find((column) => column === this.values.colourBy) ?? 'author';
  }

  optionsFor(study: string): Options {
    const schemas = optionsOf(study);
    const own = Object.entries(this.featureOptions[this.feature] ?? {}).filter(
      ([, value]) => value !== undefined,
    );
    const all: Options = {
      ...$state.snapshot(this.values),
      ...('least' in schemas && { top: undefined, ...this.range }),
      ...(!this.isOfWords && { tokeniser: undefined, lemmas: undefined }),
      features: [this.feature],
      set: Object.fromEntries(own.map(([name, value]) => [`${this.feature}.${name}`, value])),
      authors: this.authors.option,
      colourBy: this.colourBy,
      table: this.table,
      wordList: this.wordList,
    };
    return Object.fromEntries(
      Object.entries(all).filter(([name]) => name in schemas && !(this.table && OF_TEXTS.includes(name))),
    );
  }

  /** Where to look for an item's lines. The commonest items have too many to list them all. */
  get concordance(): Options {
    const { set, authors } = this.optionsFor('frequencies');
    return { set, authors, lines: 30 };
  }

  reset(): void {
    Object.assign(this, { values: {}, range: {}, feature: WORDS, featureOptions: {}, wordList: undefined });
    this.authors.chosen = this.authors.all;
  }
}

export const settings = perCase(() => new TableSettings());
