const SHOWN_MS = 3000;

let current = $state.raw<{ readonly message: string; readonly isFailure: boolean }>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** One passing line at the foot of the window. A failure stays until it is dismissed. */
export const toast = {
  get current(): typeof current {
    return current;
  },
  say(message: string): void {
    toast.dismiss();
    current = { message, isFailure: false };
    timer = setTimeout(() => toast.dismiss(), SHOWN_MS);
  },
  fail(message: string): void {
    toast.dismiss();
    current = { message, isFailure: true };
  },
  dismiss(): void {
    clearTimeout(timer);
    current = undefined;
  },
};
