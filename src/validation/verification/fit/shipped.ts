import { REGISTERS } from '../../register/shipped.ts';
import type { MisfitModel } from './misfit.ts';
import weights from './weights.json' with { type: 'json' };

export const MISFIT: MisfitModel = { ...weights, registers: REGISTERS };
