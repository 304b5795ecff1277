/** One long cell must not push a whole column off the screen. */
const WIDEST = 40;

/** Rows of cells as aligned lines. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [i, { length }] of row.entries()) if (length <= WIDEST) widths[i] = Math.max(widths[i] ?? 0, length);
  }
  return rows.map((row) =>
    row
      .map((cell, i) => cell.padEnd(widths[i] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}
