import { current } from './current.svelte.ts';

/** Gives what `make` made for the open case, so that nothing chosen in one case turns up in another. */
export function ofOpenCase<Held>(make: () => Held): () => Held {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is filled while a screen is being drawn
  const held = new Map<string | undefined, Held>();
  return () => {
    const { key } = current;
    // In a root of its own: state does not update the effect that made it, and must outlive that effect.
    if (!held.has(key)) $effect.root(() => void held.set(key, make()));
    return held.get(key) as Held;
  };
}

/** An object of settings that stands for another in each case. */
export function perCase<Settings extends object>(make: () => Settings): Settings {
  const own = ofOpenCase(make);
  return new Proxy({} as Settings, {
    get(_, name) {
      const value: unknown = Reflect.get(own(), name);
      return typeof value === 'function' ? (value.bind(own()) as unknown) : value;
    },
    set: (_, name, value) => Reflect.set(own(), name, value),
    ownKeys: () => Reflect.ownKeys(own()),
    getOwnPropertyDescriptor: (_, name) => Reflect.getOwnPropertyDescriptor(own(), name),
  });
}

/** The same for plain values, which start as `usual` in each case. */
export function valuesPerCase<Values extends object>(usual: Values): Values {
  return perCase(() => {
    const values = $state(structuredClone(usual));
    return values;
  });
}
