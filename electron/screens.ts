/** The Go menu: each screen's id and label, in the order of the sidebar. */
export const SCREENS: readonly (readonly [id: string, label: string])[] = [
  ['start', 'Start'],
  ['texts', 'Texts'],
  ['attribute', 'Attribute'],
  ['evaluate', 'Evaluate'],
  ['ablate', 'Ablate'],
  ['verify', 'Verify'],
  ['habits', 'Habits'],
  ['hands', 'Unknown hands'],
  ['explore', 'Explore'],
  ['tools', 'Tools'],
  ['runs', 'Runs'],
];
