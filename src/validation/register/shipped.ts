import type { RegisterModel } from './register.ts';
import weights from './weights.json' with { type: 'json' };

function withMap<Part extends { projection: Record<string, number[]> }>(
  part: Part,
): Omit<Part, 'projection'> & { projection: Map<string, number[]> } {
  return { ...part, projection: new Map(Object.entries(part.projection)) };
}

export const REGISTERS: RegisterModel = {
  english: withMap(weights.english),
  other: withMap(weights.other),
  machine: withMap(weights.machine),
};
