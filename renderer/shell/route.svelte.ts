/** The address of a screen, or of a place in one, such as `#/texts/<document id>`. */
export function href(screen: string, ...path: readonly string[]): string {
  return `#/${[screen, ...path].map(encodeURIComponent).join('/')}`;
}

function partsOfAddress(): string[] {
  try {
    return location.hash.slice(2).split('/').map(decodeURIComponent);
  } catch {
    // A mistyped address opens the first screen.
    return [];
  }
}

let parts = $state.raw(partsOfAddress());
addEventListener('hashchange', () => (parts = partsOfAddress()));

export const route = {
  get screen(): string | undefined {
    return parts[0];
  },
  /** What follows the screen's name. */
  get path(): readonly string[] {
    return parts.slice(1);
  },
};

export function go(screen: string, ...path: readonly string[]): void {
  location.hash = href(screen, ...path);
}
