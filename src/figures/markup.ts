/** A character as in "[U+202E]". */
export const codePointOf = (character: string): string =>
  `[U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}]`;

/** Those that print as nothing or steer what follows, but not the joiners and marks that ordinary spelling needs. */
const HIDDEN =
  /(?![\t\n\r\u200c-\u200f\u061c\u0600-\u0605\u06dd\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\p{Noncharacter_Code_Point}]/gu;

export const revealed = (text: string): string => text.replace(HIDDEN, codePointOf);

/** Text as it may stand in HTML or SVG, between tags or in an attribute. */
export const escaped = (text: string): string =>
  revealed(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
