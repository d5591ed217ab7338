/** Advice names a command or a flag in brackets, for the command line. The window has a control in its place. */
export const withoutFlags = (advice: string): string => advice.replace(/ \((?:--|publius )[^)]*\)/g, '');
