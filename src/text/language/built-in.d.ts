declare module 'virtual:language-profiles' {
  export const head: Omit<import('./profiles.ts').Profiles, 'table'>;
  export function readTable(): Int32Array;
}

declare module 'virtual:declarations' {
  /** What the built-in profiles are made from. */
  const declarations: readonly {
    readonly language: string;
    readonly articles: readonly string[];
    readonly words: string;
  }[];
  export default declarations;
}
