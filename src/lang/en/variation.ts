import type { Variable, Variation } from '../language.ts';

const before = (words: string): RegExp => new RegExp(` _ (?:${words.replaceAll(/\s+/g, '|')})$`);
const pattern = (source: string, flags = 'gi'): RegExp => new RegExp(String.raw`\b(?:${source})\b`, flags);

const VERBS =
  'be go do see get have make come take say know tell call ask try meet talk let send check bring give';
const OBJECTS = 'u you me us him her them it the ur your my that this';
const PRONOUNS = 'u you we they i there how where what who things';

const OUR = 'col|fav|hon|lab|neighb|behavi|flav|hum|harb|rum|endeav';
const AFTER_OUR = '(?:s|ed|ing|ites?|able|hood)?';
const ISE =
  'organ|real|recogn|apolog|author|summar|critic|minim|maxim|optim|special|priorit|final|util|normal';
const AFTER_ISE = '(?:e[sd]?|ing|ations?)';
const RE = 'cent|theat|fib|lit|kilomet';
const ING =
  'go|do|com|noth|someth|anyth|everyth|morn|even|gett|talk|look|think|try|wait|work|say|tak|mak|hav|leav|play|watch|sleep';
const MONTH =
  '(?:January|February|March|April|May|June|July|August|September|October|November|December|Jan|Feb|Apr|Aug|Sept?|Oct|Nov|Dec)';
const DAY = '(?:[12]\\d|3[01]|0?[1-9])';
const ORDINAL = `${DAY}(?:st|nd|rd|th)`;
const CALENDAR =
  'Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday|January|February|April|June|July|September|October|November|December';
const HOUR = String.raw`(?<![\d.:,])(?:1[0-2]|0?[1-9])(?:[.:]?[0-5]\d)?`;
/** Two and four are left out, since their digits also stand for "to" and "for". */
const SMALL = String.raw`(?= (?:[a-z]{3,}s|people|of)\b)`;

const variables: readonly Variable[] = [
  {
    name: 'Colour or color',
    kind: 'spelling',
    variants: { '-our': pattern(`(?:${OUR})our${AFTER_OUR}`), '-or': pattern(`(?:${OUR})or${AFTER_OUR}`) },
  },
  {
    name: 'Organise or organize',
    kind: 'spelling',
    variants: { '-ise': pattern(`(?:${ISE})is${AFTER_ISE}`), '-ize': pattern(`(?:${ISE})iz${AFTER_ISE}`) },
  },
  {
    name: 'Centre or center',
    kind: 'spelling',
    variants: { '-re': pattern(`(?:${RE})res?`), '-er': pattern(`(?:${RE})ers?`) },
  },
  {
    name: 'Going or goin',
    kind: 'spelling',
    variants: { '-ing': pattern(`(?:${ING})ing`), '-in': pattern(`(?:${ING})in`) },
  },
  {
    name: 'Laughter',
    kind: 'spelling',
    variants: {
      haha: pattern('haha'),
      hahaha: pattern('(?:ha){3,}h?'),
      'ha ha': pattern('ha(?: ha)+'),
      hehe: pattern('he(?:he)+h?|hee+'),
      lol: pattern('lo+l+z?'),
      lmao: pattern('lmf?ao+|rofl'),
    },
  },
  {
    name: 'The pronoun I',
    kind: 'capitals',
    variants: { I: /(?<!\S)I(?='[a-z]| [a-z]{2})/g, i: /(?<!\S)i(?='[a-z]| [a-z]{2})/g },
  },
  {
    name: 'Days and months',
    kind: 'capitals',
    variants: { capital: pattern(CALENDAR, 'g'), 'small letter': pattern(CALENDAR.toLowerCase(), 'g') },
  },
  {
    name: 'Kisses',
    kind: 'greeting or sign-off',
    variants: { x: /(?<=[ .!?])x$/gim, xx: /(?<=[ .!?])xx$/gim, xxx: /(?<=[ .!?])x{3,}$/gim },
  },
  {
    name: 'Day and month',
    kind: 'date, time or number',
    variants: {
      '3 May': pattern(`${DAY} ${MONTH}`),
      '3rd May': pattern(`${ORDINAL} ${MONTH}`),
      '3rd of May': pattern(`${ORDINAL} of ${MONTH}`),
      'May 3': pattern(`${MONTH} ${DAY}`, 'g'),
      'May 3rd': pattern(`${MONTH} (?:the )?${ORDINAL}`),
    },
  },
  {
    name: 'Am and pm',
    kind: 'date, time or number',
    variants: {
      '5pm': pattern(`${HOUR}[ap]m`, 'g'),
      '5 pm': pattern(`${HOUR} [ap]m`, 'g'),
      '5 p.m.': pattern(String.raw`${HOUR} ?[ap]\.m`),
      '5PM': pattern(`${HOUR} ?[AP]M`, 'g'),
    },
  },
  {
    name: 'Hours and minutes',
    kind: 'date, time or number',
    variants: {
      '5:30': /(?<![\d.:])[012]?\d:[0-5]\d(?![\d:])/g,
      '5.30':
        /(?<=\b(?:at|by|till?|until) )[012]?\d\.[0-5][05](?![\d%]| per)|(?<![\d.])[01]?\d\.[0-5]\d(?= ?[ap]\.?m\b)/gi,
      '530': /(?<![\d.:])[01]?\d[0-5][05](?= ?[ap]\.?m\b)/gi,
    },
  },
  {
    name: 'Small numbers',
    kind: 'date, time or number',
    variants: {
      'in words': pattern(`(?:three|five|six|seven|eight|nine|ten)${SMALL}`),
      'in digits': pattern(String.raw`(?<!\S)(?:[35-9]|10)${SMALL}`),
    },
  },
  {
    name: 'Per cent',
    kind: 'date, time or number',
    variants: { '5%': /\d%/g, '5 %': /\d %/g, percent: pattern('percent'), 'per cent': pattern('per cent') },
  },
];

