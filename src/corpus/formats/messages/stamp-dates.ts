import type { Message } from './conversation.ts';
import type { Stamp } from './stamps.ts';

const MONTHS = 12;
/** Outside these years a date is of another calendar. */
const [FIRST_YEAR, LAST_YEAR] = [2009, 2050];
/** Words such as "at" and "o'clock". */
const FILLER = /(?:^| )(?:à|às|a las?|alle|um|om|klo?|uhr|uur|h|г|ч|р|น)(?= |$)/gi;
/** The words for each part of the day, and the hour from which its twelve hours run. */
const PERIODS: readonly (readonly [RegExp, number])[] = [
  [
    /^(?:a ?m|vorm|fm|de|ap|öö|πμ|ص|sa|pg|pagi|dop)$|morg|vormit|manhã|mañana|madrug|matin|утра|上午|早上|清晨|凌晨|午前|오전|सुबह/i,
    0,
  ],
  [/^mittags$|meio-dia|mediodía|中午|दोपहर/i, 10],
  [
    /^(?:p ?m|nachm|em|du|ip|ös|μμ|م|ch|ptg|odp)$|nachmit|abend|tarde|soir|дня|вечера|下午|傍晚|午後|오후|शाम/i,
    12,
  ],
  [/nacht|noite|noche|nuit|ночи|晚上|半夜|रात/i, 18],
];

function hourOf({ time: [hour], words }: Stamp): number | undefined {
  const period = words.replace(FILLER, '').trim();
  if (period === '') return Number(hour);
  const from = PERIODS.find(([pattern]) => pattern.test(period))?.[1];
  return from === undefined ? undefined : (from + ((Number(hour) + 24 - from) % 12)) % 24;
}

const padded = (...numbers: (string | number)[]): string[] =>
  numbers.map((number) => String(number).padStart(2, '0'));

/** The local time of each stamp, where it is beyond doubt. Only a day past the twelfth tells 3/4 from 4/3. */
export function datesOf(stamps: readonly Stamp[]): Pick<Message, 'date' | 'stamp'>[] {
  const dayAt = [0, 1].find((at) =>
    stamps.some(({ date }) => date[0].length <= 2 && Number(date[at]) > MONTHS),
  );
  return stamps.map((stamp) => {
    const { date, time } = stamp;
    const ordered = dayAt === undefined ? [] : [date[2].padStart(4, '20'), date[1 - dayAt], date[dayAt]];
    const [year, month, day] = (date[0].length === 4 ? date : ordered).map(Number);
    const hour = hourOf(stamp);
    const clock = padded(hour ?? Number(time[0]), time[1] ?? 0, time[2] ?? 0).join(':');
    if (hour === undefined) return { stamp: `${date.join('/')} ${clock} ${stamp.words}` };
    if (!(year >= FIRST_YEAR && year <= LAST_YEAR && month <= MONTHS))
      return { stamp: `${date.join('/')} ${clock}` };
    return { date: `${padded(year, month, day).join('-')}T${clock}` };
  });
}
