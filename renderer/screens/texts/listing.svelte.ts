import { innerHeight } from 'svelte/reactivity/window';
import type { TextLine } from '../../../src/api/case-view.ts';
import type { Role } from '../../../src/corpus/document.ts';
import { ofOpenCase } from '../../case/per-case.svelte.ts';

/** Narrows the list to one author's texts, or to those of a finding. */
export type Scope = { readonly role: Role; readonly author: string } | { readonly ids: ReadonlySet<string> };

class Listing {
  scope = $state.raw<Scope>();
  search = $state('');
  /** Replaced whole, which for 50,000 texts is far quicker than a reactive set. */
  selected = $state.raw<ReadonlySet<string>>(new Set());

  narrow(scope?: Scope): void {
    this.scope = scope;
    this.search = '';
    this.selected = new Set();
  }

  select(ids: readonly string[], isOn: boolean): void {
    const given = new Set(ids);
    this.selected = new Set(
      isOn ? [...this.selected, ...ids] : [...this.selected].filter((id) => !given.has(id)),
    );
  }

  shown(texts: readonly TextLine[]): readonly TextLine[] {
    const { scope } = this;
    const wanted = this.search.trim().toLowerCase();
    const isInScope = ({ id, role, author }: TextLine): boolean =>
      !scope || ('ids' in scope ? scope.ids.has(id) : scope.role === role && scope.author === author);
    const matches = ({ name, author }: TextLine): boolean =>
      `${name} ${author}`.toLowerCase().includes(wanted);
    return texts.filter((text) => isInScope(text) && (!wanted || matches(text)));
  }
}

/** How many rows of a list fill the window, below the drop zones and one finding. */
export const rowsInView = (): number => Math.max(9, Math.floor(((innerHeight.current ?? 0) - 430) / 32));

/** What the list of the open case shows and has selected. It outlives a look at one text. */
export const currentListing = ofOpenCase(() => new Listing());
