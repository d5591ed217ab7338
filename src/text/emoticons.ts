import type { Span } from './text.ts';

export interface Emoticon extends Span {
  readonly form: string;
  readonly style: 'nose' | 'no nose' | 'Eastern' | 'heart';
}

// Eyes of "8" are left out: "(see note 8)" is far commoner than that face.
const SIGN_MOUTH = String.raw`(?:\)+|\(+(?![\p{L}\p{N}])|[\]\[|*@$](?![\p{L}\p{N}*])|[/\\](?![\p{L}\p{N}/\\~.]))`;
const LETTER_MOUTH = String.raw`(?:D+|[PpOoSsXx]|(?<!\p{N}:)3)(?![\p{L}\p{N}])`;
// A drive, as in C:\, and an equation or a web address, as in n=3 or ?v=x, are not faces.
const LOOKALIKE = String.raw`(?<=(?<![\p{L}\p{N}])[A-HJ-TV-Z]):[/\\]|(?<=(?<![\p{L}\p{N}])\p{L}|[?&]\w{1,20})=[\p{L}\p{N}]`;
const WESTERN = String.raw`(?!${LOOKALIKE})[:;=]['’]?(?<nose>-|[o^](?=[()]))?(?:${SIGN_MOUTH}|${LETTER_MOUTH})`;
const SQUINT = String.raw`(?<![\p{L}\p{N}])[xX]D+(?![\p{L}\p{N}])`;
// Nor is the >< between two tags.
const EASTERN = String.raw`\^[_.\-o]*\^|>[_.]*<(?![/!?]?\p{L}+[^<>]{0,80}>)|-(?:_+|\.)-|[=@*;]_+[=@*;]|=\.=|(?<![\p{L}\p{N}])(?:T_+T|T\.T|[oO0]_+[oO0]|o\.O|O\.o|[xX]_+[xX])(?![\p{L}\p{N}])`;
const HEART = String.raw`(?<!\p{N})<\/?3+(?![\p{N}]|[.,]\p{N})`;
const EMOTICON = new RegExp(`(?<eastern>${EASTERN})|(?<heart>${HEART})|${WESTERN}|${SQUINT}`, 'gu');
/** Every emoticon holds one of these; most prose holds none. */
const HINT = /[:;=]\S|[\^_<]|[xX]D|[-ToO]\.[-ToO]/;

export function emoticonsOf(text: string): Emoticon[] {
  if (!HINT.test(text)) return [];
  return Array.from(text.matchAll(EMOTICON), ({ 0: form, index, groups }) => ({
    form,
    start: index,
    end: index + form.length,
    style: groups?.eastern ? 'Eastern' : groups?.heart ? 'heart' : groups?.nose ? 'nose' : 'no nose',
  }));
}

export type BracketClosing = 'doubled' | 'shared' | 'spaced';
const LONGEST_ASIDE = 200;

/** How a smile that ends an aside closes it: `(fine :))`, `(fine :)` or `(fine :) )`. */
export function bracketClosing(text: string, smile: Emoticon): BracketClosing | undefined {
  if (!smile.form.endsWith(')')) return undefined;
  const before = text.slice(Math.max(0, smile.start - LONGEST_ASIDE), smile.start).replace(EMOTICON, '');
  if (before.lastIndexOf('(') <= before.lastIndexOf(')')) return undefined;
  if (smile.form.endsWith('))')) return 'doubled';
  const after = text.slice(smile.end, smile.end + LONGEST_ASIDE).replace(EMOTICON, '');
  if (/^\s\)/.test(after)) return 'spaced';
  return /^[^(]*\)/.test(after) ? undefined : 'shared';
}
