import { Argument, type Command } from 'commander';
import { z } from 'zod';
import { textsAt } from '../case/contents.ts';
import { arrange, arrangement, caseName, textsNamed } from '../case/edits.ts';
import { role, type StoredText } from '../case/format.ts';
import { OpenCase } from '../case/open-case.ts';
import { SELECTED, rework, type Reworking } from '../case/rework.ts';
import { ask } from '../case/study.ts';
import { serial } from '../core/compute.ts';
import { PLAINLY, faultText } from '../core/invalid.ts';
import { Problem } from '../core/problem.ts';
import { readPath } from '../corpus/load-path.ts';
import type { Exclusion } from '../corpus/reading.ts';
import { SPELLING_NAMES } from '../studies/common/spelling.ts';
import { nameOrFile } from './flags.ts';
import { ID_HELP, commandOnCase, numberArgument } from './case-arguments.ts';
import { addFlags, checkedFlags } from './flags.ts';
import { print } from './output.ts';
import { pooled } from './pooled.ts';

const NUMBER_HELP = 'the number of an exclusion, as "publius case exclusions" shows it';
const HABIT_HELP = 'its name, as "publius habits" gives it';

function valid<Schema extends z.ZodType>(schema: Schema, value: z.input<Schema>): z.output<Schema> {
  const parsed = schema.safeParse(value, PLAINLY);
  if (!parsed.success) throw new Problem(faultText(parsed.error.issues[0].message));
  return parsed.data;
}

function tell(did?: string): void {
  print(`${did ?? 'Nothing had to change'}.\n`);
}

async function arranged(path: string, request: z.input<typeof arrangement>): Promise<void> {
  tell(await (await OpenCase.at(path)).edit(arrange(valid(arrangement, request))));
}

async function idsBy(path: string, authors: readonly string[]): Promise<string[]> {
  const { documents } = await (await OpenCase.at(path)).read();
  const stranger = authors.find((name) => !documents.some(({ author }) => author === name));
  if (stranger !== undefined) throw new Problem(`No text is by "${stranger}". See "publius case list".`);
  return documents.filter(({ author }) => authors.includes(author)).map(({ id }) => id);
}

async function reworked(path: string, request: Reworking): Promise<void> {
  const open = await OpenCase.at(path);
  tell(await pooled(undefined, (run) => rework(open, request, run)));
}

function numbered({ name, exclusions }: StoredText, number: number): Exclusion {
  const exclusion = exclusions.at(number - 1);
  if (!exclusion) throw new Problem(`"${name}" has no exclusion ${number}. See "publius case exclusions".`);
  return exclusion;
}

/** Where some words stand in a text, however its lines are broken. */
async function located(folder: string, text: StoredText, words: string): Promise<Exclusion> {
  const [original] = await textsAt(folder, [text.original]);
  const pattern = words
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/\s+/g, '\\s+');
  const [match, another] = pattern ? original.matchAll(new RegExp(pattern, 'g')) : [];
  if (!match)
    throw new Problem(`"${text.name}" lacks that passage. Copy it from "publius case text --original".`);
  if (another) throw new Problem(`"${text.name}" has that passage more than once. Give more of it.`);
  return { start: match.index, end: match.index + match[0].length, reason: SELECTED, active: true };
}

async function switched(path: string, id: string, which: string | number, active: boolean): Promise<void> {
  const open = await OpenCase.at(path);
  const [text] = textsNamed(await open.read(), [id]);
  const found = typeof which === 'number' ? numbered(text, which) : await located(open.folder, text, which);
  await reworked(path, { kind: 'exclude', id, exclusion: { ...found, active } });
}

async function typedText(file: string): Promise<string> {
  const { readings, skipped } = await readPath(file, serial, { heading: '' });
  const extracts = readings.flatMap((reading) => reading.extracts);
  if (extracts.length !== 1)
    throw new Problem(
      `"${file}" cannot be the corrected text: ${skipped.at(0)?.cause ?? 'it is not one text'}.`,
    );
  return extracts[0].original.trimEnd();
}

const destination = z.object({
  role: role.optional().describe('Their new role.'),
  author: z.string().optional().describe('Their new author; "" for none.'),
});
const authorRole = z.object({ role: role.default('known').describe("The role of the author's texts.") });

