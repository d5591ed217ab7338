import { groupBy } from '../../math/lists.ts';
import { REASONS } from '../exclusions/reasons.ts';
import type { Piece } from './content.ts';
import { elementsOf, localName, markupText, nameSet, type Dialect } from './markup.ts';

const HIDDEN = nameSet(
  'teiheader facsimile standoff del fw figdesc desc certainty precision respons index interp interpgrp spangrp fs rt wit witdetail',
);
const BLOCKS =
  nameSet(`p div div0 div1 div2 div3 div4 div5 div6 div7 head lg ab item cell sp stage opener closer salute
  signed dateline byline trailer postscript addrline u text body`);
const EXCLUDED: Readonly<Partial<Record<string, string>>> = {
  front: REASONS.front,
  back: REASONS.back,
  note: REASONS.note,
  epigraph: REASONS.epigraph,
  speaker: REASONS.heading,
};
const EDITORS = /^(?:editorial|commentary|apparatus)/i;
/** An editor's elements, each with its counterpart that has the writer's own spelling. In P4 that is an attribute. */
const WRITTEN = new Map(Object.entries({ corr: 'sic', reg: 'orig', expan: 'abbr' }));
const PREFERRED = new Set([...WRITTEN.values(), 'lem']);
const ALTERNATIVES = nameSet('choice app rdgGrp');

const TEI: Dialect = {
  isXml: true,
  showsText: (name) => !ALTERNATIVES.has(localName(name)),
  effectOf(element, attributes) {
    const name = localName(element).toLowerCase();
    const excluded = Object.hasOwn(EXCLUDED, name) && EXCLUDED[name];
    if (excluded) return { excluded, isInline: name === 'note' };
    if (name === 'add' && attributes.hand) return { excluded: REASONS.hand, isInline: true };
    if (name.startsWith('div') && EDITORS.test(attributes.type ?? '')) return { excluded: REASONS.note };
    if (HIDDEN.has(name)) return 'hidden';
    const written = attributes[WRITTEN.get(name) ?? ''];
    if (written !== undefined) return { instead: written };
    if (['lb', 'pb', 'cb'].includes(name)) return attributes.break === 'no' ? 'joint' : { sign: ' ' };
    if (name === 'gap' || name === 'space') return { sign: ' ' };
    if (name === 'l') return { sign: '\n' };
    return BLOCKS.has(name) ? 'block' : 'inline';
  },
};

/** Of each set of readings one is kept: the writer's or the lemma, or else the first. */
function withOneReading(tei: string): string {
  const readings = elementsOf(
    tei,
    ({ name, parent }) => name !== 'note' && ALTERNATIVES.has(parent?.name ?? ''),
  );
  const rejected = [...groupBy(readings, ({ parent }) => parent).values()].flatMap((set) => {
    const kept = set.find(({ name }) => PREFERRED.has(name)) ?? set[0];
    return set.filter((reading) => reading !== kept);
  });
  let [kept, from] = ['', 0];
  for (const { start, end } of rejected.sort((a, b) => a.start - b.start)) {
    kept += tei.slice(from, Math.max(from, start));
    from = Math.max(from, end);
  }
  return kept + tei.slice(from);
}

/** A word's or a mark's opening tag and, unless it holds other elements, the rest of it. */
const TOKEN = /<(?:\w+:)?(w|pc|c)(?=[\s>])([^<>]*)>(?:([^<]*)<\/(?:\w+:)?\1>)?/g;
const [JOINT, SPACE] = ['<lb break="no"/>', '<lb/>'];

/** A tokenised text has no spaces between its tokens, or has them everywhere. This spaces it as print does. */
function withTokensSpaced(tei: string): string {
  let isQuoting = false;
  return tei.replace(TOKEN, (token, name: string, attributes: string, content: string = '') => {
    const [join, text] = [/\bjoin=["'](\w+)/.exec(attributes)?.[1] ?? '', content.trim()];
    if (name === 'c' && !/^\p{P}+$/u.test(text)) return token;
    const isMark = name !== 'w';
    const isQuote = isMark && /^(?:"|&quot;)$/.test(text);
    if (isQuote) isQuoting = !isQuoting;
    const [isLeft, isRight] = join
      ? [/left|both/.test(join), /right|both/.test(join)]
      : isMark
        ? [
            isQuote ? !isQuoting : /^[-.,;:!?…)\]”’]/.test(text),
            isQuote ? isQuoting : /^[-([“‘„¿¡]$/.test(text),
          ]
        : [/\bpart=["'][MF]/.test(attributes) || /^(?:n['’]t|['’](?:s|d|m|ll|re|ve))$/i.test(text), false];
    return `${isLeft ? JOINT : SPACE}${token}${isRight && text ? JOINT : ''}`;
  });
}

/** One work's text, in the writer's spelling and without the editor's words. */
export function teiText(tei: string): Piece {
  const isTokenised = /<(?:\w+:)?w[\s>]/.test(tei);
  const single = withOneReading(tei);
  const speakers = new Set(
    elementsOf(single, ({ name }) => name === 'u').map(({ attributes }) => attributes.who),
  );
  return {
    ...markupText(isTokenised ? withTokensSpaced(single) : single, TEI),
    // The header's author did not say all of an interview.
    ...(speakers.size > 1 && { isUnconfirmed: true }),
  };
}
