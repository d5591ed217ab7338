import type { Exclusion } from '../reading.ts';
import { REASONS, matches } from './reasons.ts';

/** What lists, servers and mail programs add to a message. */
const NOTICES = new RegExp(
  [
    // Pipermail's remains of attachments, and the footers of Mailman, Google Groups and Groups.io.
    String.raw`^-{10,} (?:next part|\S+ \S+) -{10,}\s+(?:An? .{0,60}scrubbed|Skipped content)[^]*`,
    String.raw`^-{10,} next part -{10,}[^]*`,
    String.raw`^_{20,}\s+.{0,60}(?:mailing list|Mailingliste|[Ll]iste de diffusion|[Ll]ista de correo)[^]*`,
    String.raw`^(?:-- ?\s+)?You received this message because you are subscribed[^]*`,
    String.raw`^-=-=-=-=-=-=-=-=-=-=-=-\s[^]*`,
    String.raw`^\W{0,3}(?:CAUTION|WARNING|EXTERNAL(?: EMAIL)?)\W{1,4}This (?:e-?mail|message) (?:originated|was sent|came|is) from (?:outside|an external).*(?:\r?\n.*(?:sender|safe|attachments).*){0,2}`,
    String.raw`^\[?(?:You don't|Some people who received this message don't) often get email from .*`,
    String.raw`^This e-?mail has been checked for viruses by .*(?:\s+\S*(?:avast|avg)\.com\S*)?`,
    // Invitations to a call, reactions and Yahoo's advertisement.
    String.raw`^(?:_{20,}\s+)?Microsoft Teams(?: meeting|-Besprechung| Need help\?).*\s+(?:Join|Nehmen Sie|Jetzt)[^]*?(?:^_{20,}|(?![^]))`,
    String.raw`^.{1,80} is inviting you to a scheduled Zoom meeting\.(?:\s*\n(?=.*(?:[Zz]oom|\d{3}|^(?:Topic|Time|Passcode|One tap|Dial by|Join by|---))).*)*`,
    String.raw`^(?:\[\w+\]|\p{Extended_Pictographic}\S*)\s+.{1,80} reacted (?:to your message:|via Gmail.*(?:\s+<https:\S+>)?)`,
    String.raw`^Yahoo Mail: Search, Organi[sz]e, Conquer.*`,
    String.raw`^-{5}BEGIN PGP SIGNED MESSAGE-{5}(?:\s+Hash: .*)?`,
    String.raw`^-{5}BEGIN PGP SIGNATURE-{5}[^]*?(?:-{5}END PGP SIGNATURE-{5}|(?![^]))`,
    String.raw`\[(?:cid:|image: )[^\]\n]{1,200}\]|\[\[alternative HTML version deleted\]\]`,
  ].join('|'),
  'gmu',
);

export const mailNoticeExclusions = (text: string): Exclusion[] => matches(text, NOTICES, REASONS.mailNotice);