/** The changes that the Texts screen makes. */
export function addCaseEdits(parent: Command): void {
  const edit = (name: string, help: string): Command => commandOnCase(parent, name, help);

  const move = edit('move', 'Give texts another role or author.')
    .argument('[id...]', ID_HELP)
    .option('--by <author...>', 'in place of ids: all texts by these authors');
  addFlags(move, destination);
  move.action(async (path: string, given: string[], { by }: { by?: string[] }) => {
    if (!by === !given.length) move.error('error: give either ids or --by');
    const target = checkedFlags(move, destination);
    if ((target.role ?? target.author) === undefined) move.error('error: give --role or --author');
    const ids = by ? await idsBy(path, by) : given;
    return arranged(path, { kind: 'move', ids, ...target });
  });

  edit('remove', 'Take texts out of a case. Its runs keep them.')
    .argument('<id...>', ID_HELP)
    .action((path: string, ids: string[]) => arranged(path, { kind: 'remove', ids }));

  const renaming = edit('rename-author', 'Rename an author, or merge them into another.')
    .argument('<from>', 'the present name')
    .argument('<to>', "a new name, or another author's");
  addFlags(renaming, authorRole);
  renaming.action((path: string, from: string, to: string) =>
    arranged(path, { kind: 'rename-author', from, to, ...checkedFlags(renaming, authorRole) }),
  );

  const exclude = edit('exclude', 'Leave a passage of a text out of every study.')
    .argument('<id>', ID_HELP)
    .option('--passage <words>', 'the passage itself')
    .option('--number <n>', `${NUMBER_HELP}, to exclude it again`, numberArgument)
    .action((path: string, id: string, { passage, number }: { passage?: string; number?: number }) => {
      if ((passage === undefined) === (number === undefined))
        exclude.error('error: give either --passage or --number');
      return switched(path, id, number ?? (passage as string), true);
    });

  edit('restore', 'Take an excluded passage back into its text.')
    .argument('<id>', ID_HELP)
    .requiredOption('--number <n>', NUMBER_HELP, numberArgument)
    .action((path: string, id: string, { number }: { number: number }) => switched(path, id, number, false));

  edit('quotations', 'Exclude or restore direct quotations, in present and later texts.')
    .addArgument(new Argument('<choice>').choices(['exclude', 'restore']))
    .action((path: string, choice: string) =>
      reworked(path, { kind: 'quotations', exclude: choice === 'exclude' }),
    );

  edit('mask-names', "Exclude the candidates' names.")
    .argument('[id...]', `${ID_HELP}; by default all`)
    .action((path: string, ids: string[]) =>
      reworked(path, { kind: 'mask-names', ids: ids.length ? ids : undefined }),
    );

  edit('encoding', "Read a text's file again in another encoding.")
    .argument('<id>', ID_HELP)
    .argument('<encoding>', 'such as utf-8 or windows-1252')
    .action((path: string, id: string, encoding: string) =>
      reworked(path, { kind: 'encoding', id, encoding }),
    );

  edit('correct', 'Correct a text that OCR read, and record that it agrees with its image.')
    .argument('<id>', ID_HELP)
    .option('--text <file>', 'the whole corrected text; start from "publius case text --original"')
    .option('--unfinished', 'not all of it has been checked, so it still counts as uncorrected')
    .action(async (path: string, id: string, flags: { text?: string; unfinished?: boolean }) => {
      const text = flags.text === undefined ? undefined : await typedText(flags.text);
      await reworked(path, { kind: 'correct', id, text, isChecked: !flags.unfinished });
    });

  edit('language', 'Correct the language of texts.')
    .argument('<language>', 'such as fr or French; "auto" for the identified one')
    .argument('<id...>', ID_HELP)
    .action((path: string, language: string, ids: string[]) =>
      arranged(path, {
        kind: 'language',
        ids,
        language: language.toLowerCase() === 'auto' ? undefined : language,
      }),
    );

  edit('spelling', 'Set the spelling rules that every study of the case takes.')
    .argument('<rules>', `${SPELLING_NAMES.join(', ')}, or a table of your own`)
    .action((path: string, typed: string) =>
      arranged(path, { kind: 'spelling', spelling: nameOrFile(typed, SPELLING_NAMES) }),
    );

  edit('add-habit', 'Add a habit of your own to those that are counted.')
    .argument('<variant...>', 'two or more ways to write one thing, such as u and you')
    .action((path: string, variants: string[]) => arranged(path, { kind: 'add-habit', variants }));

  edit('reject-habit', 'Leave a habit out. Reports still list it.')
    .argument('<habit>', HABIT_HELP)
    .option('--reason <text>', 'why', '')
    .action(async (path: string, typed: string, { reason }: { reason: string }) => {
      const question = { study: 'habits', options: { reject: [typed] }, isDraft: true };
      const { tables } = await pooled(undefined, async (run) => ask(await OpenCase.at(path), question, run));
      const habit = String(tables.find(({ id }) => id === 'rejected')?.rows[0].habit);
      await arranged(path, { kind: 'reject-habit', habit, reason });
    });

  edit('restore-habit', 'Count a rejected habit again.')
    .argument('<habit>', HABIT_HELP)
    .action((path: string, habit: string) => arranged(path, { kind: 'restore-habit', habit }));

  edit('rename', 'Rename a case and its folder.')
    .argument('<name>', 'its new name')
    .action(async (path: string, name: string) => {
      const open = await OpenCase.at(path);
      await open.rename(valid(caseName, name));
      print(`${open.folder}\n`);
    });

  edit('notes', "Print a case's notes, or add to them.")
    .option('--add <text>', 'a paragraph to add')
    .action(async (path: string, { add }: { add?: string }) => {
      const open = await OpenCase.at(path);
      const { notes } = await open.read();
      if (add === undefined) print(notes && `${notes}\n`);
      else await open.setNotes(notes ? `${notes}\n\n${add}` : add, notes);
    });
}