export const variation: Variation = {
  spellings: `you, u, yu; your, ur, yr; yourself, urself; are, r; and, n, &, nd; the, da, e, teh; see, c; be, b; why, y; to, 2;
    for, 4, fr; with, w/, wif, wiv, wid; without, w/o; what, wat, wot, wht, wut; that, dat, tht; this, dis; then, den; them, dem;
    because, cos, coz, cuz, bcos, bcoz, bcuz, bc, b/c, becos, 'cause; about, abt, bout; before, b4; have, hav, hv; know, knw, noe;
    tomorrow, tmr, tmrw, tml, tomoro, tomorow, tommorow, tommorrow, 2moro, 2morrow, 2mrw, tomo; today, 2day, tdy; night, nite;
    tonight, tonite, 2nite, 2night; later, l8r, ltr; great, gr8; please, pls, plz, plse; thanks, thx, thanx, thnx, tnx, thks, thnks;
    okay, ok, okie, oki, okey, k, kk; yes, yeah, yea, yep, yup, yeh, yah; sorry, sry, soz, sori; people, ppl; message, msg; just, jus, jst, juz;
    good, gud, gd; love, luv; right, rite; though, tho; although, altho; through, thru; really, rly, realy; probably, prolly, probs;
    something, smth, sth, sumthing; would, wud, wld; could, cud, cld; should, shud, shld, shd; already, alr, oredi; was, wuz, woz;
    going to, gonna, gunna; want to, wanna; got to, gotta; kind of, kinda; sort of, sorta; give me, gimme; let me, lemme;
    by the way, btw; never mind, nevermind, nvm; a lot, alot; as well, aswell; at least, atleast; in fact, infact; thank you, thankyou;
    all right, alright; anyway, anyways; any more, anymore; email, e-mail; website, web site; until, till, til, untill;
    while, whilst; among, amongst; toward, towards; afterward, afterwards; anyone, anybody, any1; someone, somebody, sum1, some1;
    everyone, everybody, every1; no one, nobody, noone; grey, gray; defence, defense; learned, learnt; cancelled, canceled;
    travelling, traveling; definitely, definately, definatly, defiantly, defo; receive, recieve; received, recieved; separate, seperate;
    believe, beleive; weird, wierd; their, thier; friend, freind, frnd; occurred, occured; necessary, neccessary, neccesary;
    should have, should've, shouldve, should of, shoulda; would have, would've, wouldve, would of, woulda;
    could have, could've, couldve, could of, coulda`,
  contractions: {
    Negation: `don't, do not, dnt, dun; doesn't, does not; didn't, did not; can't, cannot, can not, cnt; won't, will not; isn't, is not;
      aren't, are not; wasn't, was not; weren't, were not; haven't, have not; hasn't, has not; hadn't, had not; wouldn't, would not;
      couldn't, could not; shouldn't, should not`,
    'Pronoun and verb': `i'm, i am; i've, i have; i'll, i will; i'd, i would; you're, you are; you've, you have; you'll, you will;
      we've, we have; they're, they are; they've, they have; they'll, they will; he's, he is; she's, she is; it's, it is;
      that's, that is; there's, there is; what's, what is; let's, let us`,
  },
  contexts: {
    u: /^(?!.* _ (?:turns?|bends?|boats?|shaped?)$)/,
    r: new RegExp(`^(?:${PRONOUNS.replaceAll(' ', '|')}) _ | _ (?:u|you|we|they)$`),
    n: /^\p{L}{2,} _ \p{L}{2,}$|^\p{L}+ _ [iu]$/u,
    '&': /^\p{L}+ _ \p{L}+$/u,
    e: /^(?:in|at|to|for|on|of|is|all|with|from|by) _ \p{L}{3,}$/u,
    da: /^(?:in|at|to|for|on|of|is|all|with|from|by) _ \p{L}{3,}$/u,
    c: before('u you ya how if'),
    b: /^(?:will|would|should|can|could|may|might|must|\p{L}+'ll|not|gonna) _ \p{L}{2,}$/u,
    y: before('u you not r did do are'),
    2: before(`${OBJECTS} ${VERBS}`),
    4: before(OBJECTS),
    k: /^ _ (?:[.,!]|\p{L}{2,}|i|)$/u,
    bout: /^(?!a |the )/,
    rite: /^(?!a |the )/,
    den: /^(?!a |the )/,
    till: /^(?!a |the )/,
    while: /^(?!a |the |little |long |worth )/,
    cos: /_ (?!\()/,
    bc: /^(?!\d)/,
    yr: /^(?!\d|a |this |last |next )/,
    its: before(
      `a an the not just ok okay so been going too really very all only like because cos ur your my fine about in on at`,
    ),
    ill: before(VERBS),
    id: before(`${VERBS} like rather love prefer`),
    lets: before(VERBS),
    wont: /^(?!his |her |their |is |was |are |were )/,
    cant: /^(?!the |of )/,
    'going to': before(VERBS),
    'got to': before(VERBS),
    'kind of': /^(?!a |the |this |that |what |any |some |which |same |every |one )/,
    'sort of': /^(?!a |the |this |that |what |any |some |which |same |every |one )/,
    'i have': before('been got had seen done never just already not tried'),
    'you have': before('been got had seen done never just already not tried'),
    'we have': before('been got had seen done never just already not tried'),
    'they have': before('been got had seen done never just already not tried'),
    'let us': before(VERBS.replace(' know', '')),
    defiantly: /^(?:will|would|is|am|are|was|i|\p{L}+'(?:ll|s|m|d)) _ /u,
  },
  greetings: `hi, hi there, hi all, hello, hello all, hey, hey there, hiya, heya, yo, dear, dear all, good morning, morning all,
    good afternoon, good evening, greetings, howdy`,
  signOffs: `regards, best regards, kind regards, warm regards, rgds, best, all the best, best wishes, cheers, thanks, many thanks,
    thank you, thanks in advance, ta, sincerely, yours, yours sincerely, yours faithfully, yours truly, take care, hope this helps, hth, bye`,
  variables,
};
