import { describe, expect, it } from 'vitest';
import { sorted, tabSeparated } from '../../renderer/table/rows.ts';

const ordered = (cells, descending) =>
  sorted(
    cells.map((cell) => ({ cell })),
    { key: 'cell', descending },
  ).map(({ cell }) => cell);

describe('sorting', () => {
  it('reads the numbers in names', () => {
    expect(ordered(['paper 10', 'Paper 9', 'Émile'], false)).toEqual(['Émile', 'Paper 9', 'paper 10']);
  });

  it('keeps empty cells last in both directions', () => {
    expect(ordered([0.5, null, -2, 0, -10], false)).toEqual([-10, -2, 0, 0.5, null]);
    expect(ordered([0.5, null, -2, 0, -10], true)).toEqual([0.5, 0, -2, -10, null]);
  });
});

describe('copying', () => {
  const columns = [
    { key: 'name', label: 'Name' },
    { key: 'change', label: 'Change', format: 'points' },
  ];

  it.each([
    ['=1+1', "'=1+1"],
    ['\t@SUM(A1)', "' @SUM(A1)"],
    ['"open', '\'"open'],
    ['two\nlines\tand a tab', 'two lines and a tab'],
  ])('pastes %j as one cell of text', (name, pasted) => {
    const copied = tabSeparated({ columns, rows: [{ name, change: -0.025 }] });
    expect(copied).toBe(`Name\tChange\n${pasted}\t-2.5`);
  });
});
