import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, relative, resolve, sep } from 'node:path';

// ESLint rules on the graph of the project's own files. An import of a type counts as any other.

const SPECIFIER = /(?:from |import\()'(\.[^']+\.(?:ts|svelte))'/g;
/** @type {Map<string, { changed: number; imports: string[]; isStudy: boolean }>} */
const files = new Map();

/** @param {string} file */
function read(file) {
  const changed = existsSync(file) ? statSync(file).mtimeMs : 0;
  let known = files.get(file);
  if (known?.changed !== changed) {
    const text = changed ? readFileSync(file, 'utf8') : '';
    const imports = Array.from(text.matchAll(SPECIFIER), ([, path]) => resolve(dirname(file), path));
    files.set(file, (known = { changed, imports, isStudy: text.includes('= defineStudy(') }));
  }
  return known;
}

/**
 * The shortest chain of imports from one file to another, if there is any.
 * @param {string} from
 * @param {string} to
 */
function chain(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, own] of chains) {
    if (file === to) return own;
    for (const next of read(file).imports) if (!chains.has(next)) chains.set(next, [...own, next]);
  }
  return undefined;
}

/**
 * The folder of studies that a file is in. What they share is in none.
 * @param {string} file
 */
function familyOf(file) {
  const [top, layer, folder, name] = relative(resolve(import.meta.dirname, '..'), file).split(sep);
  return top === 'src' && layer === 'studies' ? (name && folder !== 'common' ? folder : '') : undefined;
}

/**
 * @param {(file: string, target: string) => string | undefined} faultOf
 * @returns {import('eslint').Rule.RuleModule}
 */
const ruleOf = (faultOf) => ({
  create: (context) => ({
    'ImportDeclaration, ExportNamedDeclaration, ImportExpression'(/** @type {any} */ node) {
      const path = node.source?.value;
      const message =
        path?.[0] === '.' && faultOf(context.filename, resolve(dirname(context.filename), path));
      if (message) context.report({ node, message });
    },
  }),
});

export default {
  rules: {
    'no-cycle': ruleOf((file, target) => {
      const names = chain(target, file)?.map((own) => basename(own));
      return names && `This import closes a cycle: ${names.join(' > ')}.`;
    }),
    'separate-studies': ruleOf((file, target) => {
      const [own, other] = [file, target].map(familyOf);
      if (own === undefined || basename(file) === 'studies.ts') return undefined;
      return read(target).isStudy || (other && other !== own)
        ? 'No study imports another. Move what they share to studies/common, or to a lower layer.'
        : undefined;
    }),
  },
};
