import type { z } from 'zod';
import { Problem } from '../../../core/problem.ts';
import { AS_TABLE } from '../../causes.ts';
import type { Message } from './conversation.ts';

/** The JSON of an app's export, which must have the shape that is known of it. */
export function exportOf<Shape extends z.ZodType>(json: string, shape: Shape, app: string): z.infer<Shape> {
  const { success, data } = shape.safeParse(JSON.parse(json));
  if (success) return data;
  throw new Problem(`it looks like an export of ${app}, but of a shape that is not known. ${AS_TABLE}`);
}

/** A record of another shape is unreadable, and the rest go on. */
export function messagesOf<Shape extends z.ZodType>(
  records: readonly unknown[],
  shape: Shape,
  messageOf: (record: z.infer<Shape>) => Message,
): Message[] {
  return records.map((record) => {
    const { success, data } = shape.safeParse(record);
    return success
      ? messageOf(data)
      : { text: JSON.stringify(record), omission: 'message of unknown shape', isUnreadable: true };
  });
}
