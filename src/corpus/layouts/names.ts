import { roleNamed } from '../roles.ts';

/** What people call a folder that holds several authors. */
const COLLECTION =
  /^(?:known|authors?|writers|candidates?|suspects?|people|corpus|corpora|collection|texts|data|dataset|samples?|files|novels|novelists|poets|books|case|study|project|problem|evidence|exhibits|desktop|downloads|documents|archive|auteurs|autoren|autores|autori|korpus|textes|texte|textos)$/i;
/** What they call a piece of writing, or a folder of such. */
const WRITING =
  /^(?:(?:letter|note|e?mail|message|chat|memo|report|essay|article|blog|post|draft|document|doc|text|scan|statement|complaint|review|poem|chapter|paper|invoice|journal|tweet|sample|reminder|application|apology|speech|lettre|carta)s?|diary|diaries|story|stories|reply|replies|speeches|re|fwd?|cv|sms|whatsapp|inbox|sent|work|personal|misc|old|new|untitled|to|from|for|about|my|briefe?|tagebuch|(?:19|20)\d\d)$/i;
const PERSON = /^\p{Lu}[\p{L}\p{M}'’.-]*(?:,?[ _](?:\p{Ll}{2,3}[ _])*\p{Lu}[\p{L}\p{M}'’.-]*){0,3}$/u;

const wordsOf = (name: string): string[] => name.split(/[^\p{L}\p{N}]+/u);

export const namesCollection = (name: string): boolean =>
  name === '' || roleNamed(name) !== undefined || wordsOf(name).some((word) => COLLECTION.test(word));

export const namesWriting = (name: string): boolean =>
  roleNamed(name) !== undefined || wordsOf(name).some((word) => WRITING.test(word));

/** Whether a folder is named as a person is: `Austen`, `Ann de Vries`, `Lee, Ann`. */
export const namesPerson = (name: string): boolean =>
  PERSON.test(name) && !namesCollection(name) && !namesWriting(name);
