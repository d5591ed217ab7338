import { REASONS } from '../exclusions/reasons.ts';
import type { Piece } from './content.ts';
import { HTML } from './html.ts';
import { markupText, type Attributes, type Dialect, type Effect } from './markup.ts';

/** The ids and classes of a header under which the other message follows unmarked. Outlook adds `x_` to older ones. */
const OPENS_REST =
  /(?:\b|x_)(?:divRplyFwdMsg|OutlookMessageHeader|mail-editor-reference-message-container|OLK_SRC_BODY_SECTION|ms-outlook-mobile-reference-message)\b/;
/** The line that Outlook for Windows draws above that header. */
const OUTLOOK_RULE = /border-top:\s*solid #(?:E1E1E1|B5C4DF) 1(?:\.0)?pt/i;
const QUOTE =
  /yahoo_quoted|\b(?:gmail_attr|zmail_extra|isReplyContent|isForwardContent|tutanota_quote|origbody)\b/;
const SIGNATURE =
  /\b(?:ms-outlook-mobile-signature|composer_signature|protonmail_signature_block|ymail_android_signature)\b/;
/** Gmail's button for indenting makes a blockquote too, with no bar beside it. */
const INDENT = /^margin:\s*0(?:px)? 0(?:px)? 0(?:px)? 40px;\s*border:\s*none;\s*padding:\s*0(?:px)?;?$/;
/** In a reply, unlike a forward, Gmail's wrapper also holds the answers that were typed between the quotes. */
const GMAIL_REPLY =
  /<div class="gmail_quote[\w ]*">(?=\s*<div[^<>]*gmail_attr[^<>]*>(?:(?!<\/?div)[^]){0,1000}<\/div>\s*<blockquote)/g;
/** Stands for a reason until the exclusion is drawn out to the end. */
const REST = 'rest';

function effectOf(name: string, attributes: Attributes, parent: string): Effect {
  const { id = '', class: classes = '', style = '' } = attributes;
  const effect = HTML.effectOf(name, attributes, parent);
  const names = `${id} ${classes}`;
  if (effect === 'hidden') return effect;
  if (OPENS_REST.test(names) || OUTLOOK_RULE.test(style)) return { excluded: REST };
  if ((name === 'blockquote' && !INDENT.test(style)) || QUOTE.test(names) || attributes.name === 'quote')
    return { excluded: REASONS.reply };
  return SIGNATURE.test(names) ? { excluded: REASONS.signature } : effect;
}

const MAIL_HTML: Dialect = { ...HTML, effectOf };

/** Whether a message's HTML form marks a quote that its plain form does not, and so is the safer one to read. */
export async function showsHiddenQuote(
  plain: string,
  html: () => Promise<string> | string,
): Promise<boolean> {
  return !/^>/m.test(plain) && /<blockquote|divRplyFwdMsg|yahoo_quoted/i.test(await html());
}

/** The text of a message in HTML, and what its markup shows to be another's. */
export function mailHtmlText(html: string): Required<Pick<Piece, 'original' | 'exclusions'>> {
  const { original, exclusions } = markupText(html.replace(GMAIL_REPLY, '<div>'), MAIL_HTML);
  // An element closes after those inside it, and an older header inside a quote ends with that quote.
  let quoteStart = Infinity;
  const drawnOut = exclusions.toReversed().map((exclusion) => {
    if (exclusion.reason === REASONS.reply) quoteStart = Math.min(quoteStart, exclusion.start);
    if (exclusion.reason !== REST) return exclusion;
    const end = quoteStart <= exclusion.start ? exclusion.end : original.length;
    return { ...exclusion, end, reason: REASONS.reply };
  });
  return { original, exclusions: drawnOut };
}
