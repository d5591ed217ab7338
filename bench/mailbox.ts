import { appendFileSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { megabytes } from '../src/corpus/limits.ts';
import { corpus, scratch } from './places.ts';
import { cost, publius } from './process.ts';
import type { Suite } from './suite.ts';

const MESSAGES = 50_000;
const WORDS = 120;
const ATTACHED_EVERY = 50;

interface Story {
  readonly author: string;
  readonly words: readonly string[];
}

function stories(): Story[] {
  return readdirSync(corpus('c50', 'known')).flatMap((author) =>
    readdirSync(corpus('c50', 'known', author)).map((file) => ({
      author,
      words: readFileSync(corpus('c50', 'known', author, file), 'latin1').split(/\s+/),
    })),
  );
}

const wrapped = (text: string, width: number, end = '\n'): string =>
  text.replace(new RegExp(`.{1,${width}}(?: |$)`, 'g'), (line) => line + end);
const base64 = (text: string): string => Buffer.from(text).toString('base64').replace(/.{76}/g, '$&\n');
const person = ({ author }: Story): string => `${author} <${author.toLowerCase()}@example.org>`;
const part = (type: string, encoding: string, body: string): string =>
  `Content-Type: ${type}; charset=utf-8\nContent-Transfer-Encoding: ${encoding}\n\n${body}\n`;
const multipart = (kind: string, parts: readonly string[]): string =>
  `Content-Type: multipart/${kind}; boundary=${kind}\n\n${parts.map((each) => `--${kind}\n${each}`).join('')}--${kind}--\n`;

/** A reply with a signature and a quote: in turn plain, in two forms, and in HTML alone. */
function message(number: number, from: Story, to: Story, round: number): string {
  const [own, quoted] = [from, to].map(({ words }) => words.slice(5 * round, 5 * round + WORDS).join(' '));
  const wrote = `On Mon, 13 Mar 2023 at 09:02, ${person(to)} wrote:`;
  const text = `${wrapped(own, 72)}\n-- \n${from.author}\n\n${wrote}\n${wrapped(quoted, 70).replace(/^(?=.)/gm, '> ')}`;
  const html = `<div>${own}</div><p>${wrote.replace('<', '&lt;')}</p><blockquote>${quoted}</blockquote>`;
  const body = [
    part('text/plain', '8bit', text),
    multipart('alternative', [part('text/plain', 'quoted-printable', text), part('text/html', '8bit', html)]),
    part('text/html', 'base64', base64(html)),
  ][number % 3];
  const attachment = part('text/plain; name=notes.txt', 'base64', base64(`${number} ${quoted}`));
  return [
    'From - Tue Mar 14 10:15:00 2023',
    ...[1, 2, 3].map(
      (hop) =>
        `Received: from relay${hop}.example.org (relay${hop}.example.org [192.0.2.${hop}])\n\tby mx.example.org with ESMTPS id ${number};\n\tTue, 14 Mar 2023 10:15:00 +0000`,
    ),
    `From: ${person(from)}`,
    `To: ${person(to)}`,
    `Subject: Re: Story ${number}`,
    'Date: Tue, 14 Mar 2023 10:15:00 +0000',
    `Message-ID: <${number}@example.org>`,
    'MIME-Version: 1.0',
    `${number % ATTACHED_EVERY === 0 ? multipart('mixed', [body, attachment]) : body}\n`,
  ].join('\n');
}

export const mailbox: Suite = {
  name: 'mailbox',
  async *run() {
    const folder = scratch('mailbox');
    const [box, held] = [join(folder, 'all.mbox'), join(folder, 'Mail.publius')];
    const all = stories();
    for (let round = 0; round * all.length < MESSAGES; round++) {
      const messages = all.map((from, at) =>
        message(round * all.length + at, from, all[(at + all.length / 2) % all.length], round),
      );
      appendFileSync(box, messages.join(''));
    }
    await publius('case', 'create', held);
    yield {
      what: `add a mailbox of 50,000 messages (${megabytes(statSync(box).size)}) to a case`,
      measured: cost(await publius('case', 'add', held, '--known', box)),
      target: 'under 60 s and 1 GB',
    };
  },
};
